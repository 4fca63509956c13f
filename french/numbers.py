"""Numbers written as words, folded."""

_CARDINALS = "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"

CARDINALS = {word: value for value, word in enumerate(_CARDINALS.split())} | {
    "une": 1,
    "vingt": 20,
    "trente": 30,
    "quarante": 40,
    "cinquante": 50,
    "soixante": 60,
    "cent": 100,
}

ORDINALS = {
    word: rank
    for rank, spellings in enumerate(
        [
            "premier premiere 1er 1re 1ere",
            "deuxieme second seconde 2e 2eme 2nd",
            "troisieme 3e 3eme",
            "quatrieme 4e 4eme",
            "cinquieme 5e 5eme",
            "sixieme 6e 6eme",
        ],
        1,
    )
    for word in spellings.split()
}

ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}
