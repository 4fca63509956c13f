"""Importing a plain text: its headings are found, its lines rejoined, and nothing is lost."""

import random
import re
from collections import Counter

import pytest

from codex.parse import parse_book
from codex.structure import structure
from codex.structure.lines import read_lines
from codex.structure.write import to_markdown
from french.tokens import words
from tests.support import CLUB_RULES

SOURCES = ["sources/magic.txt", "sources/planechase.txt", "sources/emergo.txt", "sources/hiver-de-westeros.txt"]
OTHERS = ["data/rules/fr-huit-americain.txt", "data/rules/fr-neptune.md"]
BODY = "Chaque joueur reçoit sept cartes et les garde cachées."


def structured(text):
    outline, _ = structure(read_lines(text), is_formatted=False)
    return parse_book("b", [("b.md", to_markdown(outline, {"titre": outline.title}))])


def lost_words(text):
    book = structured(text)
    kept = [book.title, *(chapter.title for chapter in book.chapters), *(f"{e.title} {e.text}" for e in book)]
    return Counter(words(text)) - Counter(words(" ".join(kept)))


def titles(text):
    return [" > ".join([*entry.path[1:], entry.title]) for entry in structured(text)]


def read(shared, name):
    return (shared / name).read_text(encoding="utf-8")


def test_a_small_rulebook():
    book = structured(CLUB_RULES)
    assert book.title == "LA BELOTE DU CLUB"
    assert {entry.id: entry.text for entry in book} == {
        "b/materiel": "- 32 cartes, du sept à l'as\n- une ardoise",
        "b/la-donne": "Le donneur distribue cinq cartes à chacun, puis en retourne une au cœur de la table.",
        "b/le-capot": "Une équipe qui fait tous les plis marque 252 points.",
    }


@pytest.mark.parametrize(
    "heading", ["{} :", "{}", "{}\n-----", "{}\n=====", "== {} ==", "**{}**", "## {}", "-----\n{}\n-----"]
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_headings_as_people_write_them(heading, gap):
    sections = [f"{heading.format(title)}{gap}{BODY}" for title in ("Le matériel", "La donne", "Fin de partie")]
    assert titles("\n\n".join(sections)) == ["Le matériel", "La donne", "Fin de partie"]


def test_numbered_headings_nest_and_numbered_lists_do_not():
    text = f"1. But\n{BODY}\n\n2. Tour\n\n2.1 La nuit\nDans l'ordre, on appelle :\n1. La voyante"
    text += f"\n2. Les loups\n\n2.2 Le jour\n{BODY}"
    assert titles(text) == ["1. But > 1. But", "2. Tour > 2.1 La nuit", "2. Tour > 2.2 Le jour"]
    assert "1. La voyante\n2. Les loups" in structured(text).entries["b/2-1-la-nuit"].text


def test_a_heading_or_an_item_may_end_like_a_cut_sentence():
    names = ["Article 1 - La prise", "Article 2 - La garde sans", "Article 3 - Le chelem"]
    assert titles("\n\n".join(f"{name}\n\n{BODY}" for name in names)) == names
    text = f"LES ENCHÈRES\nLes contrats sont :\n1. La prise\n2. La garde sans\n3. La garde contre\n\nLE JEU\n{BODY}"
    assert titles(text) == ["LES ENCHÈRES", "LE JEU"]


def test_questions_and_numbered_paragraphs_start_entries():
    names = ["Peut-on cumuler les +2 ?", "Que se passe-t-il si, distrait, j'oublie de dire « Uno » ?"]
    assert titles("\n".join(f"{name}\n{BODY}" for name in names)) == names
    assert len(titles(f"Article 1 : But\n{BODY}\nArticle 2 : Jeu\n{BODY}\nArt. 3. {BODY}")) == 3


def test_a_bare_title_above_a_bare_heading():
    text = f"Le yams\nMatériel\n{BODY}\nLe tour\n{BODY}"
    assert (structured(text).title, titles(text)) == ("Le yams", ["Matériel", "Le tour"])


def test_a_table_of_contents_makes_no_entries():
    names = ["Chapitre 1 : Le but", "Chapitre 2 : Le tour", "Chapitre 3 : La fin"]
    text = "\n".join(names) + "\n\n" + "\n\n".join(f"{name}\n{BODY}" for name in names)
    assert titles(text) == names


def test_recurring_headings_take_their_chapter_into_their_id():
    text = f"Acte I : Neige\nOr :\n{BODY}\nActe II : Gel\nOr :\n{BODY}"
    assert list(structured(text).entries) == ["b/acte-i-or", "b/acte-ii-or"]


def test_a_title_is_derived_from_the_subject():
    long = " Elle se lit de gauche à droite, et chacun peut la consulter à tout moment sans rien demander à personne."
    assert titles(f"La feuille de marque est tenue par le donneur.{long}") == ["La feuille de marque"]


def test_random_texts_lose_no_word():
    pieces = [
        "",
        "",
        BODY,
        "Titre :",
        "RÈGLES DU JEU",
        "- un point",
        "  - l'autre",
        "1. Premier",
        "3. et de",
        "---",
        "====",
    ]
    pieces += [
        "# A {#b}",
        "!!! exemple",
        "voir: x",
        "*a* [b](c) <d> `e`",
        "Acte I",
        "L’",
        ", suite.",
        "| a | b |",
        "-",
        "Mot",
    ]
    chance = random.Random(3)
    for _ in range(1500):
        text = "\n".join([*chance.choices(pieces, k=chance.randrange(12)), BODY][:: chance.choice([1, -1])])
        repeats = Counter(text.split("\n")) - Counter(set(text.split("\n")))
        assert not lost_words(text) - Counter(words(" ".join(repeats.elements()))), text  # Repeats may be contents.


@pytest.mark.parametrize("name", SOURCES + OTHERS)
def test_real_documents_lose_no_word_and_have_short_entries(shared, name):
    text = read(shared, name)
    assert not lost_words(text)
    assert all(0 < len(entry.text) <= 3000 and 0 < len(entry.title) <= 100 for entry in structured(text))
    assert len(titles(text)) >= 5


@pytest.mark.parametrize("name", SOURCES + OTHERS)
def test_double_spacing_changes_no_heading(shared, name):
    text = read(shared, name)
    assert titles(text.replace("\n", "\n\n")) == titles(text)


def test_the_campaign_gets_its_acts_and_mended_lines(shared):
    book = structured(read(shared, "sources/hiver-de-westeros.txt"))
    assert book.title == "L'Hiver de Westeros"
    assert [chapter.title.partition(" :")[0] for chapter in book.chapters][1:] == [
        *(f"Acte {number}" for number in ("I", "II", "III", "IV")),
        "Issue de la campagne",
    ]
    assert len([entry for entry in book if entry.title == "Gardien du Nord"]) == 4
    assert book.chapters[2].entries[0].text.startswith("L’Acte II")
    (others,) = [entry for entry in book if entry.title.startswith("Nouvelle Créature")]
    assert [line[:2] for line in others.text.split("\n")] == ["- "] * 4


def test_a_text_without_titles_gets_its_chapters(shared):
    book = structured(read(shared, "sources/magic.txt"))
    assert [len(chapter.entries) for chapter in book.chapters if chapter.title] == [3, 4, 3, 6, 2, 4, 4, 4, 2, 3, 2]


def test_wrapped_lines_are_rejoined(shared):
    book = structured(read(shared, "data/rules/fr-huit-americain.txt"))
    assert [entry.title for entry in book][-2:] == ["Compte positif", "Compte negatif"]
    assert not any(re.search(r"^[a-z]", entry.text, re.MULTILINE) for entry in book)
