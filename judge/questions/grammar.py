"""The French that every game shares. The reader's grammar relies on the concepts of `[free]` and `[grammar]`."""

WORDS = """
[free]
je: je
il: il
elle: elle, celle ci, celle la, cette derniere, elle meme
ils: ils, elles, ceux ci, celles ci
on: on, nous
moi: moi, moi meme
me: me
lui: lui, eux, lui meme
se: se
ca: ca, cela, ceci
cela: celui ci, celui la, ce dernier
en: en
ne: ne
le: le, la, les, l
un: un, une, l un, l une
des: des, quelques, plein de, pas mal de, un tas de, quelques un
du: du
mon: mon, ma, mes
son: son, sa, ses, leur, leurs
ce: ce, cet, cette, ces, notre, nos
mien: le mien, la mienne, les miens, les miennes
sien: le sien, la sienne, les siens, les siennes
a+mien: au mien
a+sien: au sien
de+mien: du mien, des miens, des miennes
de+sien: du sien, des siens, des siennes
celui: celui, celle, ceux, celles
adversaire: adversaire, oppo, adv, opposant, opponent, pote, copain, copine, ami, amie, voisin, voisine, collegue,
 frere, soeur, fils, cousin, rival, mec en face, gars en face, joueur en face, type en face, mec, gars, joueur adverse,
 autre joueur, camarade
un+adversaire: quelqu un de autre
un+joueur: quelqu un
joueur: joueur, joueuse
adverse: adverse, de en face, en face, ennemi
de: de
a: a, au, aux
dans: dans, dedans
sur: sur, vers
pour: pour, afin de, histoire de
par: par
avec: avec, grace a, via, a l aide de, dote de, muni de
chez: chez, cote, du cote de
chez+moi: de mon cote
chez+lui: de son cote
pendant: pendant, durant, lors de, au cours de, au moment de, en plein, en pleine, au milieu de, en cours de
depuis: depuis, a partir de
contre: contre, face a
comme: comme, en tant que
etre: etre, se trouver, se retrouver
avoir: avoir, posseder, disposer de, detenir, as
faire: faire, effectuer
aller: aller
vouloir: vouloir, souhaiter, aimerais, aimerait, essayer de, tenter de, avoir envie de, envisager de,
  esperer, proposer de, compter bien
venir-de: venir de, venir juste de, venir tout juste de, venir a peine de
et: et, ainsi que, &
mais: mais, pourtant, cependant, par contre, en revanche, sauf que, toutefois
puis: puis, et puis, et ensuite, apres quoi, et apres
donc: donc, si bien que, ce qui fait que
si: si, meme si, au cas ou, dans le cas ou, a supposer que
quand+le: une fois le, une fois la, une fois les, une fois l
quand+son: une fois son, une fois sa, une fois ses
quand+mon: une fois mon, une fois ma, une fois mes
quand: quand, lorsque, lorsqu, des que, une fois que, au moment ou, tant que, la ou, le temps que
car: car, parce que, puisque, puisqu, vu que, etant donne que, sachant que, sous pretexte que, du moment que
alors-que: alors que, tandis que, pendant que, bien que
qui: qui
que: que, dont, ce que
est-ce: est ce que, est ce
deja: deja
encore: encore, toujours, tout le temps, en permanence, systematiquement, dans tous les cas
seulement: seulement, uniquement, juste, rien que, a peine, en tout et pour tout
quand-meme: quand meme, malgre tout, tout de meme, neanmoins, malgre ca, pour autant
la-bas: la bas
aussi: aussi, egalement, a son tour aussi
ensuite: ensuite, apres ca, par la suite, apres cela, derriere ca
tout-de-suite: tout de suite, immediatement, direct, directement, aussitot, dans la foulee, de suite, sur le champ,
 instantanement, de emblee, illico
total: en tout, au total, total, totale, cumule, en cumule, en cumul, tout compris, au final, en additionnant
seul: seul, seule, unique, tout seul, toute seule
propre: propre
je+avoir: il me reste, il me restait, il me restera, me reste, me restera, il me en reste, me en reste, me reste t il,
 me reste il
il+avoir: il lui reste, il lui restait, il lui restera, lui reste, lui restera, il lui en reste, lui reste t il
je+avoir+seulement: il ne me reste que, il ne me reste plus que, il me reste que, il me reste plus que, me reste que,
 me reste plus que
il+avoir+seulement: il ne lui reste que, il ne lui reste plus que, il lui reste que, il lui reste plus que
je+ne+avoir: il ne me reste
il+ne+avoir: il ne lui reste
ca+avoir: il y a, il y avoir, y a, y a t il, y avoir, il existe, existe t il, il reste, y a il
ca+en+avoir: il y en a, y en a, il y en avoir, il en reste
ca+ne+avoir: il ne y a, il ne y avoir, il ne y en a, il ne reste
ca+etre: ce est, ce etait, ce sont, ce sera, ce serait, il se agit de
ca+ne+etre: ce ne est, ce ne sont, ce ne etait
avoir+deja+des: avoir deja pas mal de

[grammar]
pas: pas, nullement, pas du tout, meme pas, pas non plus
jamais: jamais
sans: sans, sans que, depourvu de, sans aucun, sans aucune, sans le moindre, sans la moindre
non: non
ni: ni
aucun: aucun, aucune, pas un seul, pas une seule, pas le moindre, pas la moindre
rien: rien, que dalle, rien du tout
personne: personne
ou: ou, ou bien, ou alors
plus: plus, davantage
moins: moins
autant: autant
peut: pouvoir, le droit, droit, avoir le droit, avoir droit, autorise, permis, legal, legalement, licite, possible,
 la possibilite, moyen de, capable de, en mesure de, faisable, valide, valable, reglementaire, reglo, legit, admis,
 accepte, conforme, tolere, libre de, envisageable, dans les regles, dans les clous, permettre
ca+passer+par: ca passe par
ca+passer+combien: ca passe combien, ca passe de combien
ca+peut: ce est bon, ca passe, ca se fait, ca le fait, ce est ok, ce est jouable
doit: automatiquement, de office, devoir, falloir, il faut, faut, faut il, il faudra, il faudrait, faudra, il fallait,
 oblige, obligee, obliger, obligatoire, obligatoirement, forcement, tenu de, forcee, contraint, necessaire, besoin de,
 avoir besoin de, cense, exiger, imposer, requis, l obligation de, imperativement
je+doit: suis je force, je suis force, il me faut, me faut il, me faut, il me faudra, il me en faut
il+doit: il est force, est il force, il lui faut, lui faut il, lui faut
doit+en: il en faut, en faut il
interdit: interdit, interdire, illegal, impossible, defendu de, prohibe, invalide, incapable de
facultatif: facultatif, optionnel, optionnelle
refuser: refuser, se abstenir, me abstenir, renoncer, se dispenser, me dispenser
combien: combien, quel nombre, quelle quantite
quel: que est ce que, quel, quelle, quels, quelles, ce est quoi, quoi, que est ce que ce est, que est ce que ce est que
quoi: que se passe t il, que se passe il, que se passe, que est ce qui se passe, que est ce que il se passe,
 il se passe quoi, se passe quoi, ca se passe comment, comment ca se passe, ca donne quoi, que est ce que ca donne,
 que arrive t il, que est ce qui arrive, il arrive quoi, ca fait quoi, que est ce que ca fait, on fait quoi,
 que fait on, que est ce que on fait, on fait comment, comment on fait, comment fait on, je fais quoi, que faire,
 que dois je faire, que est ce que je fais, resultat, quel est le resultat, ce est quoi le resultat, quel resultat,
 bilan, quel est le bilan, quel bilan, ca finit comment, comment ca finit, ca se termine comment, verdict,
 comment ca se termine, comment ca se resout, ca se resout comment, quelle est l issue, quelle issue, consequence,
 quelles consequences, quelles sont les consequences, quelle est la consequence, que advient il, ce qui se passe,
 ce que il se passe, ce que ca donne, que va t il se passer, il va se passer quoi, ca se deroule comment,
 comment ca se deroule, comment se passe, comment se termine, comment se deroule, comment finit, que donne, donne quoi,
 se passe comment, se termine comment, finit comment, et maintenant quoi, quelle est la suite, comment se conclut,
 que obtient on
quoi+a+me: il me arrive quoi, que me arrive t il, que est ce qui me arrive
quoi+lui: il lui arrive quoi, que lui arrive t il, que est ce qui lui arrive
quoi+devenir: devenir quoi, que devenir, que est ce que devenir
lequel: lequel, laquelle, lesquels, lesquelles, qui est ce qui, ce est qui
comment: comment
pourquoi: pourquoi
expliquer: comment marcher, comment fonctionner, comment ca marche, comment ca fonctionne, ca marche comment,
 ca fonctionne comment, marcher comment, fonctionner comment, expliquer, explication, que signifie, signifie quoi,
 que veut dire, veut dire quoi, que est ce que veut dire, definition, a quoi sert, sert a quoi, en quoi consiste
ignorer: je ne sais plus, je sais plus, je ne sais pas, je sais pas, sais plus, sais pas, on ne sait plus, on sait plus,
 on ne sait pas, on sait pas, je ne me souviens plus, je me souviens plus, je ne me souviens pas, je me souviens pas,
 je ne me rappelle plus, je me rappelle plus, je ne me rappelle pas, je me rappelle pas, je ai oublie, on a oublie,
 je ignore, aucune idee, jsp, je ne connais pas, je connais pas, je ne suis pas sur, je suis pas sur,
 je ne suis plus sur, je ne ai pas note, je ai pas note, on ne a pas note, on a pas note, je ai perdu le compte,
 on a perdu le compte, je ne ai pas compte, je ai pas compte, impossible de me souvenir, impossible de me rappeler,
 personne ne se rappelle, personne ne se souvient, personne ne sait, je ne ai pas verifie, je ai pas verifie,
 je ne sais pas encore
peut-etre: probablement, sans doute
je+intention: je comptais, je croyais, je pensais, je esperais, je prevoyais de, je avais prevu de, je visais, je ai cru
intention: comptait, croyait, pensait, esperait, avait prevu de

[nouns]
fois: fois, reprise
facon: facon, maniere

[others]
autre: autre
meme: meme, identique, pareil
nouveau: nouveau, nouvel, nouvelle
prochain: prochain, suivant, de apres, a venir
dernier: dernier
precedent: precedent, de avant, anterieur
tous: tout, tous, toute, toutes, l ensemble de, la totalite de, entier, en entier, integralement, entierement
tout-le-monde: tout le monde, tous les joueurs, toute la table, chaque joueur
chaque: chaque, chacun, chacune
plusieurs: plusieurs
different: different, distinct
avant: avant, avant que, avant de, auparavant, plus tot, au prealable, precedemment, tout a l heure
apres: apres, apres que, a la suite de, suite a, plus tard, a l issue de
maintenant: maintenant, actuellement, en ce moment, a ce moment, a ce moment la, a present, pour l instant,
 pour le moment, a ce stade
simultane: en meme temps, simultanement, simultane, de un coup, de un seul coup, a la fois, au meme moment, ensemble,
 du meme coup
de-nouveau: de nouveau, a nouveau, une nouvelle fois, encore une fois
supplementaire: supplementaire, de plus, en plus, additionnel, en rab, en supplement
en-moins: de moins, en moins
en-trop: de trop, en trop, trop
maximum: maximum, max, au maximum, au max, au plus, maximal, maxi, au mieux, tout au plus, le plus possible,
 si je optimise, en optimisant
minimum: minimum, mini, au minimum, minimal, min
au-moins: au moins
a-la-place: a la place, au lieu de, plutot que, plutot, a la place de
malgre: malgre, en depit de
sauf: sauf, hormis, excepte, a part, mis a part, hors, en dehors de
jusqu-a: jusqu a, jusqu au, jusque, jusqu a ce que, jusqu
entre: entre
parmi: parmi
sous: sous, dessous, en dessous, au dessous
dessus: dessus, au dessus, par dessus
normal: normal, normalement, classique, ordinaire, habituel, comme de habitude, de habitude, standard, par defaut
egal: egal, egalite, a egalite, egaler
libre: librement, comme je veux, comme il veut, comme on veut, au choix, a ma guise, a mon gre
n-importe: ne importe quel, ne importe quelle, ne importe lequel, ne importe laquelle, ne importe qui, ne importe ou
n-importe-quand: ne importe quand, a tout moment, a ne importe quel moment, quand je veux, quand on veut, quand il veut
rien-d-autre: rien de autre, et ce est tout, rien de plus
gratuit: gratuit, gratuitement, gratos, gratis, free
plusieurs+fois: pas mal de fois

[actions]
considerer: considerer
passer: passer
devenir: devenir
suffire: suffire, suffisant, assez, suffisamment

[outside]
prix: euro, €, $, dollar, revendre, se vendre, vendre, revente, cardmarket, argus, foil, booster, display, pas cher,
 trop cher, moins cher en boutique, acheter en ligne, ou acheter, ou trouver, en bon etat, cote actuelle
strategie: meilleur, vaut mieux, vaut il mieux, strategie, conseil, conseiller, recommander, meta, metagame, tier list,
 rentable, optimal, bonne idee, astuce, tactique
sanction: penalite, sanction, sanctionner, avertissement, warning, game loss, disqualifier, disqualification, triche,
 tricher, slow play, pendule, chrono
"""
