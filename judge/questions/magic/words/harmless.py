"""Words that change no ruling in Magic or Planechase, besides those of every game."""

WORDS = """
[harmless]
a ce sujet, a l ancienne, a t elle raison, a t il raison, a tort ou a raison, adorable, affreux, agacant,
apres des annees, apres une longue pause, au cas ou, au sens des regles, autour de la table, autour de une table,
avec joie, bien charge, bien evidemment, bien gras, bien joue, bonne, bonnes, ca fait un bail que je ai pas joue,
carnage, cas tordu, casse pieds, ce bazar, ce est bete, ce est le bazar, ce est le souk, ce est plie, chetif, colossal,
comme de juste, comme prevu, comme un goret, cool, costaud, cote construction, coup de bol, courageux, dans l echange,
dans le tas, de affilee, de aucun cote, de cette facon, de cette maniere, de droite, de gauche, de ici, de ma collec,
de ma collection, de mon classeur, de mon temps, de part et de autre, de plein fouet, docteur, dommage pour moi,
elle a raison, en douce, en haut a droite, en l occurrence, en papier, en plein match, en plein milieu,
en toutes lettres, en un sens, en urgence, enervant, enieme, eventuellement, faiblard, fatidique, fragile, frele, futur,
gg, gigantesque, gloups, grosse erreur, historique, horrible, il a raison, imposant, in extremis, innocent,
insupportable, je ai arrete, je me remets a magic, je me trompe, je reprends, je reprends magic,
je viens de hearthstone, je vous prie, la chance, la honte, la pauvre, la poisse, le bougre, le coquin, le fourbe,
le malin, le pauvre, le traitre, les fesses, logique, lui aussi, ma foi, magnifique, massif, mignon, monstrueux, net,
niveau construction, niveau timing, oh la la, ou ce est faux, ou je ai tort, ou je dis une betise,
ou je me trompe, ou je reve, ouch, papier, par malheur, par surprise, pas de bol, pas de chance, petite colle,
plein pot, puissant, question de timing, qui me embete, qui me gene, qui me soule, qui traine, qui trainent,
respectivement, ridicule, rip, s il vous plait, samedi soir, sans accord particulier, sans autre precision, sans blague,
sans broncher, sans hesiter, sans pitie, sans plus de precision, sans probleme, sans souci, sans surprise, snif, solide,
sueurs froides, superbe, sur le papier, sur papier, surprise, sympa, tant mieux, tant pis, timing, tordu,
tout compte fait, tout mignon, toute neuve, tranquillou, vendredi soir, youpi, tout neuve, flambant neuve,
me soule, je me apercois que, on se apercoit que, je me rends compte que, pour voir, du moment, c est lui hein
"""
