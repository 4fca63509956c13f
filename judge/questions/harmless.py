"""Words that change no ruling: they are dropped. A test holds that no game term, number or negation is among them."""

WORDS = """
[harmless]
# Greetings and thanks.
bonjour, bonsoir, salut, coucou, hello, hey, yo, bjr, slt, re, merci, merci de avance, merci beaucoup, mci, thx, svp,
stp, si il vous plait, si il te plait, cordialement, bonjour a tous, bonsoir a tous, salut a tous, hello a tous,
coucou a tous, merci a tous, a toutes et a tous, les gars, les amis, les gens, la commu, bonjour tout le monde,
salut tout le monde, hello tout le monde, bonsoir tout le monde, le forum, la communaute, desole, excusez moi,
excuse moi, monsieur, madame, bonne journee, bonne soiree, de avance, par avance, pour vos reponses, pour votre aide,
pour vos lumieres
# Interjections and fillers.
vexe, vexee, epique, memorable,
ah, oh, eh, euh, heu, hum, bah, ben, bon, bref, ok, okay, voila, voici, hop, bim, bam, boum, paf, ouf, lol, mdr, ptdr,
argh, aie aie, zut, mince, oups, helas, hein, genre, alors, du coup, en fait, en gros, au fait, enfin, finalement,
donc la, vraiment, franchement, clairement, honnetement, serieux, serieusement, sincerement, concretement, simplement,
betement, tranquillement, tranquille, carrement, reellement, effectivement, evidemment, bien sur, bien entendu,
naturellement, malheureusement, heureusement, apparemment, visiblement, techniquement, officiellement, logiquement,
theoriquement, en theorie, en principe, a priori, en vrai, en pratique, de ailleurs, au passage, de toute facon,
en tout cas, dans ce cas, dans ce cas la, dans cette situation, dans ces conditions, du tout, justement, precisement,
exactement, pile poil, tout pile, tout rond, bien, bel et bien, tres, super, hyper, assez vite, un peu, completement,
totalement, parfaitement, absolument, purement, strictement, ici, la tout de suite, y, t, ci, non plus, comme ca, ainsi,
de abord, pour de bon, definitivement, pour finir, a la fin des fins, au bout du compte, peu importe, en realite,
au juste, deja que, par hasard, quelque part, par exemple, disons, mettons, admettons, imaginons, supposons, imagine,
soit dit en passant, pour info, pour infos, pour rappel, a noter, je precise, precision, sachant, quoi que il arrive,
en train de, a coup sur, tout a fait, tout simplement, tout betement, gentiment, sagement, expres, enfin bref
# Asking.
question, petite question, une question, je ai une question, je ai une petite question, question bete, question rapide,
question de debutant, question de noob, question de regle, question regle, point de regle, point regle, petit doute,
un doute, je ai un doute, on a un doute, doute, gros doute, je me demande, je me demandais, on se demande,
on se demandait, je voudrais savoir, je aimerais savoir, je veux savoir, je voulais savoir, pour etre sur,
pour etre sure, pour verifier, juste pour savoir, par curiosite, dites moi, dis moi, dites, rassurez moi, rassure moi,
confirmez moi, vous confirmez, tu confirmes, quelqu un confirme, quelqu un sait, quelqu un peut confirmer,
quelqu un peut me dire, pouvez vous me dire, peux tu me dire, tu peux me dire, vous pouvez me dire, savez vous,
vous savez, tu sais, pourriez vous me dire, pouvez vous confirmer, pouvez vous me confirmer, a votre avis, a ton avis,
selon vous, selon toi, de apres vous, selon les regles, de apres les regles, cote regles, niveau regles, besoin de aide,
help, urgent, vite, rapidement, rapide, je crois, je pense, il me semble, il parait, je suppose, je imagine,
si je ai bien compris, si je comprends bien, sauf erreur, je ai lu, on me a dit, je ai entendu dire, rappelez moi,
rappelle moi
# Tags.
ou pas, ou non, ne est ce pas, ce est bien ca, ce est ca, ce est exact, ce est correct, ce est vrai, ce est juste,
exact, correct, vrai, vrai ou faux, oui ou non, on est de accord, de accord, je ai bon, je ai raison, ai je raison,
pas vrai, right, ou quoi, on est bien de accord, ce est bien vrai, est ce exact, est ce vrai, est ce correct,
est ce bien ca
# Who speaks, where and when.
debutant, debutante, je debute, je suis debutant, je suis debutante, grand debutant, novice, noob, newbie, debutant ici,
nouveau ici, vieux joueur, vieux joueur ici, ancien joueur, veteran, je reprends le jeu, je apprends, je decouvre, hier,
hier soir, ce soir, aujourd hui, ce matin, ce week end, l autre jour, l autre soir, samedi, dimanche, vendredi, au club,
en club, en boutique, a la boutique, entre amis, entre potes, entre nous, en famille, en casual, a la cuisine,
situation, cas, cas vecu, cas concret, cas pratique, cas de figure, contexte, scenario, exemple, litige, debat,
desaccord, dispute, discussion, embrouille, souci, probleme, on se dispute, on hesite, je hesite, on debat,
a notre table, a ma table, dans l affaire, dans l histoire, dans tout ca
# Colour that says nothing of the game.
petit, gros, grosse, enorme, pauvre, malheureux, joli, beau, bel, belle, gentil, mechant, vilain, sale, fichu, foutu,
maudit, satane, fameux, brave, vaillant, modeste, minuscule, simple, tout simple, toute simple, banal, bete et mechant,
lambda, quelconque, prefere, favori, precieux, bon vieux, fidele, genant, penible, relou, chiant, redoutable,
question du soir, question du jour, question du matin
"""
