"""The words of combat."""

WORDS = """
[actions]
bloquer: double bloquer, double bloc, double blocage, triple bloquer, triple bloc, gang block, se interposer
deborder: deborder
toucher: toucher
laisser: laisser
rapporter: rapporter
marquer: marquer
entretuer: se entretuer, se entre tuer
se-battre: se battre, fight

[nouns]
mot-cle: mot cle, mots cles

[labels]
defense: defense, marqueur de defense

[others]
devant: devant
letal: letal, lethal
indemne: indemne, intact
pire: au pire

"""
