"""Between Markdown and plain text, without the cost of importing a Markdown renderer."""

import re

_INLINE = re.compile(
    r"\\(?P<escaped>[-\\`*_{}\[\]()>#+.!|])"
    r"|`(?P<code>[^`\n]{1,500})`"
    r"|!?\[(?P<link>[^\[\]\n]{1,500})(?<!\\)\]\([^()\s]{1,500}\)"
    r"|\*\*(?P<strong>[^\s*][^\n]{0,500}?)(?<![\s\\])\*\*"
    r"|\*(?P<emphasis>[^\s*][^*\n]{0,500}?)(?<![\s\\])\*"
)
_TABLE_RULE = re.compile(r"\|[-:| ]+")
_CELL_END = re.compile(r"(?<!\\)\||(?<!\|)$")
_SUBHEADING = re.compile(r"^#{3,6} +")
_SPECIAL = re.compile(r"[\\`*_|]|\](?=[(\[:])")
_BLOCK_START = re.compile(r"^(?=[#>]|!!!|[-+](?:\s|-|$))")
_NUMBER_START = re.compile(r"^(\d+)\.(?=\s)")


def plain_text(markdown: str) -> str:
    """The text that a reader sees. Lists keep their markers, and a table has one line a row."""
    lines = []
    for line in markdown.split("\n"):
        if _TABLE_RULE.fullmatch(line):
            continue
        if line.startswith("|"):
            line = " | ".join(cell.strip() for cell in _CELL_END.split(line.strip())[1:-1] or [line[1:]])
        lines.append(_inline(_SUBHEADING.sub("", line)).rstrip())
    return "\n".join(lines).strip()


def _inline(text: str) -> str:
    def content(match: re.Match[str]) -> str:
        assert match.lastgroup
        inner = match[match.lastgroup]
        return inner if match.lastgroup in ("escaped", "code") else _inline(inner)

    return _INLINE.sub(content, text)


def link_targets(markdown: str) -> list[str]:
    return re.findall(r"(?<!\\)\]\(([^()\s]{1,500})\)", markdown)


def escape(line: str) -> str:
    """Markdown that displays exactly this line of text."""
    return _NUMBER_START.sub(r"\1\\.", _BLOCK_START.sub(r"\\", escape_inline(line)))


def escape_inline(text: str) -> str:
    """The same, for text that does not start a line."""
    return _SPECIAL.sub(r"\\\g<0>", text)
