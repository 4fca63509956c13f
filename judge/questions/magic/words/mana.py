"""The words of mana, costs and colours, and of the keywords that bear on casting."""

WORDS = """
[free]
je+avoir: g
mais: sinon
a: =
et: +

[things]
desert: desert
biland: terrain double
plaine: plains
ile: island
marais: swamp
montagne: mountain
foret: forest
terrain+de-base: basic, basic land
creature: loup garou, eldrazi
sort: truc, trick, machin, removal, bolt, blast, burn, cantrip, boule de feu
carte-double: carte double, split card, carte split, split
original: original, sort de origine, sort original, sort initial

[qualities]
convocation: convocation, convoke
deluge: deluge, storm
deluge+compter: storm count, compteur de storm, compteur de deluge, compte de deluge, compte de storm
cascade: cascade, cascader
enneige: neigeux, snow
carence: carence, devoid
monocolore: monocolore, monocouleur
multicolore: bicolore, tricolore, gold
incolore: colorless

[actions]
devenir: devient, deviens
baisser: reduisait, reduit
definir: definir
valoir: valant
utiliser+de-nouveau: resservir
flotter: flotter, flottant, float, floater, floating
reduire: reducteur, ristourne, rabais
vider: se vider, se evaporer, se dissiper
obtenir: obtenir
trouver: trouver, tomber sur
remplacer: remplacer
exister: exister, en vigueur, de actualite
calculer: calcul
afficher: afficher
couvrir: couvrir
fournir: fournir

[deeds]
payer: se acquitter de, debourser, acquitter
kicker: kicker, kicke, kickee, kickees
panacher: panacher, mixer, combiner
convoquer: convoquer, convoker
regard: regard, scry, scryer
surveiller: surveiller, surveil, surveillance
chercher: fetcher, tutoriser
choisir: nommer
stocker: stocker, mettre de cote, economiser

[nouns]
reserve-de-mana: reserve de mana, mana pool, pool, pool de mana
brulure: brulure
kick: kick, cout de kick
multikick: multikick, multikicker
moitie: moitie
chiffre: chiffre
rond: rond, rond generique, cercle, rond gris, cercle gris
cout-supplementaire: cout supplementaire, cout additionnel
cout-alternatif: cout alternatif
ligne-de-type: ligne de type
mention: supertype, super type
symbole: pip, losange, symbole losange

[labels]
avoir+quel+valeur-de-mana: a quelle valeur de mana, a quel ccm, a quel cmc, a quelle mv, a quelle mana value
valeur-de-mana: valeur de mana, mana value, mv, vm, ccm, cmc, cout converti, cout converti de mana,
 cout de mana converti, cout converti en mana, valeur en mana
valeur: valeur

[others]
origine: de origine
gratuit: sans payer son cout de mana, sans payer le cout de mana, sans payer leur cout de mana,
 sans en payer le cout de mana, sans en payer le cout
phyrexian: phyrexian, phyrexiane, phyrexien, phyrexienne, phy
hybride: hybrid
generique: generique, gris
disponible: utilisable, disponible, dispo, a disposition, sous la main
de-quoi: de quoi
jouable: lancable, castable, payable
moins-cher: moins cher, moins chere
inutilise: inutilise, en surplus, excedentaire
en+pv+pour: en vie pour
phyrexian+en+pv: phyrexian en vie, phyrexians en vie
"""
