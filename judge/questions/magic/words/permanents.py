"""The words of permanents: legends, counters, attachments, zones, copies, morph and phasing."""

WORDS = """
[things]
creature: avatar, heros, gardien, horreur, slivoide
equipement: dague, lame, casque, cape, jambieres, arme, equipment
embleme: embleme, emblem
original: originale
removal: anti creature, antibete, anti bete, sort de retrait, sort de removal, sort de gestion
sort+de+blessure: sort de burn
wrath: wrath, board wipe, boardwipe, wipe, sweeper, mass removal, rase board
edit: edict, edit

[qualities]
face-cachee: face cache, faces cachees, face down, face contre table
face-visible: face visible, faces visibles, face up, face decouverte
hors-phase: hors phase, hors de phase, dephase, dephasee, dephases, dephasees, phased out, phase out
mue: mue, morph
megamue: megamue, megamorph
infection: fletrissure, wither
inciblable: inciblable
incontrecarrable: incontrecarrable, incontrable, uncounterable
pro-blanc: protege contre le blanc, protege du blanc, protection anti blanc, prot blanc, protection from white
pro-bleu: protege contre le bleu, protege du bleu, protection anti bleu, prot bleu, protection from blue
pro-noir: protege contre le noir, protege du noir, protection anti noir, prot noir, protection from black
pro-rouge: protege contre le rouge, protege du rouge, protection anti rouge, prot rouge, protection from red
pro-vert: protege contre le vert, protege du vert, protection anti vert, prot vert, protection from green

[actions]
blinker: flickerer, clignoter
dephaser: dephaser, dephasage, phasing
detacher: detacher, desequiper, decrocher
attacher: rattacher, accrocher, fixer
deplacer: deplacer, transferer
copier: copier, cloner, dupliquer
echanger: switch, switcher, inverser, intervertir, permuter
vaincre: vaincre, vaincu, vaincue, vainc, vaincs
resister: tenir bon, supporter
proteger: immuniser, immunise, preserver, a l abri, mettre a l abri, en securite, safe
gagner: acquerir, acquiert, acquis, acquise
subir: ramasser, essuyer, morfler
envoyer: balancer
affecter: concerner, impacter
emporter: balayer, raser
jeter: jeter, virer, ecarter, se separer, me separer, se debarrasser, me debarrasser
cohabiter: cohabiter, coexister
persister: subsister
cumuler: cumulatif
reduire: affaiblir
suivre: suivre, accompagner
profiter: profiter, beneficier
heriter: heriter
declencher+de-nouveau: redeclencher, retrigger, retriggerer
creer: creation
revenir: reapparaitre
ramener: ressusciter, reanimation
mourir: mort, morte, deceder, trepasser, caner
tuer: zigouiller
voler: emprunter, derober, vol de controle, gagner le controle, acquerir le controle, changer de controleur,
 changer de controle, changement de controle, changement de controleur, prise de controle
gener: gener, encombrer, embeter
cela+tuer: me en debarrasser

[deeds]
proliferer: proliferer, proliferation, prolif, proliferate
demorpher: demorpher, demorph, unmorph, demuer
regarder: fouiller, examiner, inspecter, lire, feuilleter, jeter un oeil, jeter un coup de oeil, checker, verifier,
 parcourir, zieuter, mater
cacher: cacher, dissimuler, masquer
reordonner: reordonner, reorganiser, trier, rearranger
choisir: designer

[nouns]
regle-de-legende: regle de legende, regle des legendes, regle de la legende, regle des legendaires, regle legendaire,
 regle de legendaire, legend rule, legendary rule, regle de unicite
version: incarnation
doublon: jumeau, jumelle, homonyme
etourdissement: marqueur etourdissement, marqueur de etourdissement, marqueur stun, stun counter, etourdissement
bouclier-marqueur: marqueur bouclier, marqueur de bouclier, shield counter
sapience: sapience, marqueur de sapience, marqueur sapience
oracle: oracle, texte oracle
contenu: contenu
porteur: porteur, porteuse
etat: etat

[labels]
chapitre: chapitre

[others]
ancien: ancien, ancienne, vieux, vieil, vieille, plus ancien, plus ancienne, plus vieux, plus vieille
nouveau: recent, plus recent, nouveau venu, nouvelle venue
a-cause-de: en raison de, en vertu de, du fait de
revenir+hors-phase: revenir en phase, rephaser, phase in, repasser en phase
de-masse: de masse, global, de zone
dessus: sur le dos
volontaire: volontairement, volontaire, de mon plein gre, de moi meme, a volonte, sans raison
ciblable: ciblable

[free]
etre: me retrouver
"""
