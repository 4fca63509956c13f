import itertools
import random

import pytest

from french.spelling import distance, sound
from french.stems import stem
from french.tokens import fold, slugify, tokenize, words
from french.wording import count, listing, quoted, spans


def test_folding_removes_case_accents_and_ligatures():
    assert fold("Cœur ÉPHÉMÈRE ex æquo de\u0301fi ﬁn") == "coeur ephemere ex aequo defi fin"


def test_game_notation_stays_whole():
    text = "{T}, {W/U} : une 3/3 gagne +1/+1 ou −2/−2 (702.19b) d'½ pouvoir"
    assert " ".join(words(text)) == "{t} {w/u} une 3/3 gagne +1/+1 ou -2/-2 702.19b d 1/2 pouvoir"
    assert all(text[token.start : token.end] == token.text for token in tokenize(text))


@pytest.mark.parametrize(
    "family",
    [
        "piétinement piétine piétinent piétiner piétinée",
        "bloquer bloqueur blocage bloquées bloquait",
        "capture capturer capturés capturable",
        "sacrifier sacrifice sacrifiée sacrifient sacrifierait",
        "piocher piocheriez piochons piochions piocherions",
        "payer paie payé paiement",
        "détruire détruit détruites destruction",
        "mourir meurt meurent morte",
        "sauvageon sauvageonnes",
        "général généraux",
        "activer activation activées",
        "trois 3 III",
        "deuxième second 2e",
    ],
)
def test_inflections_share_a_stem(family):
    assert len({stem(word) for word in words(family)}) == 1


@pytest.mark.parametrize(
    "pair", ["portée porte", "défenseur défense", "plan planaire", "engager dégager", "prise pris"]
)
def test_distinct_terms_stay_apart(pair):
    assert len({stem(word) for word in words(pair)}) == 2


def test_spellings_that_are_read_alike():
    assert sound("planere") == sound("planaire") != sound("planete")
    assert sound("egemonie") == sound("hegemonie")


def test_distance_agrees_with_the_full_table():
    def reference(a, b):
        table = {(i, j): max(i, j) for i in range(len(a) + 1) for j in range(len(b) + 1)}
        for i, j in itertools.product(range(1, len(a) + 1), range(1, len(b) + 1)):
            table[i, j] = min(table[i - 1, j] + 1, table[i, j - 1] + 1, table[i - 1, j - 1] + (a[i - 1] != b[j - 1]))
            if i > 1 and j > 1 and a[i - 2 : i] == b[j - 2 : j][::-1]:
                table[i, j] = min(table[i, j], table[i - 2, j - 2] + 1)
        return table[len(a), len(b)]

    chance = random.Random(1)
    for _ in range(1000):
        a, b = ("".join(chance.choices("abc", k=chance.randrange(7))) for _ in range(2))
        limit = chance.randrange(4)
        assert distance(a, b, limit) == min(reference(a, b), limit + 1), (a, b, limit)


def test_wording():
    assert [count(number, "pion") for number in (0, 1, 2)] == ["0 pion", "1 pion", "2 pions"]
    assert [listing(items) for items in ("", "a", "abc")] == ["", "a", "a, b et c"]
    assert spans([12, 3, 7, 8, 9, 13]) == "3, 7 à 9, 12 et 13"
    assert quoted("a\x1b[2J") == "« a [2J »"
    assert slugify("L'Hiver est là !", 12) == "l-hiver-est"
