"""The words of timing: the turn, priority, the stack, and the keywords that bear on them."""

WORDS = """
[free]
d-abord: de abord, en tout 1e, prioritairement, avant tout
pour: quitte a
un: l une de elles, l un de eux, l une de entre elles, l un de entre eux, une de entre elles, un de entre eux
seulement: tout juste
si: quitte a ce que
je+activer: jactive
je+piocher: jpioche
je+lancer: jlance
je+jouer: jjoue, jpose
je+attaquer: jattaque
quand: au moment meme ou, a l instant ou, sitot que, aussitot que

[grammar]
peut: autoriser, autorisent
peut: avoir le temps de, encore temps de, le temps de, l occasion de, une occasion de, une fenetre pour,
 avoir le loisir de
ca+peut+encore: ce est encore ok, ce est encore bon, ce est toujours bon, ce est toujours ok, il est encore temps de,
 est il encore temps de
est-ce+ca+peut+de: est il permis de, est il possible de, est il legal de, est il autorise de, serait il possible de
ca+peut+de: il est permis de, il est possible de
est-ce+ca+interdit+de: est il interdit de, est il impossible de
ca+interdit+de: il est interdit de, il est impossible de
lequel+se+resoudre: que est ce qui se resout
peut+encore: avoir encore le temps de
interdit: trop tard pour, trop tard, trop tot pour
ca+interdit: il est trop tard pour, est il trop tard pour

[things]
ultime: ultime, ulti, ult, ultimate
trigger: etb, capacite de arrivee, effet de arrivee, trigger de etb, trigger etb, trigger de arrivee, declencheur,
 capacite qui se declenche
capacite-activee: capacite activee, capa activee, capacite activable, activated ability
capacite-de-loyaute: capacite de loyaute, capa de loyaute, loyalty ability
capacite-de-mana: capacite de mana, capa de mana, capacite a mana, mana ability
capacite-statique: capacite statique, capa statique, effet statique
contresort: counter spell, contremagie, sort de contre, sort de contresort
un+contresort: un contre
son+contresort: son contre
mon+contresort: mon contre
sort: kill spell
ephemere: instantane
creature: pingeur, pingueur
tresor: tresor
nourriture: nourriture

[qualities]
flashback: flashback, flash back
incontrecarrable: ne peut pas etre contrecarre, ne peut pas etre contre, ne peut etre contrecarre
non-creature: non creature, noncreature, non crea

[actions]
utiliser-la-pile: passer par la pile, passer par la stack, utiliser la pile, utiliser la stack, aller sur la pile,
 aller sur la stack, aller dans la pile, passer sur la pile, emprunter la pile, transiter par la pile
resoudre: resolve, resolver, depiler, resout, resolvent, resolu, resolue, resolus, resolues, resoudra
ca+utiliser-la-pile: ca passe par la pile, ca passe par la stack
je+contrecarrer: je contre
je+cela+contrecarrer: je le contre, je la contre
il+contrecarrer: il contre
il+cela+contrecarrer: il le contre, il la contre, il me le contre, il me la contre
se+contrecarrer: se contre
pas+utiliser-la-pile: passer pas par la pile, utiliser pas la pile, aller pas sur la pile
apres+resoudre: une fois tout resolu, une fois resolu, une fois tout ca resolu, une fois la pile resolue
survivre: vit
cela+utiliser: me en servir, se en servir
noter: noter
avoir+contrecarrer: avoir contre
ca+contrecarrer: ca contre
cela+contrecarrer: la counter
faire+contrecarrer: faire counter
je+avoir+pas+jouer: je ai oublie de poser, je ai oublie de jouer, je ai zappe de poser, je ai oublie de mettre
je+avoir+pas+jouer+mon+terrain: je ai oublie mon terrain, je ai oublie mon land, je ai oublie mon land drop,
 je ai zappe mon land drop, je ai zappe mon terrain, je ai zappe mon land, je ai rate mon land drop, oublie mon terrain,
 oublie mon land
pendant+resoudre: en train de se resoudre, en cours de resolution, en pleine resolution
garder: hold, retenir
dire: crier, hurler
retrouver: retrouve
avoir+resoudre: avoir fini de se resoudre
empiler: empiler, mettre sur la pile, placer sur la pile, mettre sur la stack
echouer: echouer, fizzle, fizzler, foirer, rater, tomber a l eau, faire long feu, faire pschitt, partir dans le vide
avoir-lieu: avoir lieu, se produire, prendre effet, faire son effet, produire son effet, aboutir, aller au bout
preceder: preceder
venir: venir, se situer, se derouler
redonner: redonner
rembourser: rembourser, remboursement
degager+de-nouveau: redegager
degager: redresser
rattraper: rattraper, compenser, rattrapage
interrompre: interrompre
grossir: grossir, grandir
recycler: recycler, recyclage, cycler, cycling, cycle
limiter: limiter, plafonner
finir: se achever, se conclure, prendre fin, finis, finit
expirer: expirer
rediriger: recibler, retarget, retargeter, reorienter

[deeds]
enchainer: enchainer, enchainement
intervenir: intervenir, faire quelque chose, faire quoi que ce soit
ordonner: ordonner, sequencer
ceder: ceder
activer+de-nouveau: reactiver, refaire, reutiliser
equiper+de-nouveau: reequiper

choisir+de-nouveau: rechoisir
bruler: bruler, cramer, griller, bolter, blaster
repondre: rep

[nouns]
tour+adverse: tour des autres, tour des autres joueurs
pile+vide: pile vide, la pile vide, pile etant vide, pile libre
pile+etre+vide: pile est vide
pile+pas+vide: pile non vide, pile pas vide
sur+pile: sur pile, en pile
action-d-etat: action basee sur un etat, action basee sur l etat, action basee sur les etats, action de etat, sba,
 state based action, state based, effet de etat
action-speciale: action speciale
main-maximale: taille de main maximale, taille de main max, taille maximale de main, taille de main, limite de main,
 main maximale, main max, limite de cartes en main, hand size, max hand size, maximum de cartes en main,
 taille maximale de la main, taille de la main
restriction: restriction, condition particuliere, contrainte
phase-de-debut: phase de debut, beginning phase
etape-de-fin: endstep, end of turn
entretien: up keep
etape-de-degagement: untap phase, etape de untap, phase de untap
etape-de-pioche: draw phase, etape de draw
nettoyage: clean up, cleanup step, etape de defausse, phase de defausse
premiere-principale: 1e principale, 1e main, principale 1, precombat, main precombat, phase principale avant combat
seconde-principale: 2e principale, principale 2, postcombat, post combat, main postcombat, main 2
pose-du-tour: land drop, landdrop
evenement: evenement
retard: retard
soin: soin, renfort

[others]
en-reponse: en rep, en resp, in response
en-gardant: garder la priorite et, garder la priorite pour, garder la prio et, garder la prio pour,
 conserver la priorite et, conserver la priorite pour, en gardant la priorite, en gardant la prio,
 en conservant la priorite, sans passer la priorite, sans rendre la priorite, sans ceder la priorite,
 sans lacher la priorite, hold priority, hold la prio et, hold prio, hold la priorite et, garder la main et
comme-un-rituel: comme un rituel, vitesse rituel, vitesse de rituel, vitesse de un rituel, sorcery speed,
 ne activez que lorsque vous pourriez lancer un rituel, ne activez que comme un rituel,
 lorsque vous pourriez lancer un rituel, quand je pourrais lancer un rituel, que en rituel
comme-un-ephemere: comme un ephemere, vitesse ephemere, vitesse de ephemere, vitesse de un ephemere, instant speed,
 comme un instant
comme-si: comme si
libre: qui me arrange, que je veux, que il veut, que on veut, de mon choix, de son choix, qui me plait,
 comme ca me arrange, qui me convient, comme bon me semble, que je souhaite, que je prefere
hasard: au hasard, aleatoire, aleatoirement, random
sans-attendre: sans attendre
entre-temps: entre temps, entretemps
non-actif: non actif, inactif, nap
apnap: apnap
moment: moment
beaucoup: beaucoup, beaucoup de
automatique: automatique
annexe: annexe, secondaire
a-toi: a toi, go
mieux: mieux
immediat: immediat
illimite: illimite, sans limite, autant de fois que je veux, autant que je veux
simultane: au meme instant
"""
