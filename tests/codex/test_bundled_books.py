"""The four books are complete, linked, cited and in our own words."""

import re

import pytest

from codex.bundled import bundled_book, bundled_books, vocabulary
from codex.games import GAMES
from french.tokens import words

each_book = pytest.mark.parametrize("game", GAMES)


def numbers(text):
    spans = [item.split("-") for item in text.split()]
    return {line for span in spans for line in range(int(span[0]), int(span[-1]) + 1)}


# Per source: its file, and the lines that state no rule (titles, headings, announcements, lost pictures, sign-offs).
SOURCES = {
    "magic": ("magic.txt", numbers("1-3 7 12 16 23 26 31 36 44 48")),
    "planechase": ("planechase.txt", numbers("15 31")),
    "emergo": ("emergo.txt", numbers("1 29 30")),
    "westeros": (
        "hiver-de-westeros.txt",
        numbers(
            "1-36 39 45 47 54 56 63 73 76 80 82 87 92 105 114 120 127 130 133 135 138 142 148 151 152 156 160 164 173 "
            "176 178 180 184 186 188 190 194 196 198 200 202 205 207 217 219 222 224 226 230 232 235 236 240"
        ),
    ),
}

# Source lines that give a wrong ruling, mislead by omission or use a wrong term.
MISLEADING = {
    "magic": numbers("5 6 8-10 14 15 18 20-22 24 25 27-29 32-35 37-43 45 46 50"),
    "planechase": numbers("1 3 4 6 11-14 18 23 24 26 27 30"),
}


def boxes(entry, kind):
    return [block for block in entry.blocks if block.box == kind]


def source_text(shared, game):
    return (shared / "sources" / SOURCES[game][0]).read_text(encoding="utf-8")


@each_book
def test_book_states_its_edition_and_source(game):
    book = bundled_book(game)
    assert book.game == game
    assert book.edition
    assert len(book.credit) > 40


@each_book
def test_book_welcomes_a_newcomer(game):
    kinds = {entry.id: entry.kind for entry in bundled_book(game)}
    assert kinds[f"{game}/premiere-partie"] == "guide"
    assert kinds[f"{game}/aide-de-jeu"] == "aide"
    assert kinds[f"{game}/glossaire"] == "glossaire"


@each_book
def test_summaries_are_one_sentence(game):
    several = re.compile(r"[.!?] [A-ZÀÉÈ]|\n")
    faulty = [
        entry.id
        for entry in bundled_book(game)
        if entry.blocks[0].box or several.search(entry.summary) or not 20 < len(entry.summary) <= 300
    ]
    assert faulty == []


@each_book
def test_entries_have_an_example(game):
    lookups = ("aide", "glossaire")
    assert [e.id for e in bundled_book(game) if e.kind not in lookups and not boxes(e, "exemple")] == []


@each_book
def test_rules_fit_on_a_few_screens(game):
    sizes = {entry.id: len(entry.title) + 1 + len(entry.text) for entry in bundled_book(game) if entry.kind == "regle"}
    assert {entry: size for entry, size in sizes.items() if size > 3000} == {}


@each_book
def test_links_lead_to_entries(game):
    known = {entry.id for book in bundled_books() for entry in book}
    faulty = []
    for entry in bundled_book(game):
        faulty += [(entry.id, target) for target in entry.links if target not in known]
        if not entry.related or entry.id in entry.related:
            faulty.append((entry.id, "voir"))
    assert faulty == []


@each_book
def test_no_markup_is_left_in_the_text(game):
    markup = re.compile(r"\*\*|\]\(|!!!|^#|^(?:regles|lignes|voir|alias|niveau|genre|herite|schema):", re.MULTILINE)
    assert [entry.id for entry in bundled_book(game) if markup.search(entry.text)] == []


@each_book
def test_every_rule_line_of_the_source_is_claimed(shared, game):
    lines = source_text(shared, game).split("\n")
    written = {number for number, line in enumerate(lines, 1) if line.strip()}
    claimed = {number for entry in bundled_book(game) for number in entry.source_lines}
    assert sorted(written - SOURCES[game][1] - claimed) == []
    assert max(claimed) <= len(lines)


@each_book
def test_no_sentence_is_copied_from_the_source(shared, game):
    def runs(text):
        found = re.findall(r"\S+", text.replace("’", "'"))
        found = ["".join(words(word)) for word in found if words(word)]
        return {" ".join(found[start : start + 9]) for start in range(len(found) - 8)}

    theirs = runs(source_text(shared, game))
    assert {e.id: sorted(runs(e.text) & theirs)[0] for e in bundled_book(game) if runs(e.text) & theirs} == {}


@pytest.mark.parametrize("game", MISLEADING)
def test_misleading_lines_have_an_erratum(game):
    corrected = {line for entry in bundled_book(game) if boxes(entry, "erratum") for line in entry.source_lines}
    assert sorted(MISLEADING[game] - corrected) == []


@pytest.mark.parametrize("game", ["magic", "planechase"])
def test_cited_numbers_exist_in_the_official_rules(shared, game):
    book = bundled_book(game)
    official = (shared / "data" / "rules" / f"cr-{book.rules_edition}.txt").read_text(encoding="utf-8-sig")
    existing = set(re.findall(r"^(\d{3}(?:\.\d+[a-z]*)?)\.? ", official, re.MULTILINE))
    cited = [(e.id, n) for e in book for n in (*e.rules, *re.findall(r"\b\d{3}\.\d+[a-z]*", e.text))]
    assert [(entry, number) for entry, number in cited if number not in existing] == []


@pytest.mark.parametrize("game", ["magic", "planechase"])
def test_rules_give_their_official_numbers(game):
    assert [entry.id for entry in bundled_book(game) if entry.kind == "regle" and not entry.rules] == []


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("westeros", {f"O{number}" for number in range(1, 14)}),
        ("emergo", {"no_entry", "centre_opening", "blocked", "repetition"}),
    ],
)
def test_open_ambiguities_show_both_readings(game, expected):
    book = bundled_book(game)
    assert {ambiguity for entry in book for ambiguity in entry.ambiguities} == expected
    for entry in book:
        assert len(boxes(entry, "ambiguite")) == len(entry.ambiguities), entry.id
        for box in boxes(entry, "ambiguite"):
            assert box.title and "Lecture par défaut" in box.text and "Autre lecture" in box.text, entry.id


def test_magic_keeps_the_eleven_chapters_in_order():
    chapters = bundled_book("magic").chapters
    assert len(chapters) == 12
    assert chapters[-1].title == "Annexes"
    openings = [4, 8, 13, 17, 24, 27, 32, 37, 42, 45, 49]
    for chapter, line in zip(chapters, openings, strict=False):
        assert any(line in entry.source_lines for entry in chapter.entries), chapter.title


def test_commander_entries_are_not_duel_commander():
    (chapter,) = [chapter for chapter in bundled_book("magic").chapters if chapter.slug == "commander"]
    assert [entry.id for entry in chapter.entries if "Duel Commander" not in entry.text] == []


def test_later_acts_show_the_rule_that_they_inherit():
    book = bundled_book("westeros")
    for line in numbers("177 179 183 189 195 197 199 201 218 223 225 231"):
        heirs = [entry for entry in book if line in entry.source_lines and entry.inherits]
        assert heirs, line
        assert all(book.entries[heir.inherits].summary in heir.text for heir in heirs)


@each_book
def test_vocabulary_terms_are_words_of_the_books(game):
    books = [bundled_book(game), *([bundled_book("magic")] if game == "planechase" else [])]
    known = {word[:5] for book in books for entry in book for word in words(f"{entry.title} {entry.text}")}
    assert [term for term in vocabulary(game) if not {word[:5] for word in words(term)} <= known] == []
