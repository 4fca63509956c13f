"""The campaign's cards, markers, phases and titles."""

WORDS = """
[free]
westeros: westeros, hiver de westeros, campagne de l hiver, campagne hiver de westeros, trone de fer, agot
adversaire: autres joueurs, les 2 autres, les 3 autres, les 2 autres joueurs, concurrent, concurrente, rivale,
 meilleur concurrent, meilleur rival, meilleur adversaire, joueur de en face, celui de en face, vis a vis, poursuivant,
 mon meilleur concurrent, un des joueurs, joueur suivant, l autre camp, challenger
prenom: paul, lea, marc, anne, julie, tom, pierre, marie, luc, lucas, hugo, emma, chloe, thomas, nicolas, julien,
 sophie, claire, alice, bob, jean, camille, antoine, louis, sarah, theo, alex, leo, manon, ines, karim, nina, zoe, sam,
 kevin, mathis, ana, nico, jules, maxime, pauline, quentin, romain, vincent, yann, elodie, laura, clara, eva, noe,
 adrien, alexandre, amine, anna, arthur, aurelie, benoit, bilal, bruno, celine, charles, charlotte, damien, david,
 denis, elise, emilie, eric, etienne, fabien, felix, francois, guillaume, helene, henri, isabelle, jade, jeanne,
 laurent, lina, lise, louise, lucie, malik, margaux, margot, martin, mathieu, mathilde, mehdi, nadia, nathan, nora,
 olivier, remi, samir, simon, victor, yanis
sans+renom: sans perso renom, sans personnage renom, sans personnage avec renom, sans perso avec renom
ca+suffire: le compte y est, le compte est bon

[grammar]
peut: peut, peux, peuvent, pouvons, pouvez, pouvait, pouvais, pourra, pourrai, pourront, pourrait, pourrais, puisse, pu,
 vais pouvoir, va pouvoir, vont pouvoir
pour+peut: pour pouvoir
doit: etre force de, etre forcee de
doit+se: devoir se
quoi: qui perd quoi, que est ce qui nous arrive, il nous arrive quoi, que nous arrive t il, que est ce qui change,
 que est ce que ca change, ca change quoi, ca me fait quoi, que est ce que ca me apporte, ca me apporte quoi,
 ca implique quoi, que est ce que ca implique, comment procede t on, comment on procede, que leur arrive t il,
 il leur arrive quoi, quels sont les effets, quels effets, quels avantages, quels sont mes avantages,
 que est ce que je y gagne, je y gagne quoi, ce que je subis, je subis quoi, que est ce que je subis, que en est il,
 comment on resout ca, que est ce que on en fait, on en fait quoi, que fait le coeur, ca fait quoi du coup,
 quelles sont les consequences pour nous 2
quoi+perdre: que est ce que je perds, je perds quoi, que perd on, on perd quoi, que est ce que on perd, que perds je
quoi+devenir: que est ce que il devient, que est ce que elle devient
combien: a partir de combien
quoi+poser: ou est ce que on la met, ou la met on, on la met ou

[labels]
acte: acte, act
percee: percee, niveau de percee, breakthrough, niveau
tour: tour, round, tour de jeu
force: force, for, str, strength, force de base, for de base, force imprimee, for imprimee, force non augmentee,
 for non augmentee, de base, point de force, point de for, force totale, for totale, str de base, base, force base,
 force brute, for brute, puissance, valeur de for, valeur de force, force a la base
force+a: force a
force+de: force de
prise: prise, claim, valeur de prise
cout: cout, cout imprime, prix, tarif, prix imprime, cout de base, prix de base, cout normal, prix normal, plein tarif,
 plein pot, cout total, prix total

[nouns]
coeur: coeur, coeur de l hiver, coeur de lhiver, coeur de hiver, cdh, heart, heart of winter, hiver lui meme, l ennemi
creature: creature, creature de l hiver, creature de lhiver, creature du coeur, bestiole, streum, monstre, crea, mob,
 carte face cachee, cartes faces cachees, revenant du coeur
marcheur: autre, marcheur blanc, white walker, marcheur
les-autres: les autres, the others
plot: complot les autres, plot les autres, complot des autres, plot the others, complot the others, les autres en plot,
 les autres en complot, les autres comme complot, complot autres, plot autres, plot others
complot: complot, plot, carte complot, carte de complot
revenant: revenant, wight, zombie, mort vivant, personnage revenant, perso revenant
sauvageon: sauvageon, sauvageonne, wildling, personnage sauvageon, perso sauvageon
garde: garde de nuit, garde de la nuit, gdn, frere noir, night se watch, nights watch, personnage garde de nuit,
 perso garde de nuit
perso: personnage, perso, chevalier, seigneur, mestre, lord, dame, lady, soldat, intrigant, bonhomme, character, armee,
 archer, allie, ecuyer, mercenaire, heros, champion, guerrier, roi, reine, pretre, banneret, capitaine, septon, septa,
 conseiller, noble, prince, princesse, garde royal, espion, forgeron, combattant, bonshommes, troupe, survivant,
 survivante
mort: mort, morts, mourant, cadavre, perte
attaquant: attaquant, participant, assaillant
defenseur: defenseur, bloqueur, defenseurs possibles
soutien: soutien, souteneur, renfort, celui qui me soutient, celui qui me soutenait, partenaire, coequipier
defense: defense
pouvoirs: pouvoir, power, point de pouvoir, jeton de pouvoir, jeton pouvoir, marqueur de pouvoir, marqueur pouvoir
hiver: hiver, marqueur hiver, jeton hiver, pion hiver, token hiver, marqueur de hiver, compteur hiver, winter,
 jeton de hiver, winter token
repousse: repousse, repousses, marqueur repousse, jeton repousse, pion repousse, token repousse, marqueur de repousse
breche: breche, marqueur breche, jeton breche, marqueur de breche, pion breche, breach
marqueur: marqueur, jeton, pion, token, compteur
or: or, gold, po, piece de or, piece, sou, thune, argent, budget, dragon de or
revenu: revenu, income, source de revenu, source de or
reduction: reduction, reduc, remise, ristourne, rabais
malus: malus, taxe, surcout, supplement, penalite de or, penalite
bonus: bonus, boost, buff, modificateur, avantage, bonus actif, bonus de force, bonus de for
partie: partie, game, match, partie jouee
victoire: victoire, win
defaite: defaite, echec
tournoi: tournoi, soiree
ronde: ronde, manche
table: table, multi, multijoueur
defi: defi, challenge, combat
maison: maison, house, faction, carte maison, carte de maison
pile: pile des morts, pile de morts, dead pile, deadpile, cimetiere, pile, morgue
mon+pile: mes morts
lieu: lieu, location
carte: carte
point: point
titre: titre
gardien: gardien, gardien du nord, gardienne, gardienne du nord, warden, titre de gardien, titre de gardien du nord
victime: victime, victime du nord, titre de victime, titre de victime du nord
trait: trait, trait particulier, trait special, autre trait
texte: texte, capacite, mot cle, affiliation, keyword
tueur: tueur, tueuse, deadly, mot cle tueur
renom: renom, renown, mot cle renom
icone: icone, icon
sauvegarde: sauvegarde, duplicate, dupe, doublon
exemplaire: exemplaire, copie, autre exemplaire, autre copie
attachement: attachement, attachment, epee, armure, equipement
effet: effet, evenement, event, effet de carte, reponse
main: main
deck: deck, paquet, bibliotheque
cible: cible
seuil: seuil, test, test de mort, calcul, comparaison
decembre: decembre, novembre, noel
janvier: janvier
fevrier: fevrier
mars: mars
printemps: avril, mai, juin, juillet
jeu: jeu
creature+mise-en-place: carte de mise en place, carte de la mise en place, carte de setup, carte du setup
des+hiver: tas de marqueurs hiver

[others]
campagne: campagne, l hiver pour de bon
mise-en-place: mise en place, setup, set up, installation, de depart, au depart, debut de partie, debut de la partie,
 initial, mises en place, du depart, du debut, de origine, initiaux, initiale, de entree de jeu, au setup
recrutement: recrutement, marshalling, marshaling, marshall, phase de recrutement, phase recrutement
phase-defi: phase de defi, phase des defis, phase defi, challenge phase, en defi, pendant les defis, pour les defis,
 phase de challenge, aux defis, lors des defis, durant les defis, en challenge
phase-complot: phase de complot, phase complot, plot phase, phase de plot, phase des complots
phase-pioche: phase de pioche
hegemonie: hegemonie, dominance, domination, domi, hege, phase de hegemonie, phase de dominance, phase de domination
redressement: redressement, phase de redressement, standing, standing phase
phase: phase
ce-tour: ce tour, ce tour ci, du tour, ce meme tour, ce round, ce tour la, dans le tour, de ce tour
temps: temps, limite de temps, temps reglementaire, temps imparti, time, fin du temps, gong, chrono, fin de ronde,
 fin de la ronde, temps limite, timeout, time out, timer, temps est ecoule, temps ecoule, chrono sonne, gong sonne,
 temps se ecoule, temps se arrete, temps se acheve, fin du chrono, coup de sifflet, fin du timer, fin du time,
 fin de temps, temps additionnel, sonnerie, time appele, temps appele, temps de la ronde est ecoule, temps de la ronde
militaire: militaire, mili, military
intrigue: intrigue
de-pouvoir: icone pouvoir, icone de pouvoir
defi+de-pouvoir: defi de pouvoir, defi pouvoir, defi power, challenge power, power challenge, challenge de pouvoir
en-attaque: en attaque, a l attaque, a l assaut, en attaquant, en l attaquant
sans-opposition: sans opposition, unopposed, non oppose, sans defense, sans defendre, sans defenseur, sans bloquer,
 sans aucune opposition, sans aucun defenseur, non defendu, sans aucune defense, sans me defendre, sans oppo,
 non defendue, sans resistance, sans que je defende, non bloquee
opposition: opposition
compris: bonus compris, bonus inclus, tous bonus inclus, tous bonus compris, tout compris, avec le bonus,
 avec les bonus, avec leurs bonus, avec leur bonus, avec bonus, tout inclus, tous bonus comptes, bonus comptes,
 avec ses bonus, bonus y compris, bonus deja comptes, bonus deja inclus, en comptant les bonus, en comptant le bonus,
 tous bonus confondus, bonus du complot compris
avec-lui: avec lui, lui compris, lui inclus, en le comptant, nouveau venu compris, avec elle, en comptant le nouveau
marquee: repoussee, repoussees, marquee, marquees, marquee repousse, marquees repousse
debout: debout, standing up
vide: vide, a sec, vierge
neutre: neutre
hors-maison: hors maison, out of house, de une autre maison
autre+maison: autre maison, autre faction, maison differente, nouvelle maison
autre+perso: autre perso, autre personnage
autre+creature: autre creature
autre+complot: autre complot, autre plot, complot different, complot tout a fait different
autre+revenu: autre revenu, autre source de revenu
autre+titre: autre titre
autre+defi: autre defi
autre+pouvoirs: autre pouvoir
autre+carte: autre carte
autre+bonus: autre bonus
autre+reduction: autre reduction
stark: stark
lannister: lannister, lanni
baratheon: baratheon, bara
targaryen: targaryen, targ
greyjoy: greyjoy
martell: martell
le-nord: le nord, trait le nord, trait nord, the north
ailleurs: port real, dorne, iles de fer, terres de l ouest, essos
unique: perso unique, personnage unique
maudit: maudite, doomed, carte maudite
duel: duel, en duel, 1 v 1, 1 contre 1, tete a tete, un contre un
tous-deux: tous les 2, toutes les 2, tous 2, des 2 cotes, de chaque cote, l un comme l autre, ni l un ni l autre,
 a nous 2, de nous 2, chacun de nous, nous 2
partout: partout, nulle part
hasard: au sort, au hasard, hasard, tirage au sort, pile ou face, aleatoire, aleatoirement, au de
classement: classement, du classement
actif: joueur actif
double: double
a+acte-4: au retour du printemps
acte-4: retour du printemps

[outside]
hors-livre: minute, appariement, match nul, banni, bannie, extension, inscription, initiative imprimee, promo, roman,
 spectateur
"""
