"""The Comprehensive Rules, originals, and what changes between editions."""

import json
import random
import re
import textwrap

import pytest

import arbitre
from codex.importing import Settings, read_rulebook
from codex.parse import parse_book
from scripts.fingerprints import SOURCES, files
from tests.support import CLUB_RULES, FIXTURES, cases

# Invented rules, in the official layout.
RULES = """Magic: The Gathering Comprehensive Rules

These rules are effective as of March 3, 2031.

Contents

1. Game Concepts
100. General
7. Additional Rules
702. Keyword Abilities
Glossary
Credits

1. Game Concepts

100. General

100.1. A table seats two or more people who agree to play. See rule 702.6 and rule 702.60a.

7. Additional Rules

702. Keyword Abilities

702.6. Equip

702.6a An Equipment is handed to a creature for a price.
Example: A sword goes to a squire.
     A second paragraph has no number.

702.19. Trample

702.19b. A creature with trample lets its spare might spill over onto the player behind the wall.

702.60. Ripple

702.60a A stone thrown in the library makes circles.

Glossary

Trample
1. A way of spilling over.
2. A heavy step. See rule 702.19, “Trample.”

Ripple
A wave.

Credits

Written for a test.
"""


@pytest.fixture
def imported(home, tmp_path):
    def importing(content, book_id="cr", **options):
        (file := tmp_path / f"{book_id}.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
        return arbitre.import_book(file, book_id, **options)

    return importing


def ids(query, **options):
    return [hit["id"] for hit in arbitre.search(query, **options)["results"]]


def test_the_rules_are_recognised_and_shown_in_context(imported, run):
    book = imported(RULES)
    assert (book["edition"], book["game"], book["official"], book["warnings"]) == ("2031-03-03", "magic", True, [])
    assert book["counts"] == {"chapters": 2, "sections": 2, "rules": 4, "subrules": 3, "examples": 1, "glossary": 2}
    rule = arbitre.show("702.6")
    assert [each["number"] for part in rule["context"].values() for each in part] == ["702", "702.6a"]
    assert rule["context"]["children"][0]["text"].endswith("squire.\n\nA second paragraph has no number.")
    assert [link["id"] for link in arbitre.show("cr/100.1")["related"]] == ["cr/702-6", "cr/702-60a"]
    assert [hit for hit in ids("702.6") if "702-60" in hit] == []
    assert re.search(r"702.19 Trample\s+702.19b A creature", run("voir", "702.19B").out)
    assert arbitre.show("vol")["id"] == "magic/vol"


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode("cp1252"),
        lambda text: text.replace("\n\n", "\n\u00a0\n").replace("spill over onto", "spill over\u2028onto").encode(),
        lambda text: text.encode().decode("latin-1").encode().replace(b"\xc2\x80", "€".encode()),
        lambda text: re.sub("\n+", "\n\n", text).encode(),
        lambda text: re.sub("\n+", "\n", text).encode(),
    ],
)
def test_the_rules_read_alike_however_they_were_saved(imported, save):
    imported(RULES)
    imported(save(RULES), "other")
    clean, other = (
        [(each["title"], each["text"]) for each in arbitre.export(name)["entries"]] for name in ("cr", "other")
    )
    assert other == clean


def test_damaged_rules_never_crash_the_reader(tmp_path):
    chance, lines = random.Random(1), RULES.split("\n")
    for _ in range(300):
        kept = [chance.choice([line] * 12 + ["", line[:6], line * 2, chance.choice(lines)]) for line in lines]
        (file := tmp_path / "cr.txt").write_text("\n".join(kept[: chance.randint(20, len(kept))]), encoding="utf-8")
        assert parse_book("cr", [("cr", read_rulebook(file, Settings("cr")).markdown)]).entries


def test_a_cut_file_is_reported(imported):
    assert "incomplet" in imported(RULES.partition("702.60. ")[0])["warnings"][0]


def test_a_french_word_finds_the_english_rule_below_our_entry(imported):
    before = arbitre.ask("ma 5/5 piétinement est bloquée par un machin, combien passe ?")
    imported(RULES)
    found = ids("piétinement")
    assert found[0] == "magic/pietinement"
    assert {"cr/702-19", "cr/702-19b"} & set(found[:5])
    assert ids("stone thrown in the library")[0] == ids("702.60a")[0] == "cr/702-60a"
    assert not any(hit.startswith("cr/") for hit in ids("piétinement", game="emergo") + ids("brèche"))
    assert arbitre.ask(before["question"]) == before


def test_a_ruling_warns_that_the_users_edition_differs(imported, run):
    ask = ["demander", "ma 5/5 piétinement est bloquée par une 3/3, combien passe ?"]
    assert run(*ask, "--json").json()["official_rules"] == []
    imported(RULES)
    assert "dans votre édition (2031-03-03), la règle 702.19b est absente" in run(*ask).out


def test_the_diff_tells_added_removed_reworded_and_renumbered(imported, run, tmp_path):
    imported(RULES)
    later = (
        RULES.replace("702.60", "702.61")
        .replace("spare might", "<b>spare</b> strength")
        .replace("Ripple\nA wave.", "Tide\nThe sea.")
    )
    imported(later, "next")
    report = arbitre.diff("cr", "next")
    assert [[each["title"] for each in report[kind]] for kind in ("added", "removed")] == [["Tide"], ["Ripple"]]
    assert [(each["old"]["number"], each["number"]) for each in report["renumbered"]] == [
        ("702.60", "702.61"),
        ("702.60a", "702.61a"),
    ]
    assert [(each["number"], each["references_only"]) for each in report["changed"]] == [
        ("100.1", True),
        ("702.19b", False),
    ]
    assert "[-might-]" in run("comparer", "cr", "next").out
    run("comparer", "cr", "next", "--html", tmp_path / "diff.html")
    assert "&lt;b&gt;" in (page := (tmp_path / "diff.html").read_text("utf-8")) and "<del>might</del>" in page
    assert not any(
        arbitre.diff("cr", tmp_path / "cr.txt")[kind] for kind in ("added", "removed", "changed", "renumbered")
    )


def test_ids_survive_renumbering_retitling_and_reordering(imported):
    deal, bids, slam = (
        "Le donneur distribue cinq cartes à chacun, puis en retourne une.",
        "Chaque joueur déclare ses suites avant de jouer sa première carte.",
        "Une équipe qui fait tous les plis marque 252 points.",
    )
    imported(f"1. La donne\n{deal}\n\n2. Les annonces\n{bids}\n\n3. Le capot\n{slam}\n", "club")
    text = (
        f"1. La donne\nElle tourne.\n\n2. Le capot\n{slam}\n\n3. Les déclarations\n{bids}\n\n4. Le litige\nOn rejoue.\n"
    )
    imported(text, "club", replace=True)
    slugs = [entry["id"].partition("/")[2] for entry in arbitre.export("club")["entries"]]
    assert slugs == ["1-la-donne", "3-le-capot", "2-les-annonces", "4-le-litige"]
    report = arbitre.diff("club")
    assert [len(report[kind]) for kind in ("added", "removed", "changed", "renumbered")] == [1, 0, 2, 1]


def test_a_failed_import_changes_nothing(imported, home):
    imported(CLUB_RULES, "club")
    before = {file: file.read_bytes() for file in (home / "books").rglob("*.md")}
    with pytest.raises(arbitre.ArbitreError, match="abîmé"):
        imported(b"%PDF-1.4", "club", replace=True)
    assert {file: file.read_bytes() for file in (home / "books").rglob("*.md")} == before


def test_another_text_is_not_taken_for_the_original(imported):
    assert "n'est pas le texte" in imported(CLUB_RULES, "faux", original_of="westeros")["warnings"][0]
    assert arbitre.show("westeros/renom")["author_lines"] == []


def test_version_2_of_an_original_still_opens(home):
    (home / "books").mkdir(parents=True)
    (home / "books" / "auteur.md").write_bytes((FIXTURES / "book-v2.md").read_bytes())
    ruling = arbitre.check("westeros/tueur-des-creatures", {"complots": 0})
    assert [(line["line"], line["text"]) for line in ruling["author_lines"]] == [
        (71, "Une ligne inventée pour ce test.")
    ]
    assert [entry["text"] for entry in arbitre.export("auteur")["entries"]] == ["Une ligne inventée pour ce test."]


@pytest.mark.parametrize("game", SOURCES)
def test_an_original_gives_the_authors_lines_however_it_is_wrapped(imported, shared, game):
    lines = (shared / "sources" / f"{SOURCES[game]}.txt").read_text("utf-8").splitlines()
    wrapped = "\r\n\r\n".join(textwrap.fill(line, 70, break_on_hyphens=False, break_long_words=False) for line in lines)
    book = imported(f"Copie du forum\n\n{wrapped}".encode("utf-16"), "auteur", original_of=game)
    assert not any("est tiré" in warning for warning in book["warnings"])
    for entry in arbitre.export(game)["entries"][::4]:
        shown = {each["line"]: re.findall(r"\w+", each["text"]) for each in arbitre.show(entry["id"])["author_lines"]}
        assert shown == {
            line: words for line in entry["source_lines"] if (words := re.findall(r"\w+", lines[line - 1]))
        }


def test_an_edited_original_is_reported_line_by_line(imported, shared, run):
    lines = (shared / "sources" / "hiver-de-westeros.txt").read_text("utf-8").splitlines()
    lines[70] += " Sauf le mardi."
    lines[70] = lines[70].replace("Tueur", "Furtif")
    assert "1 ligne sur" in imported("\n".join(lines), "auteur", original_of="westeros")["warnings"][0]
    assert re.search(
        "Sauf le mardi.*ligne 71, qui diffère", run("verifier", "westeros/tueur-des-creatures", "--complots", "0").out
    )


def test_the_shipped_fingerprints_are_those_of_the_sources(shared):
    for path, content in files(shared / "sources", shared / "data" / "rules" / "cr-2026-04-17.txt"):
        assert path.read_text("utf-8") == content, path


@pytest.mark.parametrize("edition", ["2022-10-07", "2025-04-04", "2026-04-17", "2026-08-07"])
def test_real_editions_give_the_expected_counts(shared, edition):
    expected = json.loads((shared / "data" / "expected.json").read_text("utf-8"))["rules"][
        name := f"rules/cr-{edition}.txt"
    ]
    draft = read_rulebook(shared / "data" / name, Settings("cr"))
    assert draft.counts == {kind: expected[kind.replace("glossary", "glossary_entries")] for kind in draft.counts}
    book = parse_book("cr", [(name, draft.markdown)])
    terms = [entry.title for entry in book if entry.kind == "glossary"]
    assert (book.edition, terms[0], terms[-1]) == (edition, expected["first_term"], expected["last_term"])
    assert "â€" not in draft.markdown
    assert {link for entry in book for link in entry.links} <= book.entries.keys()


def test_a_real_edition_is_compared_searched_and_cited(home, shared):
    folder, searches = shared / "data" / "rules", cases("search")
    before = [ids(case["query"], limit=2) for case in searches]
    arbitre.import_book(folder / "cr-2025-04-04.txt", "cr")
    kept = [found == ids(case["query"], limit=2)[: len(found)] for case, found in zip(searches, before, strict=True)]
    assert [
        case["query"]
        for case, same in zip(searches, kept, strict=True)
        if not same and not re.search("[0-9]{3}", case["query"])
    ] == []
    assert "cr/302-6" in ids("mal d'invocation")
    assert {rule["status"] for rule in arbitre.show("magic/vol")["official_rules"]} == {"same"}
    moved = next(rule for rule in arbitre.show("magic/meuler")["official_rules"] if rule["cited"] == "701.17a")
    assert (moved["status"], moved["number"]) == ("renumbered", "701.13a")
    assert arbitre.show("701.13a")["entries"][0]["id"] == "magic/meuler"

    report = arbitre.diff("cr", folder / "cr-2026-04-17.txt")
    assert len(report["added"]) - len(report["removed"]) == 4015 - 3900
    assert ("701.13a", "701.17a") in [(each["old"]["number"], each["number"]) for each in report["renumbered"]]
