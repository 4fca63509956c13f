"""Recognise an edition of the Comprehensive Rules, and write it as a book."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from codex.header import OFFICIAL, write_header
from codex.names import Slugs
from codex.plain import escape
from codex.structure.write import heading
from french.wording import listing

_CHAPTER = re.compile(r"[1-9]\. [^.]{1,80}")
_NUMBERED = re.compile(r"([0-9]{3})(?:\.([0-9]{1,3})([a-z]{1,2}(?=[. ]))?\.? ?|\. )(.*)")
_REFERENCE = re.compile(
    r"\b[0-9]{3}\.[0-9]{1,3}(?:[a-z]{1,2}\b)?(?![0-9])|(?:(?<=\b[Rr]ule )|(?<=\b[Rr]ules ))[0-9]{3}\b"
)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_EFFECTIVE = re.compile(r"(?:effective|current) (?:as of )?([a-z]{3})[a-z.]* ([0-9]{1,2}),? ([0-9]{4})")
_LONGEST_HEADING = 60


@dataclass
class Rule:
    kind: str
    number: str
    paragraphs: list[str] = field(default_factory=list)

    @property
    def is_heading(self) -> bool:
        """Such as « 702.19. Trample »."""
        text = self.paragraphs[0]
        return len(self.paragraphs) == 1 and len(text) <= _LONGEST_HEADING and not text.endswith((".", ":", "”", ")"))


def is_comprehensive_rules(text: str) -> bool:
    """By its title, or by its first rules if the title was cut off."""
    has_rules = re.search(r"^\s{0,9}100\.1\b", text[:60000], re.MULTILINE)
    start = " ".join(text[:60000].lower().split())
    return bool(has_rules) and ("comprehensive rules" in start[:3000] or "these magic rules apply" in start)


class Edition:
    def __init__(self, text: str) -> None:
        lines = [" ".join(line.split()) for line in text.split("\n")]
        first = next(at for at, line in enumerate(lines) if re.match(r"100\.1\b", line))
        start = max((at for at in range(first) if re.match(r"1\. ", lines[at])), default=first)
        marks = {line.lower(): at for at, line in enumerate(lines) if at > first and len(line) < 10}
        end = marks.get("credits", len(lines))
        glossary = min(marks.get("glossary", end), end)
        contents = next((at for at in range(start) if lines[at].lower() == "contents"), start)
        self.opening, self.credits = (list(filter(None, part)) for part in (lines[:contents], lines[end + 1 :]))
        self.date = _effective_date(" ".join([*self.opening, *self.credits]))
        self.rules = list(_rules(list(filter(None, lines[start:glossary]))))
        self.terms = list(_terms(lines[glossary + 1 : end]))
        self._numbers = {rule.number for rule in self.rules}

    def counts(self) -> dict[str, int]:
        kinds = [rule.kind for rule in self.rules]
        examples = sum(text.lower().startswith("example:") for rule in self.rules for text in rule.paragraphs)
        numbered = {f"{kind}s": kinds.count(kind) for kind in ("chapter", "section", "rule", "subrule")}
        return numbered | {"examples": examples, "glossary": len(self.terms)}

    def warnings(self) -> Iterator[str]:
        if not self.date:
            yield "La date d'entrée en vigueur est introuvable : l'édition reste sans date."
        if not self.terms or not self.credits:
            yield f"Le fichier semble incomplet : il s'arrête avant {'la fin du' if self.terms else 'le'} glossaire."
        if repeated := [rule.number for rule in self.rules if rule.kind == "repeat"]:
            yield f"Des numéros reviennent deux fois ({listing(repeated[:10])}). Tous leurs textes sont gardés."

    def markdown(self, title: str | None) -> str:
        header = {"titre": title or "Règles complètes de Magic", "jeu": "magic", "edition": self.date, OFFICIAL: "oui"}
        blocks = [write_header(header), *map(escape, [*self.opening, *self.credits])]
        slugs, names = Slugs(), dict[str, str]()
        for rule in self.rules:
            if rule.kind == "chapter":
                blocks.append(f"# {heading(rule.paragraphs[0])} {{#chapitre-{rule.number}}}")
                blocks += map(escape, rule.paragraphs[1:])
                continue
            parent = rule.number.rstrip("abcdefghijklmnopqrstuvwxyz") if rule.kind == "subrule" else rule.number[:3]
            names[rule.number] = (
                rule.paragraphs[0] if rule.kind != "subrule" and rule.is_heading else names.get(parent, "")
            )
            if rule.kind != "repeat":
                slugs.add(slug := rule.number.replace(".", "-"))
                blocks.append(
                    f"## {heading(f'{rule.number} {names[rule.number]}'.strip())} {{#{slug}}}\ngenre: {rule.kind}"
                )
            blocks += map(self._linked, rule.paragraphs)
        blocks += ["# Glossary {#glossaire}"] * bool(self.terms)
        for term, *definition in self.terms:
            blocks += [
                f"## {heading(term)} {{#{slugs.take(term, 'terme')}}}\ngenre: glossary",
                *map(self._linked, definition),
            ]
        return "\n\n".join(blocks) + "\n"

    def _linked(self, text: str) -> str:
        def link(number: re.Match[str]) -> str:
            return f"[{number[0]}]({number[0].replace('.', '-')})" if number[0] in self._numbers else number[0]

        return _REFERENCE.sub(link, escape(text))


def _effective_date(text: str) -> str:
    found = _EFFECTIVE.search(text.lower())
    try:
        return date(int(found[3]), _MONTHS.index(found[1]) + 1, int(found[2])).isoformat() if found else ""
    except ValueError:
        return ""


def _rules(lines: list[str]) -> Iterator[Rule]:
    """A line without a number goes on with the rule above: an example, a paragraph, or the rest of a wrapped line."""
    current: Rule | None = None
    seen: set[str] = set()
    for line in lines:
        numbered = _NUMBERED.fullmatch(line)
        is_cut = (
            current
            and current.kind in ("rule", "subrule")
            and re.search(r"\b(?:rules?|and|in|see)$", current.paragraphs[-1])
        )
        if _CHAPTER.fullmatch(line) and line[0] not in seen:
            fresh = Rule("chapter", line[0], [line])
        elif numbered and numbered[4] and not is_cut:
            section, rule, letters, text = numbered.groups()
            number = f"{section}.{rule}{letters or ''}" if rule else section
            kind = "repeat" if number in seen else "subrule" if letters else "rule" if rule else "section"
            fresh = Rule(kind, number, [line if kind == "repeat" else text])
        elif current:
            _extend(current.paragraphs, line)
            continue
        else:
            continue
        yield from filter(None, [current])
        seen.add((current := fresh).number)
    yield from filter(None, [current])


def _extend(paragraphs: list[str], line: str) -> None:
    is_unfinished = len(paragraphs[-1]) > _LONGEST_HEADING // 2 and not paragraphs[-1].endswith(
        (".", "”", ")", '"', ":", "]")
    )
    if (is_unfinished or line[0].islower()) and not line.lower().startswith("example:"):
        paragraphs[-1] += f" {line}"
    else:
        paragraphs.append(line)


def _terms(lines: list[str]) -> Iterator[list[str]]:
    """A term, then its definition. Where blank lines do not part them, a term is a short line that is no sentence."""
    blocks = [block.split("\n") for block in re.split(r"\n{2,}", "\n".join(lines).strip("\n")) if block]
    is_parted = len(blocks) > 1 and sum(len(block) > 1 for block in blocks) > len(blocks) / 2
    entry: list[str] = []
    for block in blocks:
        for at, line in enumerate(block):
            is_sentence = line.endswith((".", ".”", ".)", '."', ":")) or re.match(r"[0-9]\. ", line) or len(line) > 100
            if (at == 0 if is_parted else not is_sentence) and len(entry) != 1:
                yield from filter(None, [entry])
                entry = [line]
            elif len(entry) > 1 and not re.match(r"[0-9]\. |See ", line):
                _extend(entry, line)
            else:
                entry.append(line)
    yield from filter(None, [entry])
