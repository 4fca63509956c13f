"""The verbs and everyday words that players use around the campaign."""

WORDS = """
[harmless]
actif, active, present, presente, en jeu, la bas, en cours, specifiquement, respectivement, pile poil, parfait,
 parfaite, catastrophe, massacre, du jour, cas un peu tordu, tordu, go, ce est bon, la dessus, a la base, survivant,
 survivante, en vie, vivant, sur la feuille, sur la feuille de match, feuille de match, organisateur, orga, arbitre,
 autour de la table, a la rue, au retour du printemps, cet hiver, de la semaine, detailler, pouvez vous me detailler,
 disponible, dispo, sur la table, y compris, de justesse, largement, de peu, haut la main, facilement, sechement,
 malgre tout ca, en question, en personne, du mois, tout neuf, ordinaire, basique, de debutant, en tout et pour tout,
 sur place, au compteur, en poche, en reserve, en stock, de cote, au tableau, comme prevu, pour le coup, enfin bon,
 de un coup de un seul, tout juste, mathematiquement, reel, veritable

[free]
avoir: porter, contenir, totaliser, cumuler, valoir, peser, afficher, indiquer, presenter, aligner, reunir, atteindre,
 abriter, comporter, representer, se elever, chiffrer, accumuler, beneficier de, profiter de, subir, rassembler,
 connaitre, connu, tenir, produire, produisent, =
et: +
encore: toujours, desormais
pendant: en pleine, sous
seul: solo, en solo
pour: pret a, prete a, prets a, capable de, capables de, en etat de, apte a, pouvant
que: dont
aller: filer, se rendre, direction

[deeds]
attaquer: attaquer, taper, cogner, se en prendre, foncer, defier, assaut, assaillir, frapper, charger, attack, offensive
viser: viser, cibler, designer, se tourner, se abattre
defendre: defendre, bloquer, def, chump block, chump, block, se defendre, me defendre, contrer
soutenir: soutenir, epauler, appuyer, support, supporter, se joindre, me joindre, se incruster
aider: aider, aide, contribuer, cotiser, preter, preter main forte, donner un coup de main, secourir
gagner: gagner, remporter, l emporter, triompher, reussir, vainqueur, victorieux, victorieuse, rafler, ai win, a win
battre: battre, vaincre, vaincu, ecraser, dominer, eclater, rouler sur
perdre: perdre, perdant, perdu
rater: rater, echouer, foirer, louper, planter, sauter, secher, zapper, absent, absente
recevoir: recevoir, prendre, obtenir, toucher, empocher, encaisser, recolter, marquer, manger, piquer, voler, gratter,
 ramasser, decrocher, choper
rembourser: rembourser, recuperer, recup, restituer, remboursement
donner: donner, rapporter, apporter, fournir, offrir, distribuer, accorder, procurer, generer, octroyer, laisser
payer: payer, paye, depenser, verser, debourser, lacher, claquer, regler, retrancher, sacrifier, rendre, repayer, ceder,
 cramer, investir, paiement, depense
couter: couter, revenir a
retirer: retirer, enlever, oter, virer, supprimer, racheter, rachat, effacer, retrait, degager, boucher, colmater,
 reboucher, se debarrasser, me debarrasser, se defaire, me defaire, me liberer, se liberer, disparaitre, eliminer
defausser: defausser, discard, defaussable
poser: poser, placer, mettre, repartir, deposer, coller, empiler, engager, declarer
repousser: repousser
tuer: tuer, buter, zigouiller, kill, abattre, massacrer
mourir: mourir, crever, clamser, perir, succomber, y passe, deceder, y rester
rejoindre: rejoindre, grossir, integrer, rallier, se ajouter, passer a l ennemi, se relever cote, changer de camp
entrer: entrer, rentrer, atterrir
arriver: arriver, venir, apparaitre, debarquer, pop, popper, spawn, surgir, arrivee, apparition, suivre, se pointer,
 faire venir, declencher, attirer, amener, provoquer
passer: passer, partir, basculer, acceder, repasser, envoyer, envoie
finir: finir, terminer, se terminer, arreter, se arreter, achever, conclure, fini
monter: monter, augmenter, grimper, remonter, progresser, croitre, hausse, augmentation, evoluer
baisser: baisser, descendre, diminuer, tomber, retomber, redescendre, reduire, chuter, reculer, amputer
revenir: revenir, retourner, retour, reprendre, rejouer, revenue, revenus de, ramener
quitter: quitter, sortir de
rester: rester, demeurer, stagner
garder: garder, conserver, maintenir, preserver
compter: compter, comptabiliser, prendre en compte, entrer en compte, noter, inclure, valoir pour
additionner: additionner, mettre en commun, se cumuler, sommer, combiner
incliner: incliner, kneel, agenouiller, a genoux, mettre a genoux, kneeler, knelt, couchee
redresser: redresser, relever, stand, detaper
reveler: reveler, reveal, sortir, devoiler, flipper, vient de retourner, a retourne
jouer: jouer, recruter, disputer, avoir lieu, se derouler, enchainer
lancer: lancer, initier, tenter
commencer: commencer, demarrer, debuter, ouvrir, entamer, se ouvrir
conceder: conceder, abandonner, scoop, concession, abandon, capituler, declarer forfait, jeter l eponge, scooper
continuer: continuer, poursuivre
rediriger: rediriger, detourner, devier, redirection, renvoyer, refiler, transferer
recommencer: recommencer, refaire, reutiliser
echanger: echanger, convertir, acheter, transformer, troquer, conversion
changer: changer, modifier, changement, switcher
echapper: echapper, eviter, esquiver, epargner, reste hors, reste bien hors, reste en dehors
survivre: survivre
utiliser: utiliser, servir, se servir, me servir, employer, consommer
participer: participer, prendre part, intervenir
sauver: sauver, sauvetage, proteger
remplacer: remplacer, remplacement, substituer
annuler: annuler, neutraliser, ignorer
marcher: marcher, fonctionner, affecter, agir, appliquer, se appliquer, impacter, concerner
dire: dire, annoncer, affirmer, pretendre, promettre, signaler, preciser, savoir, voir, verifier, regarder, determiner
ajouter: ajouter, rajouter, completer
manquer: manquer
choisir: choisir, opter, preferer, decider
tirer: tirer
depasser: depasser, exceder
comparer: comparer
arrondir: arrondir, arrondi

[others]
debut: debut, commencement
fin: fin, a la fin, en fin, terme, final
mi: mi, milieu
prochain: prochaine fois, la semaine prochaine, la fois suivante, semaine suivante, suite, futur, la fois de apres
ancien: ancien, ancienne, ex
d-entre: de entre elles, de entre eux, parmi elles, parmi eux, de entre nous
en-tete: en tete, de tete, leader, devant
regle: regle, reglement, livre
rien-d-autre: rien de autre, et ce est tout, rien de plus, plus rien de autre
"""
