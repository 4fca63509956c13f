"""For each entry, the weighted concepts of the questions that it decides. They only order suggestions.

Written by benchmarks/learn_topics.py.
"""

TOPICS = """
magic/actions-basees-sur-un-etat action-d-etat=13 resoudre=8 blessure=6 modif=7 sort=5 pile=6 stats=4 mourir=6 mettre=6
 perdre=5 subir=6 endurance=7 cimetiere=6 pv=5 capacite=5 soin=7 gagner=5 prendre=5 infliger=5 booster=6
magic/actions-illegales declarer=14 engager=10 sort=7 terrain=10 mana=8 quoi=7
magic/actions-speciales terrain=10 jouer=8 utiliser-la-pile=9 declencher=8 peut=4 de-planaire=6 repondre=7 capacite=6
 arriver=6 lancer=4 rien=6 planechase=6 priorite=5 en-reponse=5 avant=4 combat=4 payer=4 sort=3
magic/anciens-mulligans gratuit=9 mulligan=9 duel=8 aucun=8 terrain=7 donner=7 carte=4 peut=2
magic/artefacts artefact=16 symbole-t=11 utiliser=11 sans=7 creature=4
magic/attaquer attaquer=7 engager=8 envoyer=9 planeswalker=7 attaquant=7 a-la-place=8 creature=4 peut=4 combat=6
 declarer=7 si-possible=8 doit=5 ajouter=6 regarder=6 meme=4 enchantement=5 defense-talismanique=5 choisir=5 stats=3
 controler=4
magic/attaquer-en-multijoueur multijoueur=14 attaquer=9 envoyer=10 peut=5 commander=8 bloquer=5 attaquant=6 pas=5
 a-cote=8 creature=3 planeswalker=5 stats=3 vanille=5 declarer=6 degager=5 autre=5 pret=6 meme=4 chaque=4 ephemere=4
magic/auras aura=14 enchanter=11 creature=5 champ-de-bataille=6 rester=6 attacher=7 devenir=6 cimetiere=6 lequel=7
 main=5 defense-talismanique=6 renvoyer=6 equipement=5 quoi=4 tomber=5 dessus=5 porter=5 detruire=4 mourir=4 mettre=4
magic/batailles bataille=15 defense=11 protecteur=11 attaquer=5 enlever=8 dernier=7 vaincre=8 verso=7 bloquer=4 peut=3
 choisir=5 quoi=3 marqueur=4 stats=2 lancer=2 sans=3 hors-combat=5 infliger=3 creature=2 degager=3
magic/bibliotheque bibliotheque=14 regarder=13 dessus=11 carte=7 peut=3
magic/bibliotheque-vide bibliotheque=12 piocher=10 carte=7 perdre=9 meuler=10 etape-de-pioche=9 plus=7 deck=4 sort=4
 arriver=5 doit=4 vide=4 melanger=6 quoi=3 dernier=5 cimetiere=4 dessus=4 resoudre=3 tous=3 effet=4
magic/blessures-de-combat attaquer=10 bloquer=9 stats=7 aucun=9 survivre=9 vanille=8 capacite=7 quoi=6 attaquant=7
 bloqueur=7 mourir=6 creature=4 devant=7 tuer=5 combien=4 lien-de-vie=6 pas=5 rien=6 contact-mortel=5 pv=4
magic/blessures-de-commandant commandant=12 combat=11 pv=10 blessure=9 mettre=8 eliminer=9 infliger=7 perdre=7
 de-nouveau=7 meme=6 mourir=5 prendre=6 baisser=7 gagner=5 autre=5 lancer=3 combien=3 compte=6 quoi=3 doit=4
magic/blessures-et-perte-de-vie infliger=9 compter=9 blessure=6 prevenir=10 attaquant=6 perdre=5 ephemere=5 tous=5
 modif=5 combat=5 ce-tour=4 pv=4 attaquer=4 creature=2
magic/blessures-mortelles blessure=10 ce-tour=9 subir=11 modif=9 stats=6 mourir=7 survivre=8 infliger=7 prendre=7
 donner=6 combat=5 tuer=6 recevoir=6 sort=4 creature=3 mettre=4 ephemere=4 detruire=5 suffire=5 doit=4
magic/blessures-sur-la-pile sacrifier=10 annee=12 marcher=9 blessure=6 pile=6 mettre=6 tuer=6 apres=6 bloquer=3 stats=3
 creature=3
magic/bloquer bloquer=7 attaquer=7 degager=8 vanille=8 attaquant=8 peut=4 tourner=10 stats=4 engager=7 creature=4
 lequel=7 vigilance=7 tour=4 pas=5 devant=6 simultane=5 choisir=5 rien=5 maintenant=5 magic=6
magic/boucles arreter=8 personne=8 illimite=9 fin=7 partie-nulle=8 partie=5 changer=6 pv=4 doit=5 declarer=5 sans=4
 de-nouveau=5 declencher=5 vanille=4 gagner=4 capacite=4 quoi=3 peut=2
magic/brawl brawl=19 pv=6 commandant=6 prendre=6 perdre=6 commencer=6 combien=4 combat=5 meme=5 blessure=4 mulligan=5
 duel=5 carte=3
magic/brulure-de-mana brulure=11 exister=9 mana=6 arret=9 annee=8 pv=5 reserve=7 phase=7 apres=5 fin=6 perdre=4
magic/but-du-jeu gagner=9 partie=9 multijoueur=9 tomber=7 compter=6 aucun=6 eliminer=6 simultane=6 autre=5 perdre=5
 doit=4
magic/calcul-force-endurance force=10 endurance=11 de-base=9 modif=6 marqueur=7 porter=8 donner=6 maintenant=6 quel=6
 stats=3 echanger=8 sort=4 combien=3 attacher=5 recevoir=4
magic/capacites-activees activer=9 symboles=7 restriction=10 capacite=6 fin-du-tour=8 sans=6 engager=6 symbole-t=7
 couter=6 modif=5 peut=3 symbole=6 priorite=5 creature=3 fois=4
magic/capacites-de-loyaute planeswalker=12 activer=11 loyaute=10 principale=9 vide=9 pile=7 pas=6 servir=8 peut=4
 ultime=8 ce-tour=5 en-reponse=5 utiliser=6 avant=4 seconde-principale=5 tour=3 capacite-de-loyaute=6 blessure=3
 infliger=4 arriver=4
magic/capacites-de-mana repondre=11 engager=10 mana=8 ajouter=9 capacite=6 peut=4 symboles=6 ephemere=6 terrain=6
 avant=5 contrecarrer=5 utiliser-la-pile=6 creature=3 sans=4 sacrifier=5 activer=4 arriver=4 autre=4
magic/capacites-declenchees vous=9 declencher=8 arriver=7 debut=8 entretien=8 dire=6 pv=5 gagner=6 controler=6 chaque=5
 capacite=5 creer=7 jeton=6 piocher=5 trigger=5 creature=3 carte=4 fois=5 sous=5 enchantement=5
magic/capacites-statiques modif=8 enchantement=9 donner=8 profiter=11 fin-du-tour=8 blessure=5 mourir=6 subir=6
 creature=4 detruire=6 stats=3 ce-tour=5 lancer=3
magic/cartes-doubles carte-double=14 moitie=13 valeur-de-mana=8 autre=6 symboles=5 quel=5 lancer=3
magic/cartes-recto-verso transformer=21 marqueur=9 creature=5
magic/cascade cascade=15 valeur-de-mana=9 gratuit=8 valeur=9 exiler=7 sort=5 lancer=4 rituel=5 carte=4 peut=2 trouver=5
 non=4 reveler=4 revenir=3 contrecarrer=3 terrain=3 creature=2 quoi=2
magic/celerite celerite=12 attaquer=7 ce-tour=7 donner=7 arriver=7 degager=6 peut=4 symbole-t=7 utiliser=7 combat=5
 creature=3 stats=3 voler=6 avant=4 vol=5 capacite=4 ignorer=5 premiere-principale=5 fin-du-tour=5 ou=5
magic/champ-de-bataille trigger=9 declencher=8 toucher=8 voler=7 creature=4 exiler=6 cimetiere=6 de-nouveau=6
 champ-de-bataille=5 tous=5 mettre=4 sans=4 carte=3 lancer=3
magic/changement-de-zone revenir=8 marqueur=8 aura=8 modif=7 exiler=7 blink=9 porter=7 renvoyer=7 equipement=7
 creature=4 ramener=7 quoi=4 de-nouveau=5 main=5 devenir=5 etat=6 tous=4 quel=4 detruire=4 force=4
magic/cible-illegale cibler=12 en-reponse=12 sort=7 creature=5 detruire=8 sacrifier=8 autre=7 piocher=6 gagner=6
 defense-talismanique=7 donner=6 dire=5 renvoyer=6 carte=4 resoudre=5 echouer=7 main=5 pv=4 mourir=4 disparaitre=5
magic/cibles cibler=12 champ-de-bataille=9 creature=5 aucun=8 jusqu-a=10 sort=6 lancer=5 peut=4 vide=6 detruire=6
 piocher=6 blessure=4 carte=4
magic/cimetiere refuser=15 cimetiere=12 reveler=10 carte=5 peut=3
magic/cinq-couleurs couleur=15 incolore=9 noir=8 choisir=7 magic=8 blanc=6 vert=6 compter=6 deck=3 peut=2 carte=3
 combien=2
magic/commandant commandant=8 legendaire=10 texte=11 mention=9 planeswalker=6 commander=6 rarete=9 parler=8 peut=3
 prendre=5 pas=5 vanille=5 dire=5 creature=2 mettre=3 sans=3 deck=3 stats=2
magic/commandant-vole voler=13 commandant=9 zone-de-commandement=8 controler=7 retourner-en-zone=9 combat=5 mourir=5
 perdre=5 renvoyer=6 maintenant=5 peut=3 blessure=4 infliger=4 mettre=4 pv=3 quoi=3
magic/conceder conceder=15 priorite=10 partie=8 sans=7 peut=4 repondre=8 tour=6 pas=5 sort=4
magic/conceder-en-reponse conceder=12 lien-de-vie=9 avant=7 gagner=7 attaquer=6 blessure=5 multijoueur=7 pas=6 bloquer=4
 combien=4 commander=5 stats=3 partie=5 en-reponse=5 pv=4 piocher=5 cibler=5 quoi=3 sort=3 creature=2
magic/construire-son-deck construit=11 limite=12 deck=7 carte=7 meme=8 exemplaire=8 peut=4 fois=6 mettre=5 jouer=5
 recuperer=6 reserve=6 montagne=5 malgre=6 rituel=4 suffire=5 tournoi=6 plafond=5 prendre=4 construire=5
magic/contact-mortel contact-mortel=17 bloquer=7 stats=6 tuer=8 mourir=6 detruire=7 creature=4 vanille=6 attaquer=5
 initiative=6 quoi=4 combien=3 maximum=4 blessure=3 donner=4 perdre=4 avant=4 sans=3 pas=3 pv=3
magic/contrecarrer contrecarrer=15 sort=6 creature=4 cibler=7 contresort=8 trigger=7 capacite-activee=8 arriver=6
 piocher=5 incontrecarrable=7 champ-de-bataille=5 dire=5 carte=4 arreter=6 recuperer=6 peut=3 lancer=3 quoi=4 mana=4
 cimetiere=4
magic/convocation convocation=17 engager=9 symboles=7 payer=7 sort=5 creature=4 blanc=6 peut=3 mal-d-invocation=7
 rouge=6 vert=5 degager=4 jeton=5 mana=4 terrain=4 combien=3 sans=3 lancer=2
magic/copies copie=15 force=10 marqueur=8 modif=7 arriver=7 dessus=6 porter=6 quel=5 stats=3 pile=4 creature=3 combien=3
 peut=2
magic/couches aura=8 vol=8 donner=7 tous=6 attacher=8 capacite=6 enlever=8 equipement=6 autre=5 perdre=5 creature=3
magic/couleur-d-une-carte symboles=7 rouge=8 bleu=8 plaine=8 couleur=7 montagne=7 noir=7 permanent=7 couter=5 creature=3
 blanc=6 vert=5 artefact=5 compter=5 payer=4 devenir=5 effet=5 carte=3 cibler=4 tous=4
magic/cout-de-mana symboles=9 degager=9 marais=11 ile=10 montagne=10 payer=6 terrain=6 suffire=7 plaine=8 sort=4 foret=7
 peut=3 rien-d-autre=6 de-base=6 lancer=3 tous=4 source=6 mana=4 creature=2 aucun=4
magic/cout-total en-moins=13 couter=8 symboles=7 payer=7 mana=7 sort=5 combien=5 reduction=7 baisser=7 effet=5 reduire=7
 artefact=5 taxe=4 supplementaire=4 doit=3 permanent=4 rituel=3 ephemere=3 lancer=2 creature=1
magic/cout-x x=15 symboles=7 sort=5 valoir=7 valeur-de-mana=6 definir=8 lancer=4 rituel=5 gratuit=6 combien=3 mana=4
 quel=5 texte=6 montagne=5 couter=4 monter=5 supplementaire=5 booster=4 peut=2 maximum=4
magic/couts-alternatifs gratuit=9 cout-alternatif=12 sort=5 cumuler=8 supplementaire=6 permanent=6 contrecarrer=5
 lancer=4 meme=5 couter=4 payer=4 symboles=4 peut=2 combien=2
magic/couts-et-effets sacrifier=13 activer=9 en-reponse=8 capacite=7 couter=7 creature=4 empecher=8 payer=5 detruire=5
 peut=3 tuer=5 piocher=5 pas=4
magic/couts-supplementaires cout-supplementaire=18 sacrifier=9 payer=6 contrecarrer=6 rituel=6 sort=4 lancer=4
 creature=3 peut=2
magic/creature-bloquee pietinement=10 avant=9 bloqueur=9 bloquer=6 blessure=7 sacrifier=9 sans=7 stats=5 jeton=7
 prendre=6 subir=6 combien=4 renvoyer=6 quoi=4 vanille=5 perdre=4 exiler=5 main=4 pv=3 passer=3
magic/creatures flash=16 sans=10 lancer=6 creature=5 main=7 peut=4 bloquer=5 attaquer=5
magic/debut-de-partie commencer=14 main=11 mulligan=12 carte=6 combien=5
magic/deck-commander commander=12 carte=6 commandant=7 exemplaire=8 deck=6 compte-bon=9 meme=5 peut=3 compris=6 plus=6
 contenir=6 langue=6 different=5 combien=3 couleur=5 compagnon=6 recompter=6 mono=5 non-base=6 malgre=5
magic/defausser defausser=17 main=10 carte=8 vide=7 sort=5 doit=6 quoi=5 combien=3 peut=2
magic/defense-talismanique defense-talismanique=18 creature=6 cibler=7 donner=6 rituel=6 sort=5 tous=5 proteger=7 aura=6
 peut=3 lancer=4 detruire=5 stats=3 modif=4 survivre=5 chaque=4 ephemere=4 mourir=4 blessure=3 contrecarrer=4
magic/defenseur defenseur=20 creature=5 attaquer=6 celerite=8 donner=7 stats=4 degager=5 bloquer=4 peut=3
 champ-de-bataille=5 tour=3
magic/deluge deluge=15 copie=13 sort=5 original=9 ce-tour=6 lancer=4 combien=4 supplementaire=6 jouer=4 terrain=4
 obtenir=5 ephemere=3 enchainer=5 creer=4 apres=3 rien=3 compter=3 contrecarrer=3 tour=2 donner=3
magic/dephasage dephaser=15 hors-phase=12 revenir=8 marqueur=6 en-reponse=5 modif=5 attaquant=5 creature=3 detruire=5
 tous=4 sort=3 lancer=2
magic/detruire defense-talismanique=13 detruire=10 indestructible=9 rituel=8 tous=7 quoi=5 stats=4 creature=4
magic/double-initiative double-initiative=17 bloquer=7 stats=6 bloqueur=8 tuer=7 initiative=7 vanille=6 attaquer=5
 coup=8 combien=4 pas=4 survivre=5 lien-de-vie=5 infliger=5 sans=4 passer=5 pv=4 quoi=4 phase=5 entre=5
magic/effets-de-remplacement source=8 cumuler=8 a-la-place=7 enchantement=6 effet=5 exiler=5 marqueur=5 declencher=5
 arriver=5 detruire=5 champ-de-bataille=4 dire=4 infliger=4 chaque=4 cibler=4 avant=4 fois=4 doit=4 modif=4 creature=3
magic/emblemes embleme=20 permanent=8 donner=6 planeswalker=6
magic/enchantements enchantement=13 non=9 force=9 legendaire=8 donner=6 chaque=6 modif=6 tour=5 stats=3 creature=3
magic/engager-et-degager engager=11 symbole-t=11 utiliser=11 capacite=8 activer=8 creature=4 peut=3
magic/ephemeres ephemere=15 priorite=13 lancer=7 peut=5 entretien=9 principale=8 tour=6
magic/equipements equipement=15 equiper=13 creature=5 payer=6 vide=6 porter=7 peut=3 couter=5 pile=5 principale=5
 seconde-principale=6 autre=5 partir=5 passer=4 combat=4 attacher=5 porteur=6 exiler=4 bloqueur=4 bouclier=6
magic/etape-d-entretien entretien=15 piocher=9 debut=9 vous=8 dire=6 ephemere=6 avant=6 apres=5 terrain=5 peut=3 tour=4
 carte=3
magic/etape-de-degagement etape-de-degagement=18 degager=7 priorite=7 terrain=6 capacite=6 activer=6 personne=7 debut=6
 recevoir=6 tour=3 peut=2
magic/etape-de-fin etape-de-fin=17 fin-du-tour=10 nettoyage=8 modif=6 recevoir=7 ephemere=5 doit=5 combat=5 creature=2
 peut=2
magic/etape-de-nettoyage fin-du-tour=10 nettoyage=10 blessure=6 arreter=9 booster=9 recevoir=8 subir=8 modif=6 stats=4
 mourir=5 tour=4 effacer=7 quoi=4 fin=5 prendre=4 main=4 declencher=4 carte=3 arriver=3 survivre=3
magic/etape-de-pioche piocher=11 commencer=11 duel=9 tour=7 sauter=10 commander=7 jouer=6 multijoueur=7
 etape-de-pioche=7 ouvrir=7 premier-tour=7 gagner=4 partie=4 main=4 carte=3 pas=3 normal=4 de-planaire=3 doit=3
 premiere-principale=4
magic/etapes-du-combat declarer=9 phase=9 ephemere=7 bloqueur=7 combat=6 attendre=8 empecher=8 attaquant=6 avant=5
 engager=5 attaquer=4 debut=5 compter=5 aucun=5 bloquer=3 tuer=4 apres=4 blessure=3 creature=2 peut=2
magic/exil regarder=12 exiler=10 exil=10 face-visible=10 carte=5 jusqu-a=8 champ-de-bataille=6 quitter=7 peut=3
 creature=2 sort=3
magic/flash flash=16 declarer=8 lancer=5 attaquant=7 peut=4 bloquer=4 priorite=6 attaquer=4 creature=3 au-sol=6 devant=6
 stats=3 tour=4 fin=5 celerite=4 apres=4 degager=4 resoudre=4 combat=3 mettre=3
magic/flashback flashback=18 cimetiere=11 contrecarrer=9 lancer=6 rituel=8 revenir=7 carte=5 ephemere=4 quoi=4 sort=3
 devenir=4 peut=2 tour=2
magic/force-et-endurance force=11 infliger=9 blessure=7 stats=5 sans=7 prendre=7 combien=5 ce-tour=6 subir=7 bloquer=4
 attaquer=5 champ-de-bataille=6 avant=5 modif=5 combat=5 peut=2
magic/garder-la-priorite priorite=9 en-gardant=11 resoudre=7 garder=7 ephemere=6 avant=6 passer=6 ajouter=7 dessus=7
 peut=3 repondre=6 sort=4 lancer=4 sans=4 rituel=4 apres=4 creature=2
magic/identite-couleur commandant=8 bleu=10 mono=10 symboles=7 rouge=9 identite=10 vert=8 deck=5 noir=7 peut=4 symbole=6
 blanc=7 commander=6 couter=5 carte=4 capacite-activee=6 jouer=4 texte=6 artefact=5 sans=4
magic/indestructible indestructible=18 modif=9 stats=5 subir=7 blessure=5 mourir=6 rester=6 cimetiere=6 creature=4
 detruire=6 tuer=6 ce-tour=5 champ-de-bataille=6 prendre=5 survivre=5 recevoir=5 bloquer=3 donner=5 contact-mortel=5
 exiler=5
magic/infection infection=18 bloquer=6 stats=5 poison=8 quoi=5 combat=5 pv=5 attaquer=5 perdre=4 indestructible=5
 tour-suivant=6 sans=4 passer=4 vanille=4 combien=3 toucher=5 pas=3 quel=4 tuer=3 apres=3
magic/initiative initiative=18 bloquer=8 stats=7 contact-mortel=10 attaquer=7 mourir=7 survivre=7 tuer=7 creature=4
 vanille=6 perdre=5 quoi=5 tous-les-deux=6 normal=5 prendre=4 blessure=3 avant=4 force=4 bloqueur=4 entre=4
magic/jetons jeton=15 declencher=8 detruire=7 mourir=6 creature=4 chaque=6 fois=6 creer=7 sacrifier=6 enchantement=6
 tresor=7 disparaitre=6 ramener=6 exiler=5 revenir=5 effet=5 champ-de-bataille=4 dessus=5 renvoyer=5 stats=3
magic/kick kick=15 kicker=13 payer=6 valeur-de-mana=6 symboles=5 pile=5 supplementaire=6 sort=4 mana=5 couter=4
 combien=3 maintenant=5 pas=3 peut=2 lancer=2
magic/lancer-un-sort priorite=11 main=10 sort=7 declarer=8 maintenant=8 peut=4 repondre=8 lancer=5 combat=6 mana=5
 carte=4
magic/lien-de-vie lien-de-vie=16 pv=9 bloquer=7 gagner=9 stats=6 combien=5 vanille=7 attaquer=5 passer=7 survivre=6
 initiative=6 autre=5 rapporter=7 apres=5 combat=4 mourir=4 finir=5 proteger=5 blanc=5 attaquant=4
magic/ligne-de-type creature=19 peut=13
magic/linceul linceul=17 equipement=8 creature=4 cibler=6 equiper=6 peut=3 donner=5 booster=5 aura=5 attacher=6 payer=4
 principale=4 vide=4 couter=4 defense-talismanique=5 pile=4 modif=4 mettre=3 ephemere=3 sort=3
magic/mal-d-invocation celerite=14 sans=9 symbole-t=10 attaquer=7 peut=5 tour=6 creature=5 ce-tour=6 engager=7 arriver=7
 degager=6 ajouter=7 mal-d-invocation=8 jouer=6 capacite=6 stats=4 pas=5 apres=6 symboles=5 lancer=4
magic/mana-hybride symboles=8 foret=11 payer=7 plaine=9 ile=9 montagne=8 couter=5 degager=5 symbole=5 rouge=5 source=6
 doit=4 peut=3 rien-d-autre=6 autre=4 sort=3 marcher=5 vert=4 mana=3 lancer=3
magic/mana-incolore symboles=8 payer=8 lande=10 artefact=8 incolore=9 mana=5 libre=7 degager=5 plaine=6 peut=3 couleur=6
 ile=6 vert=5 rien-d-autre=5 marais=5 foret=5 couter=4 symbole=4 sort=2
magic/mana-phyrexian pv=10 payer=10 symboles=9 phyrexian=11 mana=6 symbole=7 couter=6 tous=6 peut=3 sort=4 terrain=5
 combien=3 foret=5 degager=4 tomber=5 plus=5 sans=4 duel=4 lancer=3 quoi=3
magic/marqueurs marqueur=14 modif=11 endurance=9 stats=5 recevoir=7 porter=7 combien=4 bouclier-marqueur=8 dessus=6
 subir=5 enlever=6 creature=3 quoi=4 force=5 mettre=4 etourdissement=6 quel=4 fin=4 ajouter=4 etape-de-degagement=5
magic/menace menace=16 portee=10 bloquer=6 vol=9 degager=8 attaquant=7 creature=4 peut=4 vanille=6 stats=4 attaquer=5
 au-sol=7 bloqueur=5 en-double=5 tous-les-deux=5 avant=4 autre=4 sans=3 minimum=4 tuer=3
magic/meuler meuler=19 bibliotheque=11 carte=7 perdre=8
magic/monarque monarque=16 titre=13 infliger=7 blessure=5 combat=6 devenir=7 recuperer=6 rester=4 etape-de-fin=4 quoi=3
 ephemere=3 voler=4 creature=2 stats=2 prendre=3 piocher=3 planeswalker=3 mettre=2 sans=2 attaquer=2
magic/mots-cles menace=12 bloqueur=10 fois=8 doit=8 creature=4
magic/mourir mourir=10 exiler=10 declencher=8 creature=5 champ-de-bataille=7 dire=6 compter=6 effet=6 piocher=5 chaque=5
 quitter=6 fois=4 carte=4 capacite=4 sacrifier=5 simultane=5 cimetiere=5 detruire=4 autre=4 gagner=4
magic/mue mue=15 face-cachee=11 demorpher=11 revenir=6 face-visible=7 blessure=4 creature=3 payer=4 peut=2 bloquer=2
 lancer=2 stats=2
magic/mulligan mulligan=15 garder=11 carte=7 combien=5 commander=7 main=7 prendre=7 sous=8 duel=7 bibliotheque=7 apres=5
 mettre=5 doit=5 fois=4 partie=4 format=5 normal=4 premiere-principale=4 gratuit=4 commencer=4
magic/ordre-d-attribution ordre-des-bloqueurs=13 declarer=7 arret=8 annee=8 doit=5 plusieurs=6 en-double=6 bloquer=3
 apres=4 creature=2
magic/ordre-des-declenchements simultane=12 trigger=11 resoudre=8 declencher=8 ordre=9 tour=6 chaque=7 capacite=6
 entretien=7 tous-les-deux=6 empiler=7 duel=5 avant=4 choisir=5 actif=4 quel=4 dernier=4 partir=4 debut=4 libre=4
magic/ordre-du-tour tour=8 apres=9 ordre=10 multijoueur=9 repondre=8 priorite=7 passer=7 commander=7 jouer=6 sort=5
 lancer=4 peut=2
magic/parade parade=16 cibler=9 payer=8 symboles=7 incontrecarrable=9 creature=4 sort=5 doit=6 mana=6 pas=5
 contrecarrer=5 plus=5 resoudre=4 quoi=3 couter=3 ephemere=3 refuser=4 combien=2 supplementaire=3 suffire=3
magic/partenariat partenariat=13 partenaire=10 commandant=6 zone-de-commandement=7 jamais=8 legendaire=7 taxe=7 fois=5
 autre=6 jouer=4 carte=4 lancer=3 combien=3 de-base=5 doit=4 simultane=4 quel=4 couter=3 peut=2 deck=2
magic/partie-nulle tout-le-monde=11 duel=9 sort=6 pv=6 partie-nulle=10 gagner=6 meme=6 infliger=6 mettre=5 moins=7
 blessure=4 partie=5 simultane=6 quoi=4 bas=6 tomber=5 resoudre=4 laisser=4 personne=4 plus=4
magic/perdre-la-partie perdre=10 pv=8 partie=9 bibliotheque=9 duel=8 dire=7 carte=6 tous=6 pas=6 peut=2
magic/permanents permanent=14 compter=10 rituel=8 detruire=8 champ-de-bataille=8 cibler=7 pile=7 sort=5 creature=3
 peut=3
magic/phases-du-tour phase=12 magic=12 piocher=8 degager=8 compter=9 tour=5 seconde-principale=8 combien=4 avant=5
 combat=5
magic/phases-principales seconde-principale=17 attaquer=9 rien=11 pas=7
magic/pietinement pietinement=15 maximum=13 bloquer=8 stats=7 combien=7 passer=8 blessure=6 contact-mortel=8 prendre=6
 double-initiative=7 bloqueur=6 attaquer=5 indemne=7 devant=6 subir=5 mettre=4 infliger=4 excedent=6 vanille=4
 indestructible=5
magic/pile ephemere=9 repondre=11 modif=8 sort=6 lancer=6 resoudre=7 survivre=7 blessure=6 personne=8 donner=6
 en-reponse=6 rien=7 ajouter=7 pile=6 stats=4 infliger=6 avant=5 dessus=5 priorite=4 rituel=4
magic/pilotage piloter=16 vehicule=15 degager=6 celerite=6 sans=4 peut=3 stats=3 engager=4 lancer=3 jouer=4 tour=3
 creature=3 attaquer=3 declarer=4 suffire=4 ce-tour=3 attaquant=3 detruire=3 champ-de-bataille=3 combat=3
magic/planeswalkers planeswalker=13 loyaute=15 attaquer=7 bloquer=6 stats=5 pas=6 blessure=5 combien=4 non=7
 contact-mortel=6 cimetiere=6 infliger=5 tomber=6 degager=4 subir=5 toucher=5 sort=3 quoi=3 perdre=4 rendre=5
magic/points-de-vie pv=11 gagner=8 perdre=8 partie=8 blessure=6 sort=5 depart=9 commander=7 normal=7 commencer=7
 combien=4 passer=6 finir=6 infliger=5 ephemere=5 survivre=5 repondre=5 chaque=5 negatif=7 pile=4
magic/poison poison=15 pv=7 commander=8 duel=8 perdre=7 recevoir=7 partie=5 supplementaire=6 doit=5 infection=6
 eliminer=5 recuperer=5 cumuler=6 empoisonner=6 autre=4 donner=4 finir=4 mourir=3 sortir=4 combien=2
magic/politique-de-table allie=13 promettre=12 preter=11 multijoueur=9 mana=5 sort=3 peut=2
magic/portee portee=15 vol=12 bloquer=5 attaquer=5 stats=4 creature=4 toucher=7 ni=6 infliger=5 chaque=4 ou=5 doit=4
 attaquant=4 peut=2 blessure=3 sort=3 sans=3 pas=3 quoi=3
magic/prevention prevenir=17 blessure=6 combat=6 prendre=6 infliger=6 bloquer=4 prochain=6 ce-tour=5 pas=5 stats=3
 combien=4 tous=4 sort=3 lancer=3
magic/priorite priorite=11 resoudre=8 passer=8 pile=6 recevoir=7 sort=5 ephemere=6 principale=6 maintenant=6 tour=4
 vide=5 phase=6 tous-les-deux=6 recuperer=6 avant=4 lancer=3 rien=5 actif=5 entretien=5 finir=5
magic/proliferer proliferer=18 poison=8 marqueur=7 fois=6 choisir=7 aucun=6 modif=4 peut=2 creature=3 combien=3
magic/proprietaire-et-controleur appartenir=12 controler=9 renvoyer=9 main=7 voler=8 creature=4 cimetiere=7 sort=4
 arriver=6 changer=6 proprietaire=6 sacrifier=5 dire=4 mourir=4 carte=3
magic/protection pro-rouge=11 pro-vert=10 vert=9 creature=5 rouge=8 noir=8 pro-noir=9 blanc=8 bloquer=5 cibler=6 stats=4
 pro-blanc=8 pro-bleu=8 peut=3 sort=4 tous=5 survivre=5 mourir=4 protection=7 attaquer=4
magic/prouesse prouesse=14 force=9 ephemere=7 ce-tour=6 lancer=4 resoudre=5 artefact=6 creature=3 apres=5
 champ-de-bataille=5 stats=3 quel=5 tous=4 caracteristique=7 non-creature=6 changer=5 combien=3 declencher=4 terrain=3
 jouer=3
magic/quitter-la-partie eliminer=11 partie=8 voler=9 creature=5 devenir=8 controler=8 perdre=7 champ-de-bataille=7
 conceder=7 quoi=5 mourir=6 ramener=8 continuer=8 sous=7 enchantement=7 multijoueur=6 rester=6 cimetiere=6 pile=5
 commander=5
magic/raccourcis a-toi=14 etape-de-fin=9 redonner=9 dire=6 ephemere=6 lancer=3 rituel=4 jouer=4 peut=2
magic/recyclage recycler=20 carte=5 rituel=7 contrecarrer=6 priorite=6 peut=3 tour=4 cibler=5 sort=3
magic/regard regard=16 bibliotheque=8 carte=5 regarder=7 sous=6 reveler=6 perdre=4 doit=4 mettre=4 peut=2
magic/regeneration regenerer=18 creature=4 blessure=5 quoi=4 subir=5 cimetiere=5 detruire=5 proteger=6 ramener=6 stats=3
 bloquer=3 maintenant=5 payer=4 aura=4 garder=4 contact-mortel=4 rester=4 marqueur=4 champ-de-bataille=4 en-reponse=4
magic/regle-de-legende legendaire=14 nom=11 meme=9 controler=8 exemplaire=8 regle-de-legende=9 champ-de-bataille=6
 creature=4 garder=6 cimetiere=6 quoi=4 arriver=5 ancien=6 jeter=5 doit=4 jouer=4 lancer=3 peut=2 trigger=4 a-cause=5
magic/regles-d-or gagner=11 dire=10 enchantement=11 pv=8 pas=7 apres=7 sort=5 peut=3 carte=4
magic/repartir-les-blessures tuer=12 bloquer=8 stats=6 repartir=10 vanille=8 blessure=5 peut=4 de-quoi=7 maximum=6
 defenseur=7 bloqueur=5 en-double=6 choisir=6 tous=4 indemne=6 attaquant=5 mettre=4 combien=3 tous-les-deux=5 creature=3
magic/reserve construit=13 side=13 reserve=11 deck=6 carte=5 exemplaire=7 peut=3 jamais=6 plus=5 rituel=4 maximum=4
 combien=2
magic/reserve-de-mana mana=8 produire=10 phase=10 flotter=9 payer=5 premiere-principale=7 principale=6 utiliser=6
 disponible=6 sort=4 dernier=6 passer=5 engager=5 combat=4 terrain=5 devenir=5 meme=4 en-trop=6 apres=4 reserve=5
magic/retirer-du-combat engager=8 attaquant=8 avant=7 bloquer=5 attaquer=6 blessure=5 annuler=9 stats=4 vigilance=8
 planeswalker=6 bloqueur=6 pas=5 renvoyer=6 declarer=6 enlever=6 prendre=5 main=5 quoi=4 ephemere=4 combat=4
magic/rituels rituel=13 pile=8 priorite=8 vide=8 lancer=5 principale=7 peut=4 entretien=7 tour=5 seconde-principale=7
 dessus=6 repondre=5 mana=4 jouable=6 finir=5 piocher=4 flash=4 avant=3 combat=3 rien=4
magic/sacrifier sacrifier=16 creature=5 demander=10 payer=7 couter=7 voler=8 capacite=6 peut=4 carte=4 sort=4
magic/sagas saga=15 chapitre=12 sapience=10 dernier=7 entretien=4 devenir=4 marqueur=4 declencher=4 piocher=3 resoudre=3
 avant=3 quoi=2 tour=2 peut=1
magic/se-battre se-battre=18 initiative=10 survivre=9 stats=4 sort=5 a-cause=8 vanille=5 rituel=4 creature=3 quoi=3
 autre=4 tuer=4 engager=4 blessure=3 en-reponse=3 mourir=3 combien=2 peut=1
magic/sept-zones de-masse=13 zone=10 side=10 magic=9 combien=3
magic/source-d-une-capacite en-reponse=10 activer=10 detruire=8 capacite=7 piocher=6 creature=4 infliger=6 annuler=8
 blessure=5 tuer=6 arriver=5 autant=7 exiler=5 force=5 artefact=5 trigger=5 empecher=6 pinger=6 quoi=4 carte=3
magic/surveiller surveiller=16 envoyer=6 sous=6 bibliotheque=5 cimetiere=5 quel=5 arriver=4 dire=4 terrain=4 tous=4
 doit=4 mettre=3 peut=2 carte=3
magic/taille-de-main main=10 nettoyage=12 defausser=11 carte=7 doit=7 jeter=9 tour=6 finir=8 combien=4 main-maximale=7
 monter=6 piocher=5 savoir=6 fin=5 arriver=4 garder=4 effet=4 etape-de-fin=4 peut=2 artefact=3
magic/taxe-de-commandant zone-de-commandement=13 commandant=10 taxe=12 fois=9 lancer=6 combien=5 mana=7 de-nouveau=7
 couter=6 contrecarrer=6 main=5 ou=6 prochain=5 payer=4 zone=7 revenir=5 symboles=4 mourir=4 monter=4 valoir=5
magic/terrains terrain=11 jouer=10 pile=7 vide=8 pas=7 ce-tour=6 peut=4 rattraper=9 tour=5 principale=6 mettre=5
 champ-de-bataille=6 rituel=6 seconde-principale=6 bibliotheque=6 tour-precedent=7 aucun=5 main=4 contresort=5 avant=3
magic/terrains-de-base de-base=10 terrain=7 type=9 biland=9 marais=7 foret=6 lande=7 enneige=7 plaine=6 chercher=6 ile=5
 mention=5 compter=4 construit=4 montagne=4 mono=4 vert=4 mana=3 peut=2 effet=3
magic/toxique toxique=16 poison=11 toucher=8 recevoir=7 combien=5 stats=4 bloquer=4 pv=4 pas=4 double-initiative=5
 combat=4 sans=4 passer=4 supplementaire=4 duel=4 prendre=3 infliger=3 attaquer=2
magic/troll-a-deux-tetes troll-a-deux-tetes=14 equipe=13 perdre=7 equipier=9 pv=6 poison=7 tomber=7 chaque=5 sort=4
 combien=3 commencer=5 attaquer=3 equiper=4 piocher=3 bibliotheque=3 bloquer=2 vide=3 peut=2 doit=2 mana=2
magic/valeur-de-mana valeur-de-mana=16 symboles=10 quel=10 x=10 sort=5 pile=6 couter=6 combien=4 reduction=7 lancer=4
 payer=4 creature=3 mana=4 carte=3 maintenant=5 champ-de-bataille=4 jeton=5 copie=5 symbole=4 determiner=5
magic/vigilance vigilance=17 engager=10 attaquer=7 stats=3 creature=3 declarer=6 peut=3 celerite=5 bloquer=3 arriver=5
 survivre=5 tour=4 apres=5 sans=4 pas=3 sort=3
magic/vol vol=14 au-sol=11 bloquer=6 portee=9 degager=7 ni=8 creature=4 stats=4 peut=3 sans=5 attaquant=6 donner=5
 attaquer=4 pas=4 vanille=5 ignorer=5 bloqueur=4 annuler=6 declarer=5 maintenant=4
magic/zone-de-commandement zone-de-commandement=13 commandant=11 mettre=7 exiler=8 mourir=6 renvoyer=7 cimetiere=7
 laisser=8 peut=3 a-la-place=7 detruire=6 quoi=4 doit=4 main=4 sort=3 retourner-en-zone=6 flash=5 choisir=5 garder=4
 melanger=5
planechase/autres-formats troll-a-deux-tetes=11 equipier=11 planechase=9 fois=6 de-planaire=6 couter=6 jamais=8
 ce-tour=6 lancer=4 grande-melee=7 combien=4 equipe=6 plusieurs=5 plan=3 actuel=4 prochain=4 vous=4 simultane=3 valoir=4
 jet=4
planechase/capacite-de-transplanement symbole=10 planeswalker=9 transplaner=8 refuser=9 plan=6 de-planaire=6 intention=8
 chaos=6 sortir=7 rester=6 capacite=5 contrecarrer=5 trigger=5 chercher=6 obtenir=5 peut=2 repondre=5 trouver=5
 personne=5 source=5
planechase/capacites-des-plans plan=8 transplaner=9 booster=10 donner=8 modif=6 quitter=8 sans=6 ce-tour=6 tous=6
 blessure=5 prendre=5 marqueur=6 capacite-statique=7 apres=5 creature=3 subir=5 stats=3 mourir=4 quoi=4 ancien=5
planechase/cartes-de-plan permanent=13 plan=8 tous=7 present=10 exiler=8 face-visible=9 rester=7 sort=5 actuel=6
 planechase=5 excedent=6 detruire=5 terrain=4 non=5 rituel=4 renvoyer=5 simultane=4 zone-de-commandement=4 main=3
 controler=4
planechase/chaos chaos=13 plan=7 capacite=7 s-ensuivre=10 dire=7 declencher=7 resoudre=6 fois=6 de-planaire=5 obtenir=6
 ce-tour=4 vous=5 meme=4 effet=5 quoi=4 texte=5 desservir=6 ignorer-effet=6 de-nouveau=4 tous=3
planechase/controleur-planaire vous=10 plan=8 dire=8 reveler=9 tour=6 debut=8 controler=8 entretien=7 deck=5 planaire=5
 piocher=5 profiter=7 carte=4 controleur=6 choisir=5 actif=5 sort=3 changer=5 gagner=4 maintenant=4
planechase/cout-du-de de-planaire=11 lancer=8 ce-tour=9 fois=8 mana=8 combien=6 prochain=9 couter=8 normal=8
 de-nouveau=7 jet=9 gratuit=8 tour=6 payer=6 face-vide=7 disponible=7 nouveau=7 pas=5 suffire=6 maximum=5
planechase/de-planaire de-planaire=9 face=11 face-vide=9 chaos=8 symbole=8 trouver=7 chance=8 planeswalker=5
 declencher=6 combien=4 porter=6 plus=5 d6=7 de-quelconque=7 quoi=4 rentrer=6 lancer=3 normal=4 obtenir=5 vide=4
planechase/deck-commun commun=14 planaire=11 deck=9 phenomene=10 different=9 carte=5 plan=5 en-double=7 minimum=7 peut=3
 combien=4 autour=7 tous=5 maximum=5 doit=5 suffire=5 jouer=4 mettre=4 en-trop=6 table=5
planechase/deck-planaire planaire=11 deck=9 individuel=11 phenomene=9 plan=7 different=9 carte=5 peut=4 meme=6
 en-double=7 langue=7 chaque=5 tous=5 aucun=6 exemplaire=6 minimum=6 nom=6 melanger=6 contenir=5 combien=3
planechase/depart-du-controleur actif=12 conceder=10 plan=6 controler=7 recuperer=7 capacite=5 tour=5 pile=5 deck=5
 devenir=6 fin=6 chaos=6 principale=5 prochain=6 planechase=6 resoudre=5 avant=5 partie=5 de-planaire=4 chaque=4
planechase/depart-du-proprietaire proprietaire=13 plan=7 conceder=9 chaque=7 deck=6 individuel=7 tour=5 transplaner=6
 planaire=5 eliminer=6 en-reponse=6 chaos=6 capacite=5 resoudre=5 pile=4 quoi=4 reveler=5 actuel=5 remplacer=6
 utiliser-la-pile=5
planechase/lancer-le-de de-planaire=11 lancer=8 pile=9 priorite=10 vide=9 principale=8 peut=5 tour=6 actuel=7 arranger=8
 avant=5 plan=5 de-nouveau=6 resoudre=5 chaos=6 au-moins=7 payer=5 rien=6 declarer=6 finir=6
planechase/ordre-au-depart actif=8 conceder=8 quitter=8 individuel=7 plan=5 deck=5 chose=8 reveler=6 depart=7 vous=5
 effet=5 ordre=6 declencher=5 chaque=4 quel=4 donner=4 infliger=4 tous=3 proprietaire=4 modif=3
planechase/phenomenes phenomene=13 transplaner=9 capacite=7 revenir=7 partie=7 contrecarrer=7 quoi=5 rencontrer=8
 milieu=7 trouver=6 prochain=5 resoudre=5 effet=5 doit=4 emmener=7 jusqu-a=6 quitter=5 appliquer=6 repartir=5 carte=3
planechase/plan-de-depart plan-de-depart=14 revenir=9 debut=9 phenomene=7 partie=6 commencer=7 appliquer=8 reveler=6
 tous=5 planechase=6 vous=6 transplaner=5 quoi=4 effet=5 marcher=5 chercher=5 mulligan=5 entretien=4 choisir=4 carte=3
planechase/premiere-partie fin=14 transplaner=10 mettre=8 tour=7
planechase/principe planechase=13 regle=8 facon=9 visiter=9 interdit=7 au-moins=6 gagner=5 minimum=6 nouveau=6 jouer=4
 ajouter=5 duel=5 partie=4 meme=4 tous=3 doit=3 peut=2 plan=3 combien=2
planechase/proprietaire-du-plan proprietaire=11 plan=6 planaire=7 deck=6 preter=10 changer=7 individuel=6 tour=5
 partie=6 chaque=5 actuel=6 commun=5 regle=5 planechase=4 eliminer=4 rester=4 carte=2
planechase/quitter-la-partie actuel=10 deck=7 planaire=8 plan=7 conceder=8 actif=8 eliminer=7 individuel=7 planechase=7
 chaque=6 tour=5 transplaner=6 commun=6 rester=6 nouveau=6 reveler=6 doit=4 autre=4 quoi=3 tomber=4
planechase/regles-qui-ont-change jouable=11 retrouver=10 regle=8 actuel=7 exister=9 langue=6 de-planaire=4 plan=4
 phenomene=4
planechase/repondre-au-de de-planaire=8 chaos=8 ephemere=8 entre=9 de-nouveau=7 lancer=5 face-vide=8 peut=4 rien=6 jet=7
 activer=6 inclure=7 en-reponse=5 capacite=5 declencher=5 priorite=5 avant=5 resultat-du-de=7 obtenir=6
 utiliser-la-pile=6
planechase/transplaner transplaner=12 plan=8 planaire=7 deck=6 sous=9 ancien=9 quitter=8 individuel=7 chaque=5 effet=6
 quoi=4 capacite=4 reveler=5 face-visible=6 carte=4 actuel=5 durer=7 ranger=6 vous=5 revenir=5
emergo/aucune-pose-possible attaquer=9 en-prise=9 aucun=7 partie=8 chaque=9 case=6 vide=7 nulle=8 pas=6 prise=5
 deplacer=6 poser=4 main=5 sure=7 continuer=7 tous=5 pile=3 saut=4 pion=2 peut=2
emergo/capture capturer=6 pile=4 derriere=8 isole=9 pion=3 rouge=5 hauteur=8 autre=7 contact=8 en-jeu=7 jaune=5
 combien=5 peut=3 saut=6 arriere=8 nouveau=8 pouvoir-special=8 sous=7 revenir=6 vide=5
emergo/capture-obligatoire refuser=12 doit=8 main=6 capturer=5 placement=9 saut=7 poser=5 peut=4 pion=3 trait=7 jouer=7
 a-la-place=8 prise=4 meme-coup=8 fin=7 derriere=6 de-nouveau=6 parer=6 emergo=2 tour=6
emergo/capturer-une-pile rouge=8 capturer=7 jaune=8 pile=6 fois=10 liberer=10 quoi=8 devenir=10 case=6 sommet=9
 combien=6 pion=3 derriere=7 emergo=2 vide=5 poser=3 tous=5 revenir=5 sous=6 prisonnier=5
emergo/coins-et-bords coin=12 bord=13 hexagone=9 imprenable=12 capturer=4 carre=6 peut=3 case=4 sauf=7 pas=4 pion=2
 emergo=2 tous=4 sortir=5 combien=3 pile=2 saut=3 vide=3 rouge=2 jaune=2
emergo/coup-illegal arreter=13 jouer=9 hexagone=8 vide=7 jaune=5 rouge=5 peut=3
emergo/demi-tour demi-tour=13 tour-precedent=10 revenir=7 virage=9 saut=6 rafle=6 capturer=3 pile=3 meme=6 simultane=7
 peut=3 rouge=4 apres=6 meme-coup=6 entre=6 vide=4 prise=3 quoi=4 hexagone=4 coup=5
emergo/deplacement deplacer=11 case=7 voisine=11 prise=6 vide=8 main=7 pile=5 aucun=7 peut=4 sans=7 combien=5
 fusionner=8 pas=5 autour=8 tous=5 pion=2 emergo=2 laisser=7 hauteur=6 d-quatre=6
emergo/joueur-attaque attaquer=10 parer=11 placement=10 poser=6 en-prise=8 prise=5 aucun=6 derriere=7 saut=6 occupe=8
 contact=7 pas=6 doit=5 peut=3 case=4 a-la-place=7 pion=2 capturer=3 jaune=4 sans=5
emergo/joueur-bloque ni=11 bloque=11 dernier=9 main=6 trait=8 deplacer=6 partie=7 coup=7 vide=6 pile=4 nulle=6 quoi=6
 rien=7 aucun=4 peut=3 capturer=3 normal=6 regle=6 rouge=3 considerer=6
emergo/materiel combien=9 camp=11 main=7 prisonnier=8 fusionner=10 pion=3 debut=9 poser=5 en-jeu=7 jouer=6 emergo=2
 rouge=4 de-nouveau=7 partie=5 commencer=5 doit=5 capturer=3 tous=4 jaune=2 peut=2
emergo/notation-des-coups coup=14 case=9 capturer=7 combien=9 partie=11 prise=7 pion=4 emergo=3
emergo/notation-des-positions appartenir=18 position=13 rouge=6 pile=4 combien=5 emergo=1
emergo/partie-nulle nulle=10 proposer=10 prisonnier=7 accord=9 accepter=9 departager=9 gagner=6 coup=6 quoi=5 regle=7
 sans=6 emergo=1 prise=2 peut=1
emergo/passer-son-tour passer=14 tous=9 perdre=9 coup=8 deplacer=5 sortir=8 vide=5 main=4 prise=4 pas=5 coin=6 peut=3
 autour=7 aucun=4 doit=4 emergo=2 pion=2 case=2
emergo/piles sous=11 sommet=9 jaune=6 pile=5 rouge=6 separer=10 plus-grand=8 jouer=6 ordre=8 hauteur=6 changer=7
 coiffer=7 deplacer=4 appartenir=7 lequel=7 peut=3 devenir=6 pion=2 emergo=2 grand=6
emergo/placement poser=6 debut=10 placement=9 chaque=9 partie=7 attendre=10 commencer=7 pion=3 doit=5 en-jeu=6 combien=4
 main=4 pas=4 peut=3 emergo=2 prise=3 capturer=2 pile=2
emergo/plateau hexagone=13 voisine=11 combien=7 case=6 cote=11 ligne=11 centre=7 compter=7 direction=7 emergo=2 pile=1
 peut=1
emergo/plateau-carre carre=14 plateau=14 direction=13 combien=7 jouer=7 case=5 deplacer=5 emergo=2 hexagone=4 doit=3
 pile=2 peut=1
emergo/pose-interdite poser=7 pas=8 attaquer=8 aucun=7 en-prise=8 prise=6 rouge=6 contact=8 peut=4 interdit=8 jaune=5
 sacrifier=9 case=5 hexagone=6 d-quatre=8 commencer=6 capturer=4 pion=3 repondre=7 derriere=5
emergo/premier-joueur rejouer=14 finir=10 coup=8 second=10 commencer=7 jouer=7 partie=6 premier=8 jaune=4 rouge=4
 rafle=5 emergo=2 compter=5 capturer=3 prise=3 peut=2 poser=2 pion=2 saut=3 pile=1
emergo/premiere-pose centre=12 commencer=11 carre=11 jaune=7 coin=8 hexagone=7 peut=3 e-cinq=7 choix=7 poser=3 emergo=2
 rouge=3 interdit=5 d-quatre=6 tous=4 entre=5 ignorer=6 coup=5 repondre=6 normal=5
emergo/priorite-des-coups deplacer=10 sure=12 aucun=8 prise=7 main=7 case=7 poser=5 vide=6 peut=4 pile=4 pas=5 contact=7
 trait=6 rien=6 libre=7 emergo=2 attaquer=5 pion=2 doit=5 prioritaire=8
emergo/rafle saut=8 rafle=9 apres=9 fin=10 arreter=9 autre=8 demi-tour=8 combien=6 hauteur=8 pile=4 sans=6 en-prise=6
 virage=7 pion=2 compter=5 maximum=7 capturer=3 peut=2 emergo=2 revenir=5
emergo/regle-de-la-majorite choisir=11 isole=9 autre=8 doit=7 capturer=4 jouer=7 peut=4 rafle=7 de-jouer=8 liberer=8
 plus-grand=8 saut=5 egal=8 ou=8 pion=3 fois=6 pile=3 prise=4 libre=7 prisonnier=6
emergo/repetition position=11 meme=10 nulle=9 fois=8 trait=8 apparition=9 apparaitre=9 partie=5 revenir=5 doit=4
 consecutif=6 compter=5 navette=6 triple=6 proposer=5 quoi=3 jaune=3 emergo=1 rouge=2 de-jouer=3
emergo/sauter-deux-fois boucle=11 rafle=8 devant=9 de-nouveau=9 revenir=8 demi-tour=7 sans=6 derriere=6 debut=7 case=4
 vide=5 capturer=3 meme=6 pile=3 fois=4 isole=5 sommet=5 peut=2 apres=4 maintenant=5
emergo/shadowpiece shadow=14 poser=7 prise=6 main=6 pas=7 dernier=9 combien=6 tous=7 vider=9 simultane=8 pion=3 doit=6
 aucun=5 jaune=5 prisonnier=7 rouge=4 peut=3 hauteur=6 quoi=5 garder=7
emergo/variantes avant=12 interdit=10 centre=9 commencer=8 hexagone=7 accord=9 combien=4 partie=5 case=4 pion=1 peut=2
 emergo=1
emergo/victoire gagner=13 en-jeu=11 perdre=10 plus=10 main=6 rouge=5 dernier=7 tous=5 aucun=5 pile=3 pion=2 vide=5
 partie=5 camp=6 capturer=3 doit=4 prisonnier=5 occupe=6 jaune=4 quoi=4
westeros/acte-1-debut en-moins=15 donner=8 complot=8 or=6 acte=3
westeros/acte-2-debut janvier=12 decembre=10 tournoi=7 percee=7 prochain=8 jouer=7 mi=9 acte=3 partie=4 quel=5 passer=5
 breche=3 victoire=4 pas=3 sans=2 coeur=1
westeros/acte-2-gardien gardien=12 mise-en-place=11 or=9 victime=9 pas=7 recevoir=7 acte=4 combien=4
westeros/acte-2-mise-en-place mise-en-place=10 titre=9 neutre=10 poser=7 or=7 sans=6 acte=4 lieu=7 garde=7 peut=5
 trait=6 aucun=4 perso=3
westeros/acte-2-or-des-complots complot=11 or=8 lieu=10 donner=8 revenu=9 combien=4 jouer=6 recrutement=6 westeros=6
 acte=3 reveler=5 autre=6 recevoir=5 campagne=5 ce-tour=4
westeros/acte-2-percee fevrier=12 percee=8 partie=7 quel=7 breche=5 victoire=7 tournoi=6 prochain=7 acte=4 debut=7
 jouer=5 baisser=6 monter=5 gagner=3 aucun=4 mi=6 retirer=4 nouveau=5 coeur=1 rester=4
westeros/acte-2-tuer pile=10 trait=9 tuer=8 bonus=8 sans=7 hiver=5 mourir=8 sauvageon=8 creature=5 acte=4 plot=6 force=5
 aucun=6 perso=4 garde=7 rejoindre=6 pas=4 finir=5 vide=6 passer=5
westeros/acte-3-bonus-de-force phase-defi=14 tour=12 mise-en-place=9 plot=7 force=6 acte=4 creature=4 combien=4
 ce-tour=5 quel=5 pas=4 arriver=5 phase-complot=6 reveler=4 doit=4 revenant=4 marcheur=4 les-autres=4 personne=4 aucun=3
westeros/acte-3-debut percee=9 partie=9 breche=7 victoire=9 tournoi=8 acte=5 revenir=9 prochain=7 passer=6 quoi=5
 gagner=4 commencer=7 rien=6 coeur=2 campagne=5 quel=4 recevoir=4 aucun=3 sans=2
westeros/acte-3-gardien gardien=13 mise-en-place=11 or=10 acte=4
westeros/acte-3-lieux le-nord=13 lieu=11 neutre=10 cout=9 payer=7 jouer=6 westeros=6 acte=3 combien=3 malus=6 or=4
 sans=3 poser=4 couter=4 doit=3 mise-en-place=3 pas=2
westeros/acte-3-mise-en-place mise-en-place=8 titre=8 or=7 entrer=10 le-nord=9 lieu=7 neutre=7 sans=5 poser=5 acte=3
 perso=3 combien=3
westeros/acte-3-or-des-complots complot=11 lieu=11 or=8 jouer=9 westeros=9 donner=8 revenu=10 combien=4 acte=4 autre=6
 reveler=4 recrutement=4 pas=2
westeros/acte-3-percee percee=10 partie=9 victoire=11 quel=10 breche=7 prochain=10 acte=4 aucun=6 tournoi=7 passer=6
 gagner=4 coeur=2 retirer=4 combien=2
westeros/acte-3-tuer marcheur=8 phase-complot=11 pile=7 rejoindre=7 tuer=6 trait=6 recrutement=6 force=4 mourir=6
 bonus=6 sans=4 garde=6 acte=3 pas=4 hiver=3 aucun=4 creature=3 perso=3 entre=5 plot=4
westeros/acte-3-victime gardien=10 victime=9 or=8 mise-en-place=7 commencer=7 pas=5 donner=6 acte=3 jouer=5 titre=5
 combien=3 poser=5 peut=3
westeros/acte-4-debut printemps=11 percee=7 victoire=7 commencer=8 partie=5 apres=7 breche=4 baisser=6 tournoi=5
 depasser=8 jamais=7 acte=3 revenir=6 fevrier=6 passer=4 rien=4 prochain=4 sans=3 aucun=3 jouer=3
westeros/acte-4-gardien gardien=10 victime=9 mise-en-place=9 or=8 pas=6 combien=4 acte=3
westeros/acte-4-percee percee=10 partie=9 breche=7 baisser=10 acte=5 victoire=8 quel=7 monter=7 aucun=5 prochain=6
 gagner=5 coeur=2 pas=4
westeros/acte-4-tuer bonus=11 pile=9 trait=9 tuer=7 sans=6 hiver=5 mourir=7 acte=4 perso=5 creature=4 passer=6
 rejoindre=6 sauvageon=6 devenir=6 force=3 aucun=3 coeur=1 quoi=3 pas=3
westeros/acte-4-victime victime=11 or=10 autre=11 mise-en-place=8 titre=8 sans=6 combien=5 acte=4
westeros/arrivee-d-un-autre marcheur=10 arriver=11 entre=11 avec-lui=11 force=6 perso=5 hiver=5 acte=4 entrer=7
 rejoindre=6 sauf=7 nouveau=6 maximum=6 mieux=6 personne=5 aucun=3 pas=3 creature=3 coeur=2 mort=5
westeros/attaque-du-coeur incliner=10 fin=12 repousse=9 defi=8 creature=6 attaquer=6 chaque=8 redresser=8 tous=6 finir=7
 marqueur=5 combien=3 ce-tour=5 sans=4 phase=6 coeur=2 participer=6 marquee=5 poser=4 rien-d-autre=5
westeros/attaquer-le-coeur militaire=11 defi=8 peut=7 lancer=11 sans-opposition=8 tour=6 ce-tour=6 creature=4
 de-pouvoir=7 attaquer=4 vide=6 pas=4 coeur=2 intrigue=6 aucun=4 revenir=5 recevoir=4 percee=3 pouvoirs=2 breche=2
westeros/autres marcheur=13 defausser=9 repousse=7 plot=6 acte=4 peut=6 tour=7 prise=5 gagner=5 arriver=6 reveler=5
 tueur=7 attaquer=4 quel=6 manquer=7 defi=5 force=3 phase-defi=5 ce-tour=4 avant=5
westeros/bases-des-defis entre=10 militaire=8 texte=10 defendre=6 defi=6 attaquant=7 lancer=7 gagner=4 force=4 quoi=4
 prise=4 pas=3 sans=3 attaquer=2
westeros/bases-hegemonie battre=11 rejoindre=9 hegemonie=8 payer=8 or=7 pas=5 force=4 coeur=1
westeros/bases-penalite-d-or lannister=11 stark=10 malus=7 couter=6 cout=5 jouer=4 trait=4 sans=3 perso=2 combien=2
 acte=2
westeros/bases-renom-et-tueur tueur=12 renom=10 defi=8 gagner=6 recevoir=8 defendre=7 perso=5 pouvoirs=5 attaquer=4
westeros/calendrier-des-actes janvier=15 jouer=10 tournoi=9 prochain=9 percee=7 acte=4 peut=4
westeros/cible-du-coeur titre=13 pouvoirs=9 marqueur=10 attaquer=6 hiver=6 aucun=6 victime=8 pas=6 ni=8 sans=5 cible=8
 defendre=6 force=4 tous-deux=6 coeur=2 egal=6 chaque=5 duel=6 choisir=6 hasard=7
westeros/coeur-de-l-hiver viser=10 effet=9 repousser=10 incliner=6 choisir=8 sans-opposition=6 dire=6 attaquer=3 perso=3
 peut=3 pouvoirs=3 gagner=3 force=3 coeur=1
westeros/comparer-les-actes revenu=11 complot=8 lieu=8 or=6 autre=8 le-nord=8 westeros=6 donner=6 recrutement=5 acte=3
 combien=3 pas=4 recevoir=4 payer=4 sans=3
westeros/complot-et-pioche debut=10 campagne=8 chaque=8 tour=7 doit=7 tournoi=6 reveler=6 coeur=1
westeros/complot-les-autres reveler=12 ce-tour=11 plot=8 incliner=9 quoi=8 attaquer=5 creature=4
westeros/conceder conceder=17 tous-deux=10 westeros=8 refuser=10 peut=4 quoi=5 simultane=6 partie=4 ajouter=5 victoire=4
 doit=3 victime=3 breche=2 gagner=2 combien=2 coeur=1
westeros/creature-quittant-le-coeur ancien=14 defausser=10 apres=8 carte=8 perso=4 mise-en-place=6 creature=4 pile=5
 maintenant=6 devenir=5 quoi=4 victoire=5 defi=3 coeur=1 force=2 combien=2
westeros/creatures-de-l-hiver icone=16 creature=7 incliner=10 attaquer=6 plot=7 perso=5
westeros/declarer-un-defi soutien=11 attaquant=12 viser=11 ajouter=9 passer=7 peut=5 poser=5 perso=3 coeur=1
westeros/defendre-contre-le-coeur compris=13 defense=12 attaquer=6 defendre=8 defi=7 gagner=6 force=6 defenseur=8
 minimum=8 creature=4 doit=5 poser=5 coeur=2 perso=3 perdre=5 peut=4 repousse=4 renom=5 plot=3 aider=5
westeros/defi-gagne-contre-le-coeur defausser=10 repousse=8 prise=8 poser=8 marquee=9 battre=8 gagner=5 creature=5
 en-attaque=8 peut=5 combien=4 rester=7 point=7 attaquer=4 complot=6 maximum=7 sauvegarde=6 utiliser=6 meme=5 tous=4
westeros/defi-perdu-contre-le-coeur rater=12 perdre=8 attaquer=6 soutien=9 quoi=7 attaquant=9 renom=8 perso=5 defi=6
 soutenir=7 tuer=5 a-la-place=6 coeur=2 personne=6 combien=3 mourir=5 vide=5 maison=4 chaque=4 breche=3
westeros/devenir-une-creature attachement=11 passer=8 devenir=8 revenant=7 perso=5 tuer=6 renom=6 rejoindre=6 seuil=7
 pas=4 garder=6 tous=5 quoi=4 texte=7 force=3 pouvoirs=4 non=6 plot=3 coeur=1 acte=2
westeros/force-de-la-pile-des-morts a-la-place=9 echapper=9 main=9 compter=8 rediriger=9 effet=8 pile=6 mourir=6 force=4
 perso=3 combien=2 acte=2 coeur=1
westeros/force-des-creatures plot=8 force=7 mise-en-place=9 revenant=9 reveler=8 phase-defi=9 ancien=10 acte=4
 creature=5 combien=5 quel=6 rien-d-autre=6 chaque=5 pas=4 coeur=2 tour=5 passer=4 aucun=3 les-autres=4 tuer=3
westeros/gain-de-marqueurs-hiver defendre=8 renom=9 defausser=8 normal=11 hiver=5 creature=5 recevoir=7 poser=6 gagner=5
 soutien=7 maison=6 repousse=6 prise=5 combien=4 donner=6 pas=4 attaquer=3 attaquant=5 marquee=4 defi=3
westeros/gardien-du-nord gardien=12 tournoi=7 en-tete=9 classement=9 prochain=7 finir=7 rediriger=8 titre=6 partie=5
 garder=7 meme=6 recommencer=7 egal=7 revenir=6 hiver=3 peut=4 chaque=5 pas=4 maison=4 attaquer=3
westeros/hegemonie hegemonie=15 compter=10 redresser=9 force=6 incliner=7 repousse=7 plot=6 gagner=5 tous-deux=8
 creature=4 tous=6 pas=4 coeur=2 marquee=6 acte=3 sans=4 debout=7 combien=3 chaque=5 quel=4
westeros/hegemonie-du-coeur hegemonie=14 maison=9 gagner=7 pouvoirs=7 vide=9 hiver=5 breche=5 perso=4 rien=7 marqueur=6
 combien=4 quoi=5 duel=7 recevoir=6 coeur=2 perdre=5 aucun=4 payer=5 a-la-place=5 doit=4
westeros/immunite-des-creatures effet=10 viser=9 creature=5 revenant=7 tous=7 complot=7 tuer=5 carte=7 dire=7 peut=5
 perso=4 libre=8 incliner=5 cible=6 retirer=5 attaquant=5 reveler=4 mourir=4 marcher=6 attaquer=3
westeros/issue-de-la-campagne campagne=16 partie=9 tournoi=9 perdre=9 gagner=7 percee=7 acte=4 tous=7 victoire=7
 breche=4 coeur=2 aucun=3 baisser=5 quoi=3 pas=2
westeros/limite-de-temps temps=17 breche=7 finir=10 partie=6 dire=8 quoi=6 gagner=5 pouvoirs=5 coeur=2 compter=5
 combien=3 ronde=6 recevoir=4 defaite=6 pas=3 personne=4 perdre=4 avant=4 arriver=4 echapper=4
westeros/marqueur-breche nouveau=9 debut=8 garder=8 partie=5 commencer=7 finir=6 chaque=6 prochain=6 breche=4 tournoi=5
 coeur=1
westeros/marqueur-hiver de-pouvoir=15 recevoir=9 maison=8 defi=7 prise=7 pouvoirs=6 aucun=6 peut=5 hiver=4 gagner=4
 perdre=5 a-la-place=5 westeros=4
westeros/marqueur-repousse poser=12 repousse=11 incliner=11 redresser=10 creature=6
westeros/mise-en-place mise-en-place=11 gardien=11 victime=10 or=9 combien=5 acte=4 simultane=8 percee=6 commencer=7
 poser=5 pas=5 creature=3 titre=5 tournoi=4 deck=6 dire=5 sans=3 westeros=4 dessus=5 quoi=3
westeros/mort-remplacee sauvegarde=10 pile=6 defausser=7 trait=6 bonus=6 doit=6 main=7 seuil=7 effet=7 tuer=5 mourir=5
 rediriger=6 sauver=7 sans=4 perso=3 passer=5 a-la-place=6 peut=4 echapper=6 revenir=5
westeros/morts-simultanees simultane=12 trait=7 bonus=7 mourir=7 pile=6 sans=5 perso=4 reset=8 rejoindre=6 avant=6
 combien=3 hiver=3 creature=3 acte=3 garde=5 ordre=6 tuer=4 changer=5 comparer=5 plusieurs=5
westeros/niveau-de-percee percee=10 partie=8 monter=10 breche=7 victoire=8 decembre=10 tournoi=7 acte=4 gagner=5 debut=7
 prochain=6 retirer=6 aucun=4 ronde=7 baisser=5 coeur=2 table=5 quel=5 jouer=4 passer=4
westeros/payer-la-prise maison=10 prise=9 pouvoirs=8 sans-opposition=11 attaquer=6 defendre=8 breche=6 perdre=8 perso=6
 combien=5 hiver=5 aucun=5 payer=7 partout=9 rien=7 recevoir=6 tuer=6 coeur=2 marqueur=6 revenant=6
westeros/personnage-unique exemplaire=14 unique=10 tuer=5 devenir=6 main=7 pile=5 doit=5 sauvegarde=6 maintenant=6
 quoi=4 defausser=4 jouer=4 peut=3 perso=2 pas=3 creature=2 coeur=1
westeros/prise-du-coeur prise=10 reveler=9 les-autres=9 plot=6 ce-tour=7 monter=8 combien=4 quel=6 table=7 tour=6
 percee=5 coeur=2 baisser=6 precedent=8 complot=5 maintenant=6 effet=6 plus=5 acte=3 autre=5
westeros/redressement redressement=15 repousse=9 incliner=7 redresser=7 creature=5 fin=8 commencer=7 phase=7 marqueur=5
 sans=4 quoi=4 marcheur=4 combien=3 arriver=5 debut=5 retirer=4 tous=4 rester=4 marquee=4 les-autres=4
westeros/reductions-de-cout neutre=10 couter=10 cout=9 garde=9 sauvageon=8 recrutement=7 jouer=6 reveler=6 reduction=8
 combien=4 plot=5 phase=6 payer=5 poser=4 revenant=4 mise-en-place=4 westeros=5 ce-tour=4 les-autres=4 en-moins=5
westeros/renom renom=13 survivre=13 perdre=8 defi=7 perso=5 pouvoirs=5 participer=8 hiver=4 gagner=4 defense=6
 recevoir=5 rien=6 marqueur=4 coeur=2 quoi=4 defenseur=5 battre=4 combien=2 aucun=3 peut=2
westeros/repousser-au-recrutement recrutement=10 repousse=9 echanger=12 poser=8 peut=6 hiver=5 payer=6 defausser=6
 ce-tour=6 maison=4 creature=3 en-attaque=5 gagner=3 battre=5 combien=3 meme=5 or=4 perso=3 prise=3 attaquer=2
westeros/resoudre-un-defi-contre-le-coeur force=8 compris=11 attaquer=6 creature=6 incliner=8 gagner=6 soutien=9 plot=6
 defendre=6 defi=6 minimum=8 marquee=7 repousse=5 en-attaque=7 coeur=2 acte=3 doit=5 pas=4 ajouter=6 donner=5
westeros/retirer-une-breche retirer=12 breche=8 or=9 incliner=8 payer=8 recrutement=8 perso=4 duel=8 aider=8 table=7
 suffire=7 poser=5 cout=6 tout-le-monde=7 combien=4 hiver=3 rembourser=7 passer=5 doit=5 peut=4
westeros/revenants-des-joueurs revenant=12 militaire=8 tuer=6 peut=6 redresser=6 icone=7 westeros=7 force=4 dire=6
 defendre=5 attaquer=4 en-attaque=6 pas=4 passer=5 texte=7 devenir=6 choisir=6 pile=4 quoi=4 mourir=5
westeros/sauvageons-et-garde-de-nuit icone=11 sauvageon=8 militaire=8 peut=6 redresser=7 defendre=7 intrigue=9 reveler=6
 lancer=8 defi=5 les-autres=7 plot=5 garde=6 ce-tour=5 attaquer=3 debout=5 personne=3 westeros=3 aucun=2 coeur=1
westeros/soutenir-un-defi soutenir=13 militaire=9 ce-tour=8 defi=7 peut=6 attaquer=5 dire=8 lancer=7 soutien=7
 attaquant=7 maintenant=6 perso=3 redresser=4 coeur=2 tour=4 maison=4 non=5 aider=5 ajouter=5 interdit=6
westeros/tuer-un-personnage pile=10 trait=11 sans=7 tuer=8 bonus=9 hiver=5 perso=6 mourir=8 creature=5 acte=4
 rejoindre=8 force=5 aucun=5 plot=5 pas=5 sauvageon=6 devenir=6 garde=6 vide=6 passer=5
westeros/tueur-des-creatures tueur=15 reveler=7 les-autres=8 defenseur=9 plot=5 creature=4 sans=5 attaquer=4 personne=6
 defendre=5 gagner=3 mourir=5 perso=3 perdre=4 meme=5 acte=2 jouer=4 doit=4 force=2 tuer=3
westeros/victime-du-nord victime=12 tournoi=8 titre=6 perdre=6 payer=6 recrutement=6 retirer=6 prochain=6 partie=5
 suffire=6 hiver=3 jamais=7 plus=6 malus=6 meme=6 dernier=6 baratheon=7 tous=4 arriver=4 devenir=5
westeros/victoire-d-un-joueur pouvoirs=10 gagner=9 hiver=7 victime=9 maison=7 partie=7 titre=6 perso=4 doit=6 westeros=6
 victoire=6 autre=7 suffire=6 marqueur=5 sans=4 aucun=4 donner=5 marcheur=4 combien=3
westeros/victoire-du-coeur breche=7 tout-le-monde=12 perdre=8 recevoir=8 ni=9 pouvoirs=6 quoi=6 prise=6
 sans-opposition=7 tous=6 attaquer=4 coeur=2 hiver=3 defendre=5 partie=4 aucun=3
"""
