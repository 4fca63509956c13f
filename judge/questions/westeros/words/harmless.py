"""Words that change no ruling in the campaign, besides those of every game."""

WORDS = """
[harmless]
a la base, a la resolution, a la rue, actif, active, actuel, actuelle, apres tout ce temps, arbitre, au calme,
au compteur, au moment de la resolution, au tableau, aucun autre effet, autour de la table, avant la resolution,
basique, bilan du jour, bilan du tournoi, bizarre, carnage, cas un peu tordu, catastrophe, catastrophique, ce est bon,
cet hiver, classique, collectif, collective, comme prevu, de cote, de debutant, de decompte, de justesse, de la semaine,
de peu, de tout a l heure, de un coup de un seul, derniere ligne droite, desastre, desastreux, detailler, dispo,
disponible, du club, du jour, du mois, du soir, dur, en cours, en date, en jeu, en lice, en moyenne, en nombre,
en nombre de creatures, en personne, en poche, en question, en reserve, en stock, en tout et pour tout, en vie,
enfin bon, ennuyeux, et pas moi, etrange, exacte, excellent, facilement, feuille de match, forum, gg, go, grosse melee,
haut la main, ici present, impeccable, inutile, je espere, la bas, la dessus, largement, lui meme, malgre tout ca,
massacre, mathematiquement, mauvais, melee, moyen, on est tranquilles, ordinaire, orga, organisateur, parfait, parfaite,
particulier, particuliere, pas moi, petit calcul, pour de vrai, pour le coup, pouvez vous me detailler, precis, present,
presente, quelque chose, question forum, rebelote, reel, respectivement, rude, sans aucun autre effet, sans autre effet,
sans autre effet de carte, sans effet de carte, sans effet particulier, sechement, serre, serree, si je le souhaite,
si je le veux, si je veux, specifiquement, sur la feuille, sur la feuille de match, sur la table, sur le papier,
sur place, tel, telle, tordu, tout juste, tranquilles, utile, veritable, vivant, y compris, on en a marre, en a marre,
marre, taf, toute fraiche, tout frais, fraiche, a l origine, bilan de notre, sans exception
"""
