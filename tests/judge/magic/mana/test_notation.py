import contextlib
import random

import pytest

from judge.magic.mana.sources import read_creatures, read_mana
from judge.magic.mana.symbols import read_cost, read_text_symbols


@pytest.mark.parametrize(
    ("read", "text", "understood"),
    [
        (read_cost, "2ww", "{2}{W}{W}"),
        (read_cost, "{2} {u/w} {W/U}", "{2}{W/U}{W/U}"),
        (read_cost, "2W/UW/U", "{2}{W/U}{W/U}"),
        (read_cost, "1(2/w)", "{1}{2/W}"),
        (read_cost, "10xx{g/u/p}cs{c/w}", "{X}{X}{10}{G/U/P}{C}{S}{C/W}"),
        (read_cost, "0", "{0}"),
        (read_cost, "Aucun", "aucun"),
        (read_cost, "W" * 100, "{W}" * 100),
        (read_text_symbols, "{1}{B}, {T} :", "{1}{B}"),
        (read_text_symbols, "{T}", "aucun"),
        (read_mana, "deux forets, une Plaine et une Île dégagées", "2 Forêts, 1 Plaine, 1 Île"),
        (read_mana, "2 Marais 1 swamp", "3 Marais"),
        (read_mana, "Forêt, Lande", "1 Forêt, 1 Lande"),
        (read_mana, "WW{U/B}", "2 manas blancs, 1 mana bleu ou noir"),
        (read_mana, "3 {G} + 2 manas incolores", "3 manas verts, 2 manas incolores"),
        (read_mana, "2 Forêt/Île, 1 W ou U", "2 manas bleus ou verts, 1 mana blanc ou bleu"),
        (read_mana, "un mana de la couleur de mon choix", "1 mana de n'importe quelle couleur"),
        (read_mana, "2 Marais enneigés, 1 Île enneigée", "2 Marais enneigés, 1 Île enneigée"),
        (read_mana, "4 terrains", "4 manas indéterminés"),
        (read_mana, "0", "aucun"),
        (read_creatures, "2 vertes et 1 blanche et bleue", "2 créatures vertes, 1 créature blanche et bleue"),
        (read_creatures, "3 créatures, 1 incolore", "3 créatures, 1 créature incolore"),
    ],
)
def test_what_is_understood_reads_back_the_same(read, text, understood):
    assert str(read(text)) == understood
    assert read(understood) == read(text)


@pytest.mark.parametrize(
    ("read", "text"),
    [
        *((read_cost, text) for text in ("{T}", "{W/W}", "{3/W}", "{}", "{2", "2V", "-1", "W" * 101, "1000000001")),
        *(
            (read_mana, text)
            for text in ("2WW", "2 WW", "{2}", "Forêts", "1 Forêt Île", "1 blanc et bleu", "2 Forêts engagées", ",")
        ),
        (read_mana, "1000000001 Forêts"),
        (read_creatures, "1 elfe"),
        (read_creatures, "1 verte et incolore"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused(read, text):
    with pytest.raises(ValueError, match=r"symbole|limit|nombre|compris|couleurs"):
        read(text)


@pytest.mark.parametrize("read", [read_cost, read_text_symbols, read_mana, read_creatures])
def test_any_text_is_refused_or_reads_back_the_same(read):
    chance = random.Random(1)
    words = [
        "2",
        "un",
        "0",
        "W",
        "u",
        "c",
        "s",
        "x",
        "p",
        "/",
        "{",
        "}",
        ",",
        "et",
        "ou",
        "Forêt",
        "Marais",
        "bleus",
        "vert",
        "neigeux",
        "mana",
        "au choix",
        "créature",
        "²",
    ]
    for _ in range(3000):
        found = None
        with contextlib.suppress(ValueError):
            found = read(chance.choice(["", " "]).join(chance.choices(words, k=chance.randint(1, 5))))
        assert found is None or read(str(found)) == found
