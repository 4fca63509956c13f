import random

import pytest

from codex.parse import parse_book
from codex.plain import escape, plain_text
from french.errors import ArbitreError

HEADER = "---\nformat: 1\ntitre: Essai\n---\n"


def book(body, header=HEADER):
    return parse_book("essai", [("essai.md", header + body)])


def test_an_entry_has_its_settings_text_and_boxes():
    (entry,) = book(
        "# Chapitre\n\n## Vol {#vol}\nregles: 702.9\nlignes: 3, 7-8\nvoir: a, autre/b\nNiveau : Avancé\n\n"
        'Le **résumé**.\n\nUn [lien](c).\n\n!!! erratum "Titre"\n    Corrigé.\n\nLa suite.\n'
    )
    assert (entry.id, entry.path, entry.summary) == ("essai/vol", ("Essai", "Chapitre"), "Le résumé.")
    assert (entry.rules, entry.source_lines, entry.advanced) == (("702.9",), (3, 7, 8), True)
    assert entry.links == ["essai/a", "autre/b", "essai/c"]
    assert entry.text == "Le résumé.\n\nUn lien.\n\nErratum — Titre\nCorrigé.\n\nLa suite."


def test_a_new_heading_never_takes_an_existing_id():
    assert list(book("## Vol\nx\n## Autre {#vol}\ny\n## Index\nz").entries) == [
        "essai/vol-2",
        "essai/vol",
        "essai/index-2",
    ]


def test_a_chapter_without_entries_keeps_its_text():
    assert [(entry.id, entry.text) for entry in book("# Fin\nOn range.")] == [("essai/fin", "On range.")]


def test_inheritance_is_followed_without_the_boxes():
    entries = book("## A\nUn.\n\n!!! exemple\n    Non.\n## B\nherite: a\n\nDeux.\n## C\nherite: b\n\nTrois.").entries
    assert entries["essai/c"].text == "Trois.\n\nRègle reprise — B\nDeux.\n\nRègle reprise — A\nUn."


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("## A {#a}\n## B {#a}", "ligne 6 : l'identifiant « a » est déjà pris"),
        ("## A {#../a}", "ligne 5 : l'identifiant"),
        ("## A {#index}", "réservé"),
        ("## A\ngenre: roman", "« genre » vaut regle"),
        ("## A\nlignes: douze", "« lignes » attend"),
        ("## A\nherite: b\n## B\nherite: a", "« herite »"),
        ("## A\n\n!!! boite", "encadré « boite » inconnu"),
    ],
)
def test_a_fault_names_its_place(body, message):
    with pytest.raises(ArbitreError, match=f"essai.md.*{message}"):
        book(body)


@pytest.mark.parametrize("header", ["", "---\ntitre: x\n---\n", "---\nformat: un\n---\n"])
def test_the_format_version_is_required(header):
    with pytest.raises(ArbitreError, match="format: 1"):
        book("## A", header)


def test_escaped_text_reads_back_as_it_was():
    chance = random.Random(2)
    for _ in range(3000):
        line = "".join(chance.choices([*"*_`[]()\\#>!|-+. 1a", "!!! ", "**"], k=chance.randrange(1, 10))).strip()
        assert plain_text(escape(line)) == line
