"""The words of combat, and of the keywords that bear on it."""

WORDS = """
[things]
creature: faucon, scorpion, dieu, drake, mur, aigle, corbeau, chauve souris, tigre, chien, molosse, tortue, kraken,
 leviathan, colosse, titan, minotaure, centaure, gorille, singe, crocodile, basilic, goule, spectre, fantome, ninja,
 pirate, samourai, moine, paladin, eclaireur, barbare, berserker, orque, nain, sylvin, wurm, thopter, mecanoptere,
 gargouille, seigneur, lord, ecureuil, cerf, licorne, baloth, fatty, tank, bestiau, bebete, streum, tueur
bloqueur: chump bloqueur, chump blocker, chumpeur
attaquant: assaillant, attacker
pilote: equipage, conducteur

[qualities]
vigilance: vigi
pietinement: trampler, trampleur, trampleuse, pietineuse, pietiner, tramp
imblocable: inblocable
vanille: sans evasion, tout bete, toute bete, sans effet, sans capacite de evasion, sans rien de autre,
 sans rien de particulier
vanille: sans autre capacite, sans autre mot cle, sans autre capa
mal-d-invocation: mal des invocations, malade de invocation, summon sick

[actions]
attaquer: aller a l attaque, envoyer a l attaque, passer a l attaque, lancer a l attaque, partir au combat,
 envoyer au combat, aller au combat, foncer, foncer dessus, taper dessus, assaillir, assaut
attaquer+de-nouveau: reattaquer
bloquer: se interposer, me interposer, interposer, faire barrage, defendre, declarer bloqueur, declarer bloqueuse,
 declarer comme bloqueur, declarer comme bloqueuse, mettre en bloc, mettre en blocage, chumpe, parer
bloquer+a-plusieurs: gang block, gang bloquer, multi bloquer, blocage multiple
bloquer+en-double: double bloquer, double bloc, double blocage, double block
bloquer+en-triple: triple bloquer, triple bloc, triple blocage, triple block
deborder: deborder, traverser, passer a travers, passer au travers, transpercer, passer dessus
toucher: toucher, ecraser, cogner, connecter
infliger+de-nouveau: refrapper
passer+de-nouveau: repasser
riposter: riposter, riposte, rendre les coups, rendre le coup, repliquer, frapper en retour
subir: manger, deguster, bouffer, tanker
absorber: absorber, eponger
laisser: laisser
rapporter: rapporter
marquer: marquer
tuer: degommer, venir a bout, flinguer, dezinguer, terrasser, emporter, one shot, oneshot, occire
survivre: se en sort, me en sors, se en sortent, se en sortira, resister, tenir le choc, encaisser le coup,
 sauver sa peau, se en sortir vivant, rester debout
entretuer: se entretuer, se entre tuer, double ko, trade, trader, se tuer mutuellement, se detruire mutuellement
affronter: affronter, se affronter, se rencontrer, se croiser, se heurter
opposer: opposer
en+bloquer: en bloquant
en+attaquer: en attaquant
se-battre: se battre, fight, fighter, faire fight, faire se battre, faire battre
repartir: repartir, repartition, repartit, repartis, reparti, repartie, reparties, partager, diviser, distribuer,
 dispatcher, splitter, ventiler
assigner: assigner, attribuer, assignation, attribution, affecter
bouger: bouger
tenir: tient, tiennent, tiens
repartir: comment repartir, comment partager
animer: animer, animation
piloter: piloter, pilotage, crew, crewer
regenerer: regenerer, regenerescence, regeneration, regen, regenere, regeneree, regenerate, bouclier de regeneration,
 bouclier de regen
prevenir: prevenir, prevention, previens, previent, prevenu, prevenue, prevenues, prevenus, bouclier de prevention
cumuler: cumuler, se cumuler, cumulable, se additionner, stacker, se stacker, doubler
lancer+flash: flasher

[grammar]
ignorer: je ne vois pas, je vois pas, je ne arrive pas a lire, je arrive pas a lire, je ne ai pas lu, je ai pas lu,
 je ne ai pas vu, je ai pas vu
quoi: comment ca se regle, ca se regle comment, comment se resout, comment se solde, ca se solde comment

[deeds]
choisir: choisir comment, decider comment, decider de comment

[nouns]
mot-cle: mot cle, mots cles, keyword
coup: coup, salve
protecteur: protecteur, protectrice
excedent: excedent, surplus, exces, le reste, trop plein
bouclier: bouclier

[labels]
defense: defense, marqueur de defense, point de defense

[others]
devant: devant
letal: letal, lethal, letale, mortel, mortelle, fatal
indemne: indemne, intact, en pleine forme, pas blesse, non blesse, sans blessure marquee
sans-dommage: sans une egratignure, sans egratignure, sans une seule egratignure
pire: au pire, dans le pire des cas
pret: pret, prete
present: present, presente, sur place, en place
longtemps: longtemps, un moment, un bail, belle lurette, des lustres, un bon moment
a-l-instant: a l instant, fraichement, tout frais, toute fraiche
si-possible: si possible, si elle le peut, si il le peut, quand elle le peut, quand il le peut, si elle peut
en-defense: en defense, en position de defense
a-plusieurs: a plusieurs
en-double: en double
en-triple: en triple
quelque-chose: quelque chose
de-quoi: ce que il faut

[free]
etre: seraient, serait
sur+joueur: dans sa tete, dans sa face, dans sa tronche, dans ses dents, dans sa gueule, dans la gueule, en pleine tete,
 en pleine poire
joueur: joueur attaque, joueur qui defend
que: ce que il reste de
"""
