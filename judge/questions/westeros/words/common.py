"""The verbs and everyday words that players use around the campaign."""

WORDS = """
[free]
avoir: porter, contenir, totaliser, cumuler, valoir, peser, afficher, indiquer, presenter, aligner, reunir, atteindre,
 abriter, comporter, representer, se elever, chiffrer, accumuler, beneficier de, profiter de, subir, rassembler,
 connaitre, connu, tenir, produire, produisent, =, controler, disposer, retrouver, profiter, beneficier, trainer,
 valant, valaient, aura, mener, mene, couvrir, gratifie de, pourvu de, ecoper de, heriter de, conserver en main,
 se monter, grimper a un total de, enregistrer, pourvu, date de, datant de, remonte a
et: +
encore: desormais
pendant: sous
seul: solo, en solo
pour: pret a, prete a, prets a, capable de, capables de, en etat de, apte a, pouvant, autour de, autour du
aller: filer, se rendre, direction
etre: figurer, trouver, se y trouver, se situer, resider, me trouver, me retrouver
faire: fassent, fassiez
vouloir: se appreter a, me appreter a, compter faire, menacer de, prevoir de, chercher a, accepter de
par: a cause de, a cause du, a cause des, en raison de, du fait de, par la faute de
le: le moindre, la moindre
ensuite: derriere, juste derriere, dans un second temps
adversaire: loppo, ladversaire

[deeds]
attaquer: attaquer, taper, cogner, se en prendre, foncer, defier, assaut, assaillir, frapper, charger, attack,
 offensive, affronter, combattre, aller chercher, se jeter, tomber dessus, rentrer dedans
viser: viser, cibler, se tourner, se abattre, designer, nommer, elire, designation, venir chercher, vient chercher
defendre: defendre, bloquer, def, chump block, chump, block, se defendre, me defendre, contrer
soutenir: soutenir, epauler, appuyer, support, supporter, se joindre, me joindre, se incruster
aider: aider, aide, contribuer, cotiser, preter, preter main forte, donner un coup de main, secourir
gagner: gagner, remporter, l emporter, triompher, reussir, vainqueur, victorieux, victorieuse, rafler, ai win, a win,
 regagner, sacre, se imposer, me imposer
battre: battre, vaincre, vaincu, ecraser, dominer, eclater, rouler sur, rouler dessus, roule dessus, demolir, defoncer,
 exploser, submerger, deborder, ecrabouiller
perdre: perdre, perdant, perdu, reperdre, se incliner face, me incliner face
rater: rater, echouer, foirer, louper, planter, sauter, secher, zapper
recevoir: recevoir, prendre, obtenir, toucher, empocher, encaisser, recolter, manger, piquer, voler, gratter, ramasser,
 decrocher, choper, marquer, scorer, score, collecter, acquerir, engranger, capter, aspirer, avaler
rembourser: rembourser, recuperer, recup, restituer, remboursement
donner: donner, rapporter, apporter, fournir, offrir, distribuer, accorder, procurer, generer, octroyer, laisser,
 redonner
payer: payer, paye, depenser, verser, debourser, lacher, claquer, regler, retrancher, sacrifier, rendre, repayer, ceder,
 cramer, investir, paiement, depense, aligner en or, sacrifice, cotisation, financer, se acquitter, me acquitter,
 honorer, regler la note, sortir de ma poche
couter: couter, me revient a, me reviens a, ca revient a, il revient a, lui revient a, nous revient a, reviendra a
retirer: retirer, enlever, oter, virer, supprimer, racheter, rachat, effacer, retrait, degager, boucher, colmater,
 reboucher, se debarrasser, me debarrasser, se defaire, me defaire, me liberer, se liberer, disparaitre, eliminer,
 debarrasser, me en debarrasser, se en debarrasser, sauter de la table, nettoyer, partir de la table, defaire
defausser: defausser, discard, defaussable
poser: poser, placer, mettre, repartir, deposer, coller, empiler, engager, declarer
repousser: repousser, freiner, ralentir, retarder
tuer: tuer, buter, zigouiller, kill, abattre, massacrer
mourir: mourir, crever, clamser, perir, succomber, y passe, deceder, y rester
rejoindre: rejoindre, grossir, integrer, rallier, se ajouter, passer a l ennemi, se relever cote, changer de camp
entrer: entrer, rentrer, atterrir
arriver: arriver, venir, apparaitre, debarquer, pop, popper, spawn, surgir, arrivee, apparition, suivre, se pointer,
 faire venir, declencher, attirer, amener, provoquer
passer: partir, basculer, acceder, repasser, envoyer, envoie, passage, detour, enverrait, enverra, sauter a, glisser,
 se retrouver en, repart
finir: finir, terminer, se terminer, arreter, se arreter, achever, conclure, fini, interrompre, interrompu,
 stopper la partie, couper, sonner
monter: monter, augmenter, grimper, remonter, progresser, croitre, hausse, augmentation, evoluer
baisser: baisser, descendre, diminuer, tomber, retomber, redescendre, reduire, chuter, reculer, amputer
revenir: revenir, retourner, retour, reprendre, rejouer, revenue, revenus de, ramener
quitter: quitter, sortir de
rester: rester, demeurer, stagner, inchange, inchangee, stable, ne bouge pas, bouge pas
garder: garder, conserver, maintenir, preserver
compter: compter, comptabiliser, prendre en compte, entrer en compte, noter, inclure, valoir pour
additionner: additionner, mettre en commun, se cumuler, sommer, combiner
incliner: incliner, kneel, agenouiller, a genoux, mettre a genoux, kneeler, knelt, couchee
redresser: redresser, relever, stand, detaper
reveler: reveler, reveal, sortir, devoiler, flipper, vient de retourner, a retourne, sort, sortent,
 retourner un complot, flip, flippe
jouer: jouer, recruter, disputer, avoir lieu, se derouler, enchainer
lancer: lancer, initier, tenter
commencer: commencer, demarrer, debuter, ouvrir, entamer, se ouvrir, installer, se installer, me installer, repartir de,
 demarrage, ouverture
conceder: conceder, abandonner, scoop, concession, abandon, capituler, declarer forfait, jeter l eponge, scooper
continuer: continuer, poursuivre
rediriger: rediriger, detourner, devier, redirection, renvoyer, refiler, transferer, remettre, remet
recommencer: recommencer, refaire, reutiliser
echanger: echanger, convertir, acheter, transformer, troquer, conversion
changer: changer, modifier, changement, switcher, changer de avis
echapper: echapper, eviter, esquiver, epargner, reste hors, reste bien hors, reste en dehors
survivre: survivre
utiliser: utiliser, servir, se servir, me servir, employer, consommer
participer: participer, prendre part, intervenir
sauver: sauver, sauvetage, proteger, save
remplacer: remplacer, remplacement, substituer
annuler: annuler, neutraliser, ignorer
marcher: marcher, fonctionner, affecter, agir, appliquer, se appliquer, impacter, concerner
dire: dire, annoncer, affirmer, pretendre, promettre, signaler, preciser, savoir, voir, verifier, regarder, determiner,
 voyant, mention, mentionner, parler, evoquer, rappeler, ecrit, demander, demande
ajouter: ajouter, rajouter, completer
manquer: manquer
choisir: choisir, opter, preferer, decider
tirer: tirer
depasser: depasser, exceder
comparer: comparer, tester, calculer, evaluer, departager, departage
arrondir: arrondir, arrondi
resister: resister, tenir le coup, tenir bon, tenir le choc, ca tient, contenir l attaque, repousser l attaque,
 repousser l assaut, stopper
durer: durer
interdire: empecher, interdire de, se opposer, me opposer, me y opposer
doit+payer: dois sortir, faut sortir
devenir: se transformer en, se changer en, se relever en, se relever comme
je+payer: je sors
me+attaquer: me rentre dedans

[others]
debut: debut, commencement
fin: fin, a la fin, en fin, terme, final
mi: mi, milieu
prochain: prochaine fois, la semaine prochaine, la fois suivante, semaine suivante, suite, futur, la fois de apres,
 next, semaine de apres, semaine prochaine
ancien: ancien, ancienne, ex
d-entre: de entre elles, de entre eux, parmi elles, parmi eux, de entre nous
en-tete: en tete, de tete, leader, devant
regle: regle, reglement, livre
rien-d-autre: plus rien de autre, rien ailleurs
mieux: mieux, le mieux, meilleur, le plus fort, plus fort, plus solide
faible: faible, moins bien, le moins bien, moins bon
classement: classe, place au classement
a-la-place: a sa place, a ma place, a leur place, en echange, en lieu et place
demi: demi, moitie, ½
chez-soi: a la maison, au chaud, en retrait, sur le banc
absent: en vacances, absent, absente, malade
egal: ex aequo, exaequo, a ex aequo

[grammar]
je+doit: il me faudrait, me faudrait il, me faudrait, me faudra t il, il me faut il
on+doit: il nous faut, nous faut il, il nous faudrait, il nous faudra, nous faut
quoi: que est ce que je obtiens, je obtiens quoi, que obtient on, que est ce que ca me fait, ca me donne quoi,
 que est ce que ca me donne, quel est l effet, quel effet, que est ce que je gagne, je gagne quoi,
 que est ce que on gagne, on gagne quoi, que est ce que ca me coute, que est ce que je dois payer, je paie quoi,
 je dois payer quoi, que dois je payer, que est ce que je paie, que est ce qui me attend, que est ce que je risque,
 je risque quoi, que est ce que je peux faire, je peux faire quoi, que puis je faire, quelles sont mes options,
 comment ca se regle, que est ce que ca entraine, je dois faire quoi, que est ce que je dois faire,
 que est ce qui nous attend, ca debouche sur quoi, ca mene a quoi, que est ce que on doit faire, on doit faire quoi,
 ca fait quoi a, quel impact, quelles sont les suites, on en est ou
quoi+aller: ou va, ou vont, va ou, vont ou, ou finit, finit ou, ou part, part ou, ou atterrit, ou est ce que il va,
 ou est ce que elle va
quoi+gagner: que est ce que gagne, que gagne, gagne quoi, que est ce que il gagne
quoi+perdre: que perd, perd quoi, que est ce que il perd, que est ce que perd, que perdent
quel: ou en est, ou en sera, ou en sommes nous

[nouns]
ordre: ordre
reset: reset, wipe, valar, rase
nombre-de: nombre
cumul: cumul, decompte, somme
cagnotte: cagnotte, pot commun

[actions]
decerner: decerner, attribuer
"""
