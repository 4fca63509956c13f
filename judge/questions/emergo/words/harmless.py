"""Words that change no ruling in Emergo, besides those of every game."""

WORDS = """
[harmless]
a contrecoeur, a force, a l autre bout, a peine commence, a t elle raison, a t il raison, a tout prix, actuel, aligne,
amical, amicale, au jeu, au loin, aussi sec, aux dames, avantageux, beaucoup, beaucoup mieux, bien au chaud, bien mieux,
bien place, bonne, bricoler, ca me arrange, ca me arrange pas, ca me desavantage, ca me dessert, ca me embete,
ca me plait pas, ca ne me arrange pas, ca ne me interesse pas, ca ne me plait pas, ca sent le piege, catastrophique,
ce coup ci, ce est bon, ce est la bonne taille, ce est le bon compte, ce jeu, cette fois, cette fois ci, club,
comme au jeu de dames, comme aux dames, comme aux echecs, complet, complete, contrairement aux dames, contre mon gre,
dangereux, dans la boite, dans les parages, de la boite, de un pas, defavorable, deliberement, desavantageux, dessiner,
dommage, du jeu, elle a raison, elle me arrange pas, elle me desavantage, elle me dessert, elle me embete,
elle me plait pas, elle ne me arrange pas, elle ne me interesse pas, elle ne me plait pas, embetant, en attendant,
en bois, en ligne, en retard, ennuyeux, entre temps, eventuellement, exacte, fabriquer, faute de mieux, genial, ideal,
il a raison, il dit juste, il dit vrai, il me arrange pas, il ne me arrange pas, imprimer, installer, interessant,
inutile, je ai pas envie, je ai vu que, je en veux pas, je me apercois que, je me rends compte que, je ne ai pas envie,
je ne en veux pas, je remarque que, je sens que, je vois bien que, je vois que, jolie, jusque la, l arrange pas,
la partie traine, le jeu de, maison, mal place, malin, mauvais, me arrange pas, me plait pas, mieux pour moi,
mon propre, ne l arrange pas, ne me arrange pas, ne me convient pas, ne me plait pas, nulle pour moi, officiel,
officielle, on ne a convenu de aucune variante, par erreur, parfait, perdante, piege, planque, pour l appater,
pour l attirer dans un piege, pour la renforcer, pour le coup, pour le pieger, pour moi ce est, pour une fois, pourri,
preparer, pris du retard, quel que soit, qui me arrange, qui me arrange pas, qui me desavantage, qui me dessert,
qui me plait pas, qui ne me arrange pas, qui ne me plait pas, reel, regle standard, reglementaires, regles de base,
regles normales, restante a jouer, risque, risquee, sans faire expres, sans variante, si tot, soi meme, sous le nez,
suicidaire, sur un carton, sympa, tactiquement, tendre un piege, tentant, tentante, tot, tout juste, tracer, un jour,
volontairement, zugzwang, bizarre, tordu, etrange, sur place, pour aller plus vite, pour gagner du temps,
comme aux dames internationales, au chaud, desormais, theorique, automatique, immediat, je me apercois, a proximite,
en ligne droite, sans variante convenue, sans accord particulier, sans convention particuliere,
tout a l autre bout du plateau, a l autre bout du plateau, de ce cote ci, tant que il y reste, tant que elle y reste,
depuis le debut, dans un piege
"""
