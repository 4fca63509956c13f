"""Emergo's words. Men and stacks are nouns, not things: `sides` says whose they are."""

WORDS = """
[free]
capturer+un+fois: sauter une fois, prendre une fois, manger une fois, capturer une fois, passer une fois par dessus,
 passer une fois au dessus, passer une fois sur
capturer+un+seul+fois: sauter une seule fois
avoir: compose de, constitue de, forme de, compose, constitue, faite de, fait de
partie+emergo: partie de emergo, 1e partie de emergo
sur: par dessus
vide+de: libre de
je+peut: je suis libre de, suis je libre de
il+peut: il est libre de, est il libre de
on+peut: on est libre de, est on libre de
avoir+vider: avoir vide
quand+tous: une fois tout, une fois tous
quand+poser: une fois pose, une fois place
aucun+pion+en+main: plus de pion en main, plus de jeton en main, plus de pion en reserve, plus de jeton en reserve,
 plus de pion a poser, plus de jeton a poser, plus de pion a placer, plus de jeton a placer
rien+en+main: plus rien en main, plus rien en reserve
emergo: emergo, hexemergo, jouer a emergo, jouer emergo, jeu emergo, jeu de emergo, a emergo, de emergo,
 au sens de emergo, en emergo
adversaire: fille, pere, mere, femme, mari, partenaire, neveu, niece, oncle, papa, maman, grand pere, compagne, coloc,
 organisateur
avoir: rester, mener, aura, tenir, contenir, comporter, comprendre, presenter, se presenter, se offrir, exister
etre: etant, se situer, situe
faire: realiser, executer, enchainer, reussir
vouloir: comptais, prevoir de, viser, desirer, penser, essayer
dire: dire, indiquer, determiner, pretendre, affirmer, soutenir, assurer, maintenir, insister, annoncer
ca+etre: son coup etre, ce coup etre, le coup etre, mon coup etre
ca+avoir: il y a t il
ici: la bas, ailleurs, a gauche, a droite, de gauche, de droite, de un cote, de l autre
ce-tour: ce tour, ce tour ci, a ce tour, du tour
disponible: disponible, dispo, jouable, restant, en vue, a disposition, sous la main
quand+il: ou il
quand+elle: ou elle
quand+je: ou je
quand+mon: ou mon
quand+jaune+peut: ou jaune pouvoir
quand+rouge+peut: ou rouge pouvoir
case+quand: case ou, endroit ou
case+vide+quand: case vide ou, case libre ou
aussi: des 2 cotes
passer+emergo: passer a emergo
finir+emergo: finir a emergo
avoir+main+vide: avoir la main vide, avoir les mains vides
ca+doit: ce est force, ce est un coup force
ca+peut: ce est accepte
des: certains, certaines, certains de, certaines de
elle: ce qui reste
seulement+un: plus que un seul, plus que une seule

[grammar]
aucun+autre: pas de autre
doit: force de, force a, fallait, fallait il, obligation
peut: pourraient, pourrions, donner le droit de, me donner le droit de, me autoriser a, autoriser a
quoi: que fallait il faire, que faut il faire, quelles sont mes options, que obtient on, en quoi consiste mon tour,
 que est ce que ca change
interdit: interdiction de
refuser: ignorer, eviter, decliner, zapper, snober, esquiver, me passer de, faire l impasse, negliger
peut: recevable, regulier, accessible
interdit: irregulier, proscrit, exclu
prise+doit: prise obligatoire, prise forcee, capture forcee, capture obligatoire
quoi: et maintenant, que dit la regle, comment trancher, comment tranche t on, on tranche comment, que dois je jouer,
 je dois jouer quoi, je joue quoi, je dois faire quoi, que est ce que je dois jouer, que est ce que je dois faire,
 que est ce que je joue, que doit il faire, que doit il jouer, quel coup dois je jouer, quel coup jouer
combien+hauteur: quelle hauteur, quelle taille, quelle est la hauteur, quelle est la taille, quelle sera la hauteur,
 quelle sera la taille, quelle est sa hauteur, quelle est sa taille, ce est quoi la taille, ce est quoi la hauteur
combien: quel est le nombre, ce est quoi le nombre
a+lequel: a qui
facultatif: dispense de, dispensee de
ca+peut+que: ca suffit pour que, cela suffit il pour que, ca suffit il pour que
ni+deplacer: ni pas

[nouns]
aucun+case: nulle part, aucun endroit, plus de place, pas de place
aucun+case+pour: nulle part ou, aucune case ou, aucun endroit ou, pas de case ou
case+sure: case tranquille
virage: virage en epingle
boucle: boucle
quantite: nombre
ligne: ligne, rangee, diagonale
pion: pion, jeton, palet, rondelle, disque, homme, men, man, etage, de entre eux
pile: pile, piece, stack, colonne, empilement, tas, tourelle
mon+pile: ma tour
son+pile: sa tour
un+pile: une tour, une grosse tour
le+pile: la tour
ce+pile: cette tour
shadow: shadowpiece, shadow, shadow piece, piece fantome, pile fantome, piece de ombre, piece ombre, piece de l ombre
jaune: jaune, yellow
rouge: rouge, red
prisonnier: prisonnier, captif, otage
case: case, cellule, emplacement, endroit, intersection, hexagones
prise: prise, possibilite de prise, possibilite de capture, option, possibilite de capturer, occasion de capturer,
 ronde de captures
un+prise: une capture, de quoi capturer, de quoi manger, de quoi prendre, quelque chose a prendre,
 quelque chose a capturer, quelque chose a manger
aucun+prise: aucune capture, rien a capturer, rien a prendre, rien a manger, rien a sauter, rien a bouffer,
 rien a croquer, rien a graille, aucun pion a prendre, aucun pion a capturer, aucun pion a manger, 0 capture, 0 prise
de+prise: de capture, de pion a prendre, de pion a capturer
sans+prise: sans capture, hors capture, hors prise, sans capturer, sans rien capturer, sans rien prendre,
 sans rien a prendre, sans rien a capturer, sans aucune capture
ni+prise: ni capture
seul+prise: seule capture
autre+prise: autre capture
mon+prise: ma capture, mes captures
ce+prise: cette capture
prise+simple: prise simple, capture simple, saut simple
le+simple: la simple
saut: saut, bond
rafle: rafle, multiple, captures multiples, prises multiples, capture multiple, prise multiple, saut multiple,
 capture en chaine, prise en chaine, enchainement, combo, sequence, serie, chaine
coup: coup, passage
tour: tour, tour de jeu
direction: direction, sens
voisine: voisine, voisin, adjacent, contigu
position: position, configuration, disposition
meme+position: meme situation
apparition: apparition, occurrence, repetition
cote: cote, arete
un+cote: un cote
par+cote: par cote, sur chaque cote
camp: camp, couleur, equipe
main: main, reserve, stock
coin: coin, angle, coin a 1, coin a 4, coin de 1, coin de 7, coin g 4, coin g 7
case+debut: ancienne case, case de origine
pile+avec: tour avec

[others]
dernier: douzieme
autour: autour, alentour
limite: limite
au-fur-et-a-mesure: au fur et a mesure
tournoi: tournoi, competition
simple: prise unitaire
plateau: plateau, tablier, grille, board, plateau de jeu, terrain de jeu, version, map
en-jeu: en jeu, sur le plateau, sur le tablier, du plateau
hexagone: hexagone, hexagonal, hex, hexa, plateau hexagonal, plateau hexa, plateau hex, sur le plateau hexagonal,
 sur le plateau hexa, sur le plateau hex, du plateau hexagonal
carre: carre, 9 x 9, 9 par 9, plateau classique carre, plateau carre, damier, sur le plateau carre, du plateau carre,
 sur le damier
centre: centre, milieu, central, case centrale, case du milieu, case du centre, plein centre, plein milieu,
 au milieu de, en plein centre, en plein milieu, beau milieu
d-quatre: en de 4, sur de 4
bord: bord, le long du bord, le long de ce bord, le long de le bord, bordure, pourtour, peripherie
hors-plateau: hors du plateau, hors plateau, en dehors du plateau, dans le vide
partie: partie, jeu, manche, match
regle: regle, reglement
debut: debut, depart, initial, initialement, de base, mise en place, commencement, origine, tout debut
fin: fin, arrivee
placement: placement, phase de placement, phase de pose, phase de entree, periode de placement
phase-de-deplacement: phase de deplacement, phase de mouvement
premier: en premier, le premier a, la premiere a, premier joueur, prems
second: en second, en dernier, 2e joueur
trait: au trait, le trait, trait, a jouer ensuite
moi+trait: mon tour, a moi de jouer, ce est a moi de jouer, a mon tour de jouer, mon tour de jouer, vient mon tour
lui+trait: a lui de jouer, a elle de jouer, ce est son tour, a son tour, ce est a son tour
de-jouer: de jouer
vide: vide, libre, vacant, inoccupe, degage
occupe: occupe, boucher, occuper, remplir, bouche, encombre, obstrue
sure: sure, sures, safe, sans danger, sans risque, en securite
case+sure: case permise, case autorisee, case legale, case valide, case ou poser, case pour poser, place pour poser,
 place ou poser, de la place pour poser, case ou je peux poser, case possible, pose legale, pose possible
imprenable: imprenable, invulnerable, intouchable, a l abri, protege, incapturable
en-prise: en prise, exposer, sous le feu, a portee, capturable, prenable, mangeable, bouffable, sautable, expose,
 en danger, en pature, vulnerable
derriere: derriere, de l autre cote, juste derriere, au dela, de arrivee, de atterrissage, de reception
devant: devant, en face de, face a
contact: a cote, juste a cote, au contact, colle, pres de, contact, toucher, accole, me coller a, se coller a
sommet: sommet, dessus, au dessus, haut, en haut, tout en haut, en tete, superieur, a sa tete, top, sur le dessus
sous: bas, en bas, tout en bas, fond, base, inferieur
coiffer: coiffer, recouvrir, surmonter, chapeauter, couvrir, dominer
hauteur: hauteur, finir bien a, taille, de haut, de hauteur, mesurer, grandir, monter a, passer a, atteindre, culminer,
 finir a, hauteur finale, taille finale
arriere: en arriere, vers l arriere, a reculons, marche arriere, arriere
lateral: sur le cote, de cote, lateralement, de biais
en-avant: vers l avant, en avant
demi-tour: demi tour, 180, aller retour, allers retours, sens inverse, autre sens, sens oppose, direction opposee,
 sens contraire, direction inverse, rebrousser chemin, revenir sur mes pas, revenir sur ses pas, u turn, virage a 180,
 180 degres, volte face,
boucle: boucler, triangle, faire le tour, circuit, detour, tourner en rond, autre chemin, autre cote, autre direction
virage: virage, epingle, changer de direction, changement de direction, bifurquer, tourner, zigzag, zigzaguer, virer
un-par-un: un par un, un a un, un a la fois, un seul a la fois, l un apres l autre, les uns apres les autres,
 separement, un par tour, 1 par 1, individuellement, au compte goutte, en plusieurs fois, sur plusieurs cases,
 sur des cases differentes, sur plusieurs tours
simultane: en une fois, en une seule fois, en bloc, de un bloc, en un coup, en un seul coup, dans un seul coup
en-pile: en pile, en une pile, en une seule pile, sur la meme case, sur une meme case, sur une seule case,
 en un seul tas
meme-coup: meme coup, ce coup, meme tour, meme rafle, meme sequence
tour-precedent: tour precedent, coup precedent, tour de avant, coup de avant, tour dernier, dernier tour
tour-suivant: tour suivant, coup suivant, prochain coup, prochain tour, tour de apres, coup de apres
partout: partout
n-importe: ou je veux, ou il veut, ou on veut, ou elle veut, ou je le souhaite, la ou je veux, la ou il veut
libre: celle que je veux, celui que je veux, celle que on veut, celle que il veut, laquelle je veux, celle qui me plait,
 celle qui me arrange, celle que je prefere, de mon choix, l une ou l autre, indifferemment
choix: choix, alternative
plus-grand: plus grand, meilleure prise, meilleure rafle, meilleure capture, plus gros, plus grosse, plus long,
 plus longue, plus haut, le plus de, majoritaire, majorite, regle de la majorite, prise majoritaire,
 capture majoritaire, prise maximale, capture maximale, plus nombreux, le plus
plus-petit: plus petit, plus court, moins long, moins longue, le moins de, minoritaire
rien-d-autre: rien de plus long, rien de mieux, pas mieux
grand: grand, haute, long, longue, geant, immense
isole: isole, solitaire, esseule
double: double
triple: triple
egal: equivalent, nombre egal, ex aequo, aussi long, aussi longue, meme longueur, meme nombre, meme taille, meme valeur,
 autant
nulle: nul, nulle, partie nulle, match nul, egalite, draw, pat, remise
bloque: bloque, blocage, bloquer, coincer, enfermer, immobiliser, encercler, coince, immobilise, enferme, encercle,
 paralyse, cerne, immobile, entoure, bloquee, bloques, bloquees, entourent, entourer
consecutif: consecutif, se suivre, de affilee, a la suite, successif
navette: navette, va et vient
accord: accord, se mettre de accord, convenir, de un commun accord, tomber de accord, se entendre, sont de accord,
 est de accord, sommes de accord, etre tous les 2 de accord
pouvoir-special: pouvoir special, pouvoirs speciaux, special, dame, particulier, privilege, plus fort, plus puissant
ordre: ordre
prioritaire: prioritaire, priorite, passer avant, primer
loin: loin, a distance, de loin, eloigne
de-nouveau: une fois de plus
ensuite: plus loin dans la rafle, plus loin dans ma rafle
pendant+placement: au milieu de la phase de pose, au milieu du placement, en plein placement
e-cinq: en e 5, sur e 5
chaque+case: la moindre case

[actions]
revenir+arriere: repartir en arriere
forcer: forcer, pieger, appater, attirer, inciter, provoquer, gener, embeter
suivre: suivre, accompagner, venir avec, viennent avec
laisser: laisser, abandonner
attendre: attendre
departager: departager
devenir: redevenir
poser: poser, placer, mettre, deposer, entrer, faire entrer, rentrer, introduire, parachuter, drop, dropper, droper,
 ajouter, remettre
empiler: empiler, regrouper
repartir: repartir, etaler, disperser, dispatcher
sacrifier: sacrifier, offrir, donner en pature, feed
garder: garder, conserver
vider: vider, epuiser, ecouler
deplacer: deplacer, faire un pas, faire avancer, faire bouger, faire glisser, deplacement, bouger, mouvoir, mouvement,
 decaler, glisser, avancer, step, fuir, faire fuir, eloigner, pousser, move, parcourir, mettre a l abri en la deplacant
deplacer+arriere: reculer
fusionner: fusionner, monter, grimper, superposer, reunir
capturer: capturer, capturer par dessus, prendre au passage, prendre, manger, bouffer, croquer, gober, choper, graille,
 grailler, sauter, enjamber, rafler, passer par dessus, sauter par dessus, passer au dessus, sauter au dessus, emporter,
 ramasser, emprisonner, embarquer, faire prisonnier, recuperer, enlever, retirer, bondir, franchir, avaler, piquer,
 rapporter
capturer+de-nouveau: resauter, ressauter, re sauter, recapturer, remanger, reprendre, repasser sur, repasser par dessus,
 repasser dessus
attaquer: attaquer, attaque, menacer, menace, sous attaque, sous la menace, sous le coup de une attaque, se appreter a
parer: parer, defendre, sauver, proteger, contrer
liberer: liberer, delivrer, decouvrir, decouvert
commencer: commencer, open, start, partir en premier, debuter, demarrer, ouvrir, ouvre, ouvert, ouverture, entamer,
 attaquer la partie, lancer la partie, avoir la main, ouvrir la partie
repondre: repondre, repliquer
jouer: jouer, utiliser
rejouer: rejouer, jouer a nouveau, jouer de nouveau, jouer deux fois, un coup supplementaire, un coup de plus,
 un 2e coup, un coup bonus
choisir: choisir, designer, preferer, opter, decider, se contenter, me contenter, privilegier, selectionner
continuer: continuer, poursuivre, prolonger, aller au bout, aller jusqu au bout
arreter: arreter, stopper, interrompre
finir: finir, terminer, achever
revenir: revenir, repartir dans, venir, venais, retomber, ramener, retourner, repasser, atterrir, arriver, retrouver,
 envoyer, enverrait
apparaitre: apparaitre, reapparaitre, repeter, reproduire, voir, revoir, survenir
passer: skip, skipper, passer mon tour, passer son tour, sauter mon tour, sauter son tour, passer le tour,
 passer un tour, passer la main
separer: separer, diviser, scinder, couper, fractionner, casser, split, splitter, detacher, depiler, reorganiser,
 reordonner, rearranger, inverser
changer: changer, modifier
appartenir: appartenir, controler, diriger, proprietaire, commander
gagner: gagner, victoire, remporter, l emporter, vainqueur, gagnant, victorieux, win
perdre: perdre, defaite, perdant, eliminer, battu
compter: compter, valoir
recevoir: recevoir, distribuer, prevoir
sortir: sortir, quitter, sortir de mon abri
proposer: proposer, demander, reclamer
accepter: accepter, accepte
appliquer: appliquer
donner: donner, former, obtenir
effacer: effacer, reset, remettre a 0, reinitialiser, repartir de 0
declarer: declarer

[outside]
sanction: cadence, blitz, increment, forfait, drapeau, horloge, temps de reflexion, limite de temps, minute, secondes,
 heure, ronde, systeme suisse, classement, elo, championnat, champion, correspondance, piece touchee, timer
prix: couter, prix, acheter
"""
