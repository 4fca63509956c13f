"""The five colours, as choices for facts."""

COLOURS = {"blanc": "blanc", "bleu": "bleu", "noir": "noir", "rouge": "rouge", "vert": "vert"}

SPELLINGS = {
    "blanc": "w blanche white",
    "bleu": "u bleue blue",
    "noir": "b noire black",
    "rouge": "r red",
    "vert": "g verte green",
    "artefacts": "artefact artifacts",
    "creatures": "creature",
    "tout": "everything",
}

BY_SYMBOL = dict(zip("WUBRG", COLOURS, strict=True))

# What a permanent can have protection from.
QUALITIES = COLOURS | {"artefacts": "artefacts", "creatures": "créatures", "tout": "tout"}
