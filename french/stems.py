"""A light stemmer for folded French words.

It works on words without accents, so "célérité" and "celerite" cannot part. It is driven by tables that the site's
search script receives as they are.
"""

import re
from functools import lru_cache

from french.numbers import CARDINALS, ORDINALS, ROMAN

# Applied in order. Each is a pattern and what follows its first group afterwards.
PLURAL_RULES = [("^(.{2,}[^e])aux$", "al"), ("^(.{2,}[^s])[sx]$", "")]
SUFFIX_RULES = [
    (
        "^(.{3,}?)(?:iss(?:ement|aient|ante?|ent|ait|ez|e)|(?:i?e|i)r(?:aient|ait|ai|ont|i?on|i?ez|a)"
        "|i?(?:ement|aient|ait|ante?|ente?|ee|er|ez|e)|iere|ai|ir|i)$",
        "",
    ),
    ("^(.{4,}?)(?:ation|ateur|atoir|eur|eus|urabl|abl|air|ag|ur)$", ""),
    ("^(.{2,})qu$", "c"),
    ("^(.+[aou])[yi]$", ""),
    ("^(.{2,}([lmnprst]))\\2$", ""),
]

# Game terms that the rules above would merge with an unrelated word: "portée" is not "porte".
_WHOLE = (
    "commander commandement defenseur joueur marqueur partie percee planaire portee prise creature "
    "entretien reserve moment couleur valeur contre courant cimetiere gardien"
)

# Forms that no suffix rule brings together.
_FAMILIES = [
    "mourir meurt meurent mort mourra",
    "detruire detruit detruisent destruction",
    "perdre perd perdu perte perdra",
    "prendre prend prennent pris",
    "repondre repond repondu reponse",
    "resoudre resout resolvent resolu resolution",
    "soutenir soutient soutien soutiennent soutenu",
    "defendre defend defendu",
    "sacrifier sacrifice",
    "proteger protection",
    "prevenir previent prevenu prevention",
    "reduire reduit reduisent reduction",
    "produire produit produisent production",
    "construire construit construction",
    "rejoindre rejoint rejoignent",
    "atteindre atteint atteignent",
    "revenir revient reviennent revenu",
    "devenir devient deviennent devenu",
    "recevoir recoit recoivent recu",
    "mettre met mis mise",
    "battre bat battu",
    "valoir vaut",
    "choisir choix",
    "conceder concession",
    "repeter repetition",
    "repartir repartition",
    "attribuer attribution",
    "vaincre vaincu",
    "interdire interdit interdiction",
    "finir fin",
    "tuer tue tuee tuent tuez",
    "muer mue muee",
    "nul nulle",
    "actif active",
    "alternatif alternative",
    "jeu jeux",
    "infection infect infecter",
    "proliferer proliferation",
    "manger mangeait mangeant",
    "engager engageant engageait",
]

# No rule can drop "-ons" and "-ions", which also end "jetons" and "actions". These are the verbs that players use so.
_SAID_OF_US = "activ attaqu bloqu cibl commenc compt control defauss degag engag exil gagn jou lanc pioch pos rest"
_FAMILIES += [f"{verb}er {verb}ons {verb}ions" for verb in _SAID_OF_US.split()]

_PLURAL_RULES = [(re.compile(pattern), ending) for pattern, ending in PLURAL_RULES]
_SUFFIX_RULES = [(re.compile(pattern), ending) for pattern, ending in SUFFIX_RULES]


def _apply(rules: list[tuple[re.Pattern[str], str]], word: str) -> str:
    for pattern, ending in rules:
        if match := pattern.match(word):
            word = match[1] + ending
    return word


def singular(word: str) -> str:
    return _apply(_PLURAL_RULES, word)


def _regular(word: str) -> str:
    return _apply(_SUFFIX_RULES, singular(word))


# Singular words that have a stem of their own.
FIXED = {
    **{word: word for word in _WHOLE.split()},
    **{singular(word): str(value) for word, value in (CARDINALS | ROMAN).items()},
    **{word: f"{rank}e" for word, rank in ORDINALS.items()},
    "demi": "1/2",
    "moitie": "1/2",
}

# Regular stems that stand for another.
MERGED = {_regular(word): _regular(family.split()[0]) for family in _FAMILIES for word in family.split()[1:]}


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    """What the inflections of a folded word share: "pietine", "pietinent" and "pietinement" give "pietin"."""
    word = singular(word)
    if word in FIXED:
        return FIXED[word]
    word = _apply(_SUFFIX_RULES, word)
    return MERGED.get(word, word)
