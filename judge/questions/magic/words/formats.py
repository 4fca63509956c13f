"""The words of deck building, Commander and multiplayer games."""

WORDS = """
[free]
ca+peut: tout est en ordre, ce est en ordre, ce est dans les regles
ca+interdit: ce est un probleme, ca pose probleme, ca pose un probleme, ce est genant, ce est un souci
ca+etre+insuffisant: ce est trop peu, ca fait trop peu
combien+payer: total a payer
adversaire: joueur a ma gauche, joueur a ma droite, joueur de gauche, joueur de droite, adrien, alex, alexandre, amine,
 ana, anna, aurelie, benoit, bilal, celine, charles, charlotte, clara, damien, denis, elise, elodie, emilie, etienne,
 fabien, farid, felix, francois, gael, gaspard, guillaume, helene, henri, isabelle, jade, jeanne, laurent, lina, lise,
 louise, lou, malik, margaux, margot, martin, mathilde, mathis, mehdi, michel, nadia, nathan, nico, noe, nora, olivier,
 oscar, pauline, quentin, raphael, remi, romain, samir, samira, simon, sofia, sylvie, victor, vincent, yann, yasmine
meme+carte: meme commune, meme rare, meme unco, meme peu commune, meme mythique
un+carte: une commune, une unco
de+exemplaire: nombre de exemplaires
jusqu-a+fin: jusqu au bout
pendant: en plein milieu de
etre+eliminer: etre out
et+cela+rester: et je le reste
me+voler: me le vole, me la vole
comme+commandant: a la tete de mon edh, a la tete de mon deck, a la tete de un deck
le+deck: la liste
mon+deck: ma liste
le+equipe: l equipe
ce+equipe: notre equipe, votre equipe, cette equipe
mon+equipe: mon equipe
son+equipe: son equipe, leur equipe
en+equipe: en equipe
par+equipe: par equipe
chaque+equipe: chaque equipe
je+cela+equiper: je l equipe
il+cela+equiper: il l equipe
on+cela+equiper: on l equipe
rentrer+dans: a sa place dans, ont leur place dans
commandant+partenariat: commandant partenaire
maximum+de: nombre maximum de, nombre max de, nombre maximal de
minimum+de: nombre minimum de, nombre mini de, nombre minimal de, nombre min de
quoi+devenir: que est ce que on en fait, on en fait quoi, que en fait on
quel+couter: quel est le prix, quel prix
combien+de+taxe: montant de la taxe, quel est le montant de la taxe
avec+disponible+couleur: avec les bonnes couleurs
adversaire: alice, anne, antoine, arthur, basile, bob, bruno, camille, chloe, claire, cleo, david, emma, eric, hugo,
 ines, jean, jules, julie, julien, karim, kevin, laura, lea, leo, louis, luc, lucas, lucie, manon, marc, marie, mathieu,
 maxime, nicolas, nina, paul, sam, sarah, sophie, theo, thomas, tom, yanis, zoe
un+joueur+attaquer: un joueur attaque
ca+peut: ce bon, ce ok
peut+dans: ok dans
peut+etre+mon: peut etre mon
peut+etre+le: peut etre le
peut+etre+commandant: peut etre commandant
peut+etre+un+commandant: peut etre un commandant
avoir+construire: avoir construit
avoir+preter: avoir prete
deck+construit: deck standard
adversaire+adverse: joueur de en face
couter+total: prix total
vouloir: se appreter a, me appreter a, prevoir de
carte+deck: cartes main, cartes en main deck, cartes maindeck

[things]
commandant: generaux
partenaire: partenaire
vaisseau: vaisseau, vaisseau spatial, vaisseaux spatiaux, spacecraft
background: background, un passe, de type passe, enchantement passe
lande: lande, wastes
biland: biland, bi land, triome, dual, dual land, shockland, fetch, fetchland, triland

[qualities]
partenariat: partenariat, partner
choisir-un-passe: choisissez un passe, choisir un passe, choose a background
non-base: non base, non basique, non de base, nonbasic
enneige: enneige
hybride: hybride
recto-verso: recto verso, double face, a 2 faces, mdfc, dfc
face-cachee: face cachee
eminence: eminence
blanc+bleu: azorius
bleu+noir: dimir
noir+rouge: rakdos
rouge+vert: gruul
vert+blanc: selesnya
blanc+noir: orzhov
bleu+rouge: izzet
noir+vert: golgari
rouge+blanc: boros
vert+bleu: simic
vert+blanc+bleu: bant
blanc+bleu+noir: esper
bleu+noir+rouge: grixis
noir+rouge+vert: jund
rouge+vert+blanc: naya
blanc+noir+vert: abzan
bleu+rouge+blanc: jeskai
noir+vert+bleu: sultai
rouge+blanc+noir: mardu
vert+bleu+rouge: temur

[actions]
dire: parler de, citer, evoquer
donner: refiler
mettre: replacer
associer: associer, apparier, jumeler
voler: subtiliser, faucher, chourer, se emparer de, se approprier
contenir: totaliser
perdre: perdes
inclure: faire partie de, faire partie des, faire partie du
contenir: contenir, comporter
inclure: inclure, integrer, glisser
rentrer: rentrer, avoir sa place, avoir leur place, convenir
rejoindre: rejoindre
retourner-en-zone: rapatrier
baisser: baisser, diminuer, redescendre, reduire
monter: alourdir
effacer: effacer, reinitialiser, reset, repartir de 0, repartir a 0, remettre a 0, remis a 0, remise a 0, retomber a 0,
 revenir a 0
cumuler: additionner
manquer: manquer
depasser: depasser
durer: durer, persister, perdurer
soigner: soigner
neutraliser: neutraliser
preter: preter
partager: en commun, commun, commune
rediriger: rediriger, redirection, reporter
promettre: promettre, promis, promesse, pacte, deal, marche conclu
tenir: tenir, respecter, honorer
trahir: trahir
apparaitre: apparaitre, figurer
determiner: determiner, calculer
completer: completer
echanger: echanger, echange
blink: blink, blinker, flicker
degager: detap
tuer: one shoter
valoir: se elever, se monter a
prendre: pick, picker, drafter
me+voler+titre: me prend la couronne, me prend le titre, me pique la couronne

[deeds]
lancer+de-nouveau: recast, ressortir
conceder: ragequit, rage quit, declarer forfait
recompter: recompter
construire: construire, builder, deckbuilding, construction
ouvrir: ouvrir, ouvert
pinger: pinger, ping, pinge
prevoir: prevoir

[nouns]
texte: phrase
rarete: rarete, rare, mythique
identite: identite, identite couleur, identite de couleur, identite colorielle, color identity, couleur de identite
monarque: monarque, monarch
titre: titre, couronne, statut, monarchie
equipe: team
equipier: equipier, coequipier, co equipier, mate, teammate, binome
allie: allie, alliance, se allier
side: side, sideboard
deck: main deck, maindeck, deck principal, decklist
compagnon: compagnon, companion
mention: mention, mention speciale, mention particuliere, texte special, texte particulier
rappel: texte de rappel, rappel, reminder text, reminder
extorsion: extorsion, extort
verso: verso, derriere, au dos, face arriere, autre face
recto: recto, face avant
aventure: aventure
indicateur: indicateur de couleur, pastille
mot: mot
langue: langue, francais, anglais, japonais, allemand, italien, espagnol, vf, vo, edition, illustration, extension
taille: taille, nombre de cartes, niveau taille
malus: malus
parole: parole
manche: manche
compte: le compte, mon compte, son compte, decompte
duree: duree, limite de duree
reduction: reduction, reduc
mulligan: mulligan
brulure: mana burn, manaburn, brulure de mana
interruption: interruption, interrupt
unicite: unicite
version: version, personnage, sous type
ordre-des-bloqueurs: ordre des bloqueurs, ordre de attribution, ordre de attribution des blessures, ordre de blocage,
 ordre de assignation, ordonner les bloqueurs, ordonner ses bloqueurs
ancien-mulligan: mulligan de paris, mulligan de vancouver, vancouver
mulligan-partiel: mulligan partiel, paris partiel, partial paris

[labels]
taxe: taxe, tax, taxe de commandant, taxe de commander, taxe du commandant, taxe de general, taxe du general,
 commander tax

[others]
insuffisant: insuffisant, trop peu
limite: avant premiere, prerelease, sealed, paquet scelle
construit: constructed, format standard
compte-bon: le bon compte, la bonne taille, le bon nombre, taille correcte, en regle
sans-limite: ne importe quel nombre de exemplaires, autant de exemplaires que on veut,
 autant de exemplaires que je veux, autant de exemplaires que vous le souhaitez, nombre illimite
parfois: parfois, tantot
compris: compris, comprise, inclus, incluse, y compris, en comptant
non-compris: sans compter, non compris, non inclus, pas compris
a-cote: a cote, a cote de moi, assis
blessure+de+commandant: commander damage, commander dmg
hors-combat: hors combat, hors du combat, en dehors du combat, non combat
regle-des-21: regle des 21, regle des 21 blessures, regle des 21 degats
italique: en italique, entre parentheses
en-double: doublon
singleton: singleton
plafond: la limite, une limite, de limite, limite de taille, plafond, un plafond
gauche: gauche
droite: droite
ancien: autrefois, a l epoque
restant: restant
colore: colore
jouable: jouable
compte-bon: le compte est bon, le compte y est
special: special, particulier
pret: pret a attaquer, prete a attaquer, pretes a attaquer, prets a attaquer
sa-place: a sa place, a leur place
a-cause: a cause de, a cause du, a cause des
soutenir: soutenir, pretendre, affirmer
disponible: open, a revendre

[outside]
format: duel commander, game changer, proxy, proxys, proxies, preconstruit, precon, en duel commander, du duel commander
"""
