"""The words of a game's start and end: mulligans, life totals, losing and winning."""

WORDS = """
[free]
ca+etre+partie-nulle: ca fait draw, ce est draw, ce est un draw, ce est une draw
celui+qui+commencer: celui qui joue en 1e, celle qui joue en 1e, le joueur qui joue en 1e
adversaire: oncle, tante, pere, mere, fille, cousine, neveu
sur+joueur: pleine poire, dans la poire, dans la figure, dans le nez
tout-de-suite: sur le coup, sur le moment

[grammar]
me+doit: me force a, me force de, me forcer a
lui+doit: lui impose de

[actions]
passer: passage
mettre: mette
perdre: perde
partir: parte
ouvrir: ouvre, ouvrir le bal, ouvre le bal
savoir: savoir
plaire: plaire, plait
justifier: justifier, justification
supprimer: supprimer, abolir
perdre: game over, lose, foutu pour
survivre: tenir debout, tenir encore debout, debout, en lice, en course, dans la course
decker: decker, decke, deckee, deck out
gagner: victoire, l emporter, win, vainqueur, gagnant
amener: amener
retrouver: me retrouve, me retrouverai
atteindre: atteindre
depasser: exceder
epuiser: epuiser, a sec
empoisonner: empoisonner
soigner: guerir
commencer: entamer, sur le play, on the play
sauter: skip, skipper, zapper

[deeds]
mulligan: mull, mulliganer, muller, mulli, mulligane
piocher+de-nouveau: repiocher

[nouns]
table: pod, tablee
partie: soiree
annee: annee, an, ans
arret: arret, pause
avis: avis
chose: chose
fond: fond
format-de-jeu: format
epoque: epoque
seuil: seuil
match: match
tirage: toss, tirage au sort, pile ou face

[others]
duel: tete a tete, en tete a tete, mano a mano
triple: triple
moindre: moindre
partout: partout
depart: depart, initial, initialement
ca+etre+partie-nulle: partie nulle, match nul
partie-nulle: nul, nulle, ex aequo
negatif: negatif, dans le negatif
premier-tour: t 1, turn 1
en-second: sur la draw, on the draw, sur le draw
tous-les-deux: mon adversaire et moi, moi et mon adversaire, lui et moi, mon oppo et moi, tous les 2, tous 2,
 toutes les 2, l un et l autre
bas: bas, basse
injouable: injouable, pourri, mauvais
"""
