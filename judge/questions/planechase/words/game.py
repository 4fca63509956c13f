"""The words of Planechase. Without its accent « dé » is « de », so the die is only known by its neighbours."""

WORDS = """
[nouns]
plan: plan, plane, carte de plan, carte plan, plane card
plan-de-depart: plan de depart, 1e plan, plan initial, starting plane, plan de debut de partie, plan du debut,
 tout 1e plan, plan de ouverture, 1e carte planaire, recherche du plan de depart, toute 1e carte planaire,
 1e carte du deck planaire
phenomene: phenomene, pheno, phenomenon, phenomena, carte de phenomene, carte phenomene
de-planaire: de planaire, planar die, planar dice, de du chaos, de de plan
le+de-planaire: le de, le de planaire, le de planechase, le de de planechase, le de du planechase, le de de plan
de+le+de-planaire: de de, de de planaire, de de planechase, de de de planechase
a+le+de-planaire: au de, au de planaire, au de de planechase
mon+de-planaire: mon de, mon de planaire
son+de-planaire: son de, son de planaire
ce+de-planaire: ce de planaire, notre de
sans+de-planaire: sans de, sans aucun de, sans de planaire
jet: jet, essai, tentative
d6: de 6 normal, de 6 classique, de 6 ordinaire, un de 6, de a 6 faces, un de normal, un de classique, un de ordinaire,
 un de standard
chaos: chaos, tourbillon, spirale, espece de tourbillon, {chaos}
faire+chaos: faire chaos
symbole+planeswalker: {pw}, symbole planeswalk, symbole de planeswalk, face planeswalk, symbole de transplanement,
 face de transplanement, symbole transplanement, face transplanement, symbole de changement de plan, symbole a 5 dents,
 symbole aux 5 dents
faire+symbole+planeswalker: faire planeswalker, faire pw, faire arpenteur
face: face
face-vide: face vide, face blanche, face vierge, face neutre, face nue, blank, face blank, blank face,
 face sans symbole, face sans dessin, face sans rien, face sans rien dessus, face sans aucun symbole, face toute vide,
 face toute blanche, face est vide, face est toute vide, face est blanche, face sans effet, cote vide, cote vierge,
 resultat vide, resultat blanc, cote sans aucun dessin, face sans aucun dessin, cote sans dessin, cote sans symbole,
 cote tout blanc
faire+face-vide: faire blanc, faire vide, faire chou blanc
symbole: logo, icone, pictogramme
resultat-du-de: resultat du de, resultat du de planaire, resultat du lancer, resultat du jet
avant+resultat-du-de: avant le resultat, avant de voir le resultat, avant de connaitre le resultat,
 avant de avoir le resultat, avant que on voie le resultat, avant que on connaisse le resultat, avant son resultat,
 avant que le de roule, avant que il roule, avant que le de tombe, avant que le de se arrete, avant que le de retombe
tarif: prix, tarif
milieu: milieu
centre: centre
collection: collection
groupe: groupe
membre: membre
succes: succes
attente: attente
influence: influence
variante: variante
temps: temps
nombre-de: nombre
chance: chance, probabilite, proba
proprietaire+du+plan: a qui appartient le plan, qui possede le plan, a qui est le plan, qui est proprietaire du plan,
 dont le deck planaire a fourni le plan, dont le deck a fourni le plan, qui a fourni le plan, dont vient le plan,
 dont provient le plan
regle+de+planechase: regle de planechase
partie+de+planechase: partie de planechase
un+de-quelconque: un de quelconque, ne importe quel de
lancer+un+de-quelconque: lancez un de, lancez un ou plusieurs des
de-quelconque: de numerique, de chiffre
condition: condition
capacite-statique: bonus statique
remplacement: remplacement
plan+sans+chaos: plan sans capacite de chaos, plan sans chaos, carte de plan sans capacite de chaos,
 plan sans effet de chaos

[qualities]
face-visible: visible

[deeds]
lancer+de-planaire: roll, roller
lancer+de-planaire+de-nouveau: reroll, reroller, re roll, retenter ma chance, retenter sa chance, retenter le de,
 retenter le de planaire, rejeter le de, rejeter le de planaire
lancer+le+de-planaire: jeter le de, jeter le de planaire, tenter le de, tenter le de planaire, toucher au de,
 toucher au de planaire, toucher le de, rouler le de, rouler le de planaire, faire rouler le de, tirer le de,
 tirer le de planaire, utiliser le de, utiliser le de planaire, jouer le de, jouer le de planaire
transplaner: transplaner, se transplaner, transplanement, transplanage, planeswalk, planeswalke, planeswalking,
 changer de plan, changement de plan, switcher de plan, switch de plan, passer au plan suivant, passer a un autre plan,
 voyager
rencontrer: rencontrer, encounter
transplaner+pas: changer pas de plan
transplaner+de-nouveau: retransplaner, rechanger de plan, re transplaner, replaneswalk
je+avoir+pas+lancer+de-planaire: je ai oublie mon lancer, je ai oublie mon lancer gratuit, je ai oublie de lancer le de,
 je ai oublie de lancer le de planaire
payer: me offrir, se offrir, me payer
en+payer: en payant
en+cela+payer: en le payant, en la payant
lancer+plusieurs+fois: pas mal lance
lancer+de-nouveau+plusieurs+fois: pas mal relance

[actions]
tenter: tenter, retenter, essayer, reessayer
appliquer: appliquer
offrir: offrir, offert, offerte, offerts
provoquer: provoquer, causer, entrainer, du a un, du a une, dus a un
reclamer: reclamer, facturer, faire payer
insister: insister, se enteter, me enteter, se acharner, me acharner
consommer: consommer
recommencer: recommencer
provenir: provenir, issu
flipper: flip, flipper
tirer: tirer
ranger: ranger
emmener: emmener
traiter: traiter
composer: composer, constituer, former
reunir: reunir, rassembler, regrouper, fusionner
apporter: apporter
preparer: preparer
arranger: arranger, avantager
desservir: desservir, dessert, desavantager
aimer: aimer, adorer
parler: parler
tourner: tourner
ignorer-effet: l ignorer, ignorer le chaos, ignorer l effet, ignorer le phenomene, ignorer le symbole
contrecarrer+trigger: stifle
s-ensuivre: se ensuit, se ensuive, se ensuivre, ensues
quitter: fuir
avoir+lancer: a roule
visiter: visiter
recompenser: recompenser

[others]
actuel: actuel, courant, en cours
deck+planaire+commun: deck commun, paquet commun, deck partage, paquet partage, deck planaire commun,
 paquet planaire commun, deck planaire partage, paquet planaire partage, deck de plans commun, paquet de plans commun,
 deck de plans partage, paquet de plans partage, deck planaire unique, deck planaire en commun, deck en commun,
 paquet en commun, pile commune, tas commun, planar deck commun, planar deck partage, deck collectif, deck central,
 paquet central, deck planaire collectif, deck planaire central, deck unique, paquet unique
commun: communautaire
deck+planaire+individuel: deck planaire perso, paquet planaire perso, deck de plans perso, paquet de plans perso,
 planar deck perso, deck planaire a moi, planar deck a moi
d-affilee: consecutif, successif, coup sur coup, a la suite
payant: payant
fixe: constant
solo: solo, en solitaire
tel-quel: tel quel
continu: en continu, continu, en permanence
autour: autour
epais: epais
grand: grand
mise-en-place: mise en place, setup
planaire: planaire, planar
deck+planaire: deck de plans, paquet de plans, pile de plans, tas de plans, planar deck, deck de cartes de plan,
 paquet de cartes de plan, pioche planaire, deck planechase, deck de planechase, paquet de planechase
individuel: individuel, perso, personnel, separe
grande-melee: grande melee, grand melee
statique: statique
meme+moment+que: au meme moment que
debut+de+planechase: debut de planechase

[free]
un+autre+adversaire: un 3e joueur, un 3e larron
"""
