"""The words of Magic that every topic uses."""

WORDS = """
[free]
planechase: planechase
magic: magic, mtg, a magic, magic the gathering
adversaire: frangin, frangine, beau frere, coloc, partenaire de jeu, gamin, nana, meuf, gus, papa, maman, femme, mari,
 compagne, le type en face, ce type
etre: serons, seront, serai, sera, serais
adversaire+qui: le type qui
ensuite: qui suit
quoi+tous+devenir: que est ce que tout ca devient, que devient tout ca
en+limite: 1e draft, mon 1e draft
des: quelques uns, quelques unes

[things]
creature: creature, crea, bete, bestiole, thon, monstre, ange, dragon, gobelin, elfe, zombie, soldat, chevalier, ours,
 archer, araignee, oiseau, vampire, geant, loup, demon, golem, squelette, esprit, humain, guerrier, sorcier, dinosaure,
 dino, hydre, guivre, chat, rat, serpent, elemental, ondin, fee, mammouth, elephant, rhino, sphinx, drakon, griffon,
 insecte, saprobionte, troll, ogre, assassin, clerc, druide, lion, sanglier, pegase, phenix, mage, dork, zozo, bonhomme,
 moustique, papillon, abeille, crapaud, grenouille, requin, baleine, pieuvre, poisson, belier, taureau, cheval, chevre,
 sorciere, pretre, pretresse, voleur, pillard, sentinelle, champion, robot, automate, ent, arbre, plante, champignon,
 limon, vase, ombre, liche, momie, djinn, efrit, yeti, cyclope, gnome, lutin, farfadet, sirene, harpie, gorgone,
 chimere, manticore, hippogriffe, hibou, renard, lapin, souris, raton, panthere, ourson, beater, finisher, bombe
permanent: permanent
carte: carte
sort: sort, spell, drain, sort de drain, pump spell, tour de combat, sort de neutralisation
ephemere: ephemere, instant, eph, ephe, trick de combat, combat trick
rituel: rituel, sorcery
artefact: artefact, artifact, arto, caillou, caillou a mana, mana rock
enchantement: enchantement, enchant
aura: aura
equipement: equipement, epee, equipo, bottes, armure, hache, marteau
vehicule: vehicule
planeswalker: planeswalker, walker, pw, arpenteur
bataille: bataille, siege
saga: saga
terrain: terrain, land
jeton: jeton, token
commandant: commandant, general, commandeur, cmdr
contresort: contresort, contre sort, counterspell, counter
capacite: capacite, capa, ability, aptitude
trigger: trigger, capacite declenchee, capa declenchee, declenchement, effet declenche, trig
effet: effet
attaquant: attaquant, attaquante
bloqueur: bloqueur, bloqueuse, bloquant, blocker

plaine: plaine
ile: ile
marais: marais
montagne: montagne
foret: foret
copie: copie, clone

[qualities]
vol: vol, volant, vole, volent, flying, fly, flyer
portee: portee, reach
pietinement: pietinement, trample, pietine, pietineur, pietinant
celerite: celerite, haste
vigilance: vigilance, vigilant
initiative: initiative, first strike, init, fs
double-initiative: double initiative, double strike, double init, doublestrike
contact-mortel: contact mortel, deathtouch, death touch, touche mortelle, toucher mortel, dt
lien-de-vie: lien de vie, lifelink, life link
menace: menace
defenseur: defenseur, defender
indestructible: indestructible, indestructibilite, indes
defense-talismanique: defense talismanique, hexproof, antimalefice
linceul: linceul, shroud
parade: parade, ward
flash: flash
infection: infection, infect
toxique: toxique, toxic
prouesse: prouesse, prowess
imblocable: imblocable, inbloquable, imbloquable, unblockable
legendaire: legendaire, legende, legendary
mal-d-invocation: mal de invocation, mal de invoc, summoning sickness, summoning sick, mal de l invocation
vanille: vanille, vanilla, sans capacite, sans aucune capacite, sans mot cle, sans rien, sans capa,
 sans rien de special, sans capacite particuliere, sans capacite speciale, sans aucun mot cle, rien de special,
 sans texte
au-sol: au sol, terrestre
blanc: blanc, blanche
bleu: bleu
noir: noir
rouge: rouge
vert: vert
incolore: incolore
multicolore: multicolore, dore
protection: protection, pro, prot
pro-blanc: protection contre le blanc, protection contre blanc, protection du blanc, protection blanc, pro blanc,
 pro white
pro-bleu: protection contre le bleu, protection contre bleu, protection du bleu, protection bleu, pro bleu, pro blue
pro-noir: protection contre le noir, protection contre noir, protection du noir, protection noir, pro noir, pro black
pro-rouge: protection contre le rouge, protection contre rouge, protection du rouge, protection rouge, pro rouge,
 pro red
pro-vert: protection contre le vert, protection contre vert, protection du vert, protection vert, pro vert, pro green
pro-artefacts: protection contre les artefacts, pro artefact
pro-creatures: protection contre les creatures, pro creature
pro-tout: protection contre tout, pro tout

[actions]
attaquer: attaquer, attaque, swinguer, swing, declarer attaquant, declarer attaquante, partir a l attaque
bloquer: bloquer, blocage, block, bloc, chumper, chump, chump bloquer, chump block, intercepter
infliger: infliger, blesser, coller, frapper, amocher, egratigner, abimer
subir: subir, encaisser, se prendre, me prendre, se manger, me manger
prendre: prendre
recevoir: recevoir
mourir: mourir, crever, y passer, y rester, dead, succomber, perir, clamser
survivre: survivre, en vie, vivant, se en sortir, se en tirer, me en sortir, me en tirer, rester en vie, tenir le coup,
 ressortir vivant, en ressort vivant, en ressortir, se en sort vivant, se en tire vivant, rentrer a la maison vivant,
 rentre a la maison, sortir vivant, rester vivant, toujours en vie, encore en vie
tuer: tuer, buter, achever, abattre, kill
detruire: detruire, destruction, detruisez, casser, peter
exiler: exiler
sacrifier: sacrifier, sacrifice, sac, sacri
engager: engager, taper, tapper, tap, tapped, engagement
degager: degager, detaper, detapper, untap, untapped
cibler: cibler, viser, target, prendre pour cible
resoudre: resoudre, resolution
declencher: declencher, triggerer, proc
contrecarrer: contrecarrer, contrer, contree, contrees
arriver: arriver, arrivee, entrer, debarquer
quitter: quitter
partir: partir, se en aller
disparaitre: disparaitre, cesser de exister
revenir: revenir, retour, retourner
renvoyer: renvoyer, renvoi, bounce, bouncer
rester: rester, demeurer
garder: garder, conserver, keep
gagner: gagner, regagner, remporter, gain
perdre: perdre, perte, defaite
eliminer: eliminer, elimination
mettre: mettre, placer, remettre
envoyer: envoyer
donner: donner, conferer, filer
enlever: enlever, retirer, oter
tomber: tomber, descendre, chuter, retomber
monter: monter, remonter, augmenter, grimper
finir: finir, terminer
commencer: commencer, debuter, demarrer
compter: compter
couter: couter, coute, coutent, cout, coutant
valoir: valoir
marcher: marcher, fonctionner, se appliquer, faire effet, agir
empecher: empecher
proteger: proteger, sauver, sauve, sauves
eviter: eviter, echapper, esquiver
changer: changer, changement, modifier
annuler: annuler
creer: creer, pondre, fabriquer, faire apparaitre
produire: produire, generer
ajouter: ajouter, rajouter
appartenir: appartenir
porter: porter, porte, portent
equiper: equiper, equip, equipe
enchanter: enchanter
attacher: attacher
booster: booster, boost, pump, buff, bonus
dire: dire, indiquer, stipuler, preciser, ecrit, mentionner, croire, jurer, penser, assurer, maintenir que
demander: demander
reveler: reveler, montrer, devoiler
voler: volee, volees, voler, piquer, chiper, prendre le controle
avoir+voler: avoir vole
me+voler: me vole
lui+voler: lui vole

arreter: arreter, stopper, cesser
servir: servir
rendre: rendre
transformer: transformer
ramener: ramener, reanimer
sortir: sortir
continuer: continuer
attendre: attendre
sauter: sauter
aider: aider
devenir: redevenir, redevient
infliger+de-nouveau: retaper, retoucher, reinfliger
je+cela+tuer: je l emporte avec moi dans la tombe, je l emporte dans la tombe, je l emporte avec moi,
 je l emmene avec moi, je l entraine dans la tombe
epargner: epargne, epargnee, epargnes, epargnees
inclure: caler, intercaler, caser
etre+eliminer: se faire sortir, se fait sortir, se est fait sortir
elle+survivre: elle est toujours la, elle est encore la, est elle toujours la, est elle encore la
creature+survivre: creature est toujours la, creature est encore la
elle+mourir: elle claque, elle grille, elle crame, elle saute
effacer: repart de 0, repartent de 0, repart a 0, repart il de 0, repartent ils de 0, repart elle de 0
diriger: diriger

[deeds]
lancer: lancer, caster, cast, invoquer, lancement, lacher, degainer
lancer+de-nouveau: relancer, recaster
jouer: jouer, poser, pose
jouer+de-nouveau: rejouer, reposer
activer: activer, activation
utiliser: utiliser, se servir de, me servir de, claquer
controler: controler
payer: payer, paiement, depenser, casquer, regler, repayer
piocher: piocher, pioche, draw
defausser: defausser, defausse, discard
meuler: meuler, mill, meule
repondre: repondre, reponse, reagir
choisir: choisir, choix, decider
declarer: declarer, declaration, annoncer
conceder: conceder, concession, abandonner, scoop, scooper
regarder: regarder, consulter, voir
chercher: chercher
melanger: melanger, remelanger
recuperer: recuperer, reprendre, choper, chope, gratter
cacher: planquer

[nouns]
pv: pv, pdv, point de vie, vie, hp, life
blessure: blessure, degat, dommage, dmg, point de degat, point de blessure, point de dommage
point: point
marqueur: marqueur, compteur
poison: poison, marqueur poison, marqueur de poison, compteur poison, point de poison
mana: mana
couleur: couleur
tour: tour
partie: partie, game, rencontre
deck: deck, paquet
main: main
bibliotheque: bibliotheque, bibli, biblio, library
cimetiere: cimetiere, grave, graveyard, cim
exil: exil
champ-de-bataille: champ de bataille, board, en jeu, sur la table, sur table, sur le champ de bataille, cdb, battlefield
zone-de-commandement: zone de commandement, command zone, cz, zone de commande
pile: la pile, stack
combat: combat, phase de combat
phase: phase, etape
priorite: priorite, prio
proprietaire: proprietaire, proprio
controleur: controleur
nom: nom
texte: texte, texte de regle
regle: regle
exemplaire: exemplaire
fin: fin
debut: debut
source: source

table: table
symbole: symbole
type: type
zone: zone
ordre: ordre
reserve: reserve
symbole-t: {t}
symbole-q: {q}
principale: phase principale, main phase, principale, phase principal
premiere-principale: 1e phase principale, phase principale 1, main phase 1, 1e main phase, en main 1, ma main 1,
 phase principale precombat, phase principale de avant combat, mp 1
seconde-principale: 2e phase principale, phase principale 2, main phase 2, 2e main phase, en main 2, ma main 2,
 phase principale postcombat, phase principale de apres combat, mp 2, 2e main
entretien: entretien, upkeep, etape de entretien, phase de entretien
etape-de-degagement: degagement, etape de degagement, phase de degagement, untap step
etape-de-pioche: etape de pioche, phase de pioche, draw step
etape-de-fin: etape de fin, phase de fin, end step, eot
nettoyage: nettoyage, etape de nettoyage, phase de nettoyage, cleanup
caracteristique: stats, caracteristique

[labels]
force: force
endurance: endurance, endu, toughness
loyaute: loyaute, marqueur de loyaute, marqueur loyaute, point de loyaute, loyalty
x: x

[others]
vous: vous, votre, vos
actif: actif
mono: mono
ce-tour: ce tour, ce tour ci, ce tour la, dans le meme tour, le meme tour, ce meme tour, dans le tour, de ce tour
tour-precedent: tour precedent, tour de avant, tour dernier, dernier tour, tour passe
tour-suivant: tour suivant, prochain tour, tour de apres, tour prochain, tour qui suit, tour qui vient
fin-du-tour: jusqu a la fin du tour, jusqu a la fin de ce tour, jusqu en fin de tour, until end of turn, ueot
en-reponse: en reponse, en reaction
vide: vide
de-base: de base, basique, a la base, imprime
duel: duel, en duel, 1 contre 1, un contre un, 1 v 1, face a face
multijoueur: multijoueur, multi, chacun pour soi, ffa, free for all
commander: commander, edh
construit: construit, modern, legacy, pioneer, vintage, pauper, en standard
limite: limite, draft, scelle
brawl: brawl
troll-a-deux-tetes: troll a 2 tetes, 2 hg, two headed giant, geant a 2 tetes
tournoi: tournoi, fnm
tous-les-deux: toutes 2, l une et l autre, l un comme l autre, l une comme l autre

[free]
joueur: joueur defenseur, joueur en defense
sur+joueur: dans la face, en pleine face, dans la tete, dans la tronche, dans les dents, a la tete, sur sa tete,
 sur la tete, sur sa face
seulement: pile
seulement+a: pile a

il+rester+champ-de-bataille: il reste en jeu, il reste sur la table, il reste sur le champ de bataille

[outside]
format: banni, bannie, ban, banlist, bannir, bracket, restreinte, rotation, power level

[grammar]
pas: nulle part
"""
