"""For each entry, the weighted concepts of the questions that it decides. They only order suggestions.

Written by benchmarks/learn_topics.py.
"""

TOPICS = """
magic/actions-basees-sur-un-etat action-d-etat=12 resoudre=8 blessure=6 modif=7 sort=5 stats=4 pile=6 mourir=6 mettre=6
 perdre=6 subir=6 endurance=7 cimetiere=6 pv=5 capacite=5 prendre=5 soin=7 gagner=5 booster=6 infliger=5
magic/actions-illegales declarer=14 engager=10 sort=7 terrain=10 mana=8 quoi=7
magic/actions-speciales terrain=10 utiliser-la-pile=10 jouer=7 de-planaire=6 peut=4 declencher=7 lancer=4 rien=7
 capacite=5 planechase=6 repondre=6 priorite=6 arriver=5 en-reponse=5 avant=5 combat=4 payer=4 sort=3
magic/anciens-mulligans gratuit=9 mulligan=9 duel=8 aucun=8 donner=7 terrain=7 carte=4 peut=2
magic/artefacts artefact=22 creature=5
magic/attaquer attaquer=7 engager=8 envoyer=9 planeswalker=7 attaquant=7 a-la-place=8 creature=4 peut=4 combat=6
 declarer=7 si-possible=8 doit=5 ajouter=6 regarder=6 meme=4 stats=3 defense-talismanique=5 enchantement=5 choisir=5
 controler=4
magic/attaquer-en-multijoueur multijoueur=14 attaquer=10 envoyer=10 peut=5 commander=8 bloquer=5 attaquant=6 pas=5
 a-cote=8 creature=3 planeswalker=5 vanille=5 stats=3 declarer=6 degager=5 autre=5 pret=6 meme=4 chaque=4 ephemere=4
magic/auras aura=14 enchanter=11 creature=5 champ-de-bataille=6 rester=6 cimetiere=6 lequel=7 devenir=6 main=5
 attacher=7 renvoyer=6 porter=5 detruire=5 dessus=5 equipement=5 lancer=3 quoi=4 en-reponse=4 cibler=4 mourir=4
magic/batailles bataille=15 defense=11 protecteur=11 attaquer=5 enlever=8 dernier=8 vaincre=8 bloquer=4 verso=6 peut=3
 choisir=5 quoi=3 marqueur=4 stats=2 hors-combat=5 sans=3 infliger=3 lancer=2 creature=2 degager=3
magic/bibliotheque bibliotheque=14 regarder=13 dessus=11 carte=7 peut=3
magic/bibliotheque-vide bibliotheque=12 piocher=9 carte=7 perdre=8 meuler=9 etape-de-pioche=9 plus=8 deck=5 sort=4
 arriver=5 melanger=6 cimetiere=4 vide=4 quoi=3 dessus=4 resoudre=4 doit=3 effet=4 dernier=4 survivre=4
magic/blessures-de-combat attaquer=10 bloquer=9 stats=7 aucun=9 survivre=9 vanille=8 capacite=7 quoi=6 attaquant=7
 mourir=6 bloqueur=6 devant=7 tuer=6 creature=4 combien=4 rien=6 pas=4 pv=4 letal=6 perdre=4
magic/blessures-de-commandant commandant=12 combat=11 pv=10 blessure=9 mettre=8 eliminer=9 infliger=7 perdre=7
 de-nouveau=7 meme=6 baisser=8 gagner=5 prendre=5 mourir=5 combien=3 lancer=3 quoi=3 compte=6 doit=4 toucher=5
magic/blessures-et-perte-de-vie infliger=9 compter=9 blessure=6 prevenir=10 attaquant=6 perdre=5 ephemere=5 tous=5
 modif=5 combat=5 ce-tour=4 pv=4 attaquer=4 creature=2
magic/blessures-mortelles blessure=10 ce-tour=10 subir=11 modif=9 stats=6 survivre=8 mourir=7 infliger=7 prendre=7
 donner=6 tuer=6 combat=5 recevoir=6 sort=4 ephemere=5 detruire=5 creature=3 suffire=5 mettre=4 doit=4
magic/blessures-sur-la-pile sacrifier=10 annee=12 marcher=8 blessure=6 pile=7 mettre=6 apres=6 tuer=6 bloquer=3 stats=3
 creature=3
magic/bloquer bloquer=7 degager=9 attaquer=7 attaquant=8 vanille=8 peut=4 stats=5 creature=4 engager=6 lequel=8
 vigilance=7 devant=7 simultane=6 tourner=8 pas=5 rien=6 choisir=6 tour=4 sans=4 aucun=4
magic/boucles arreter=8 personne=8 illimite=9 fin=7 partie-nulle=8 partie=5 changer=6 pv=4 doit=5 declarer=5 sans=4
 de-nouveau=5 declencher=5 vanille=5 gagner=4 capacite=4 quoi=3 peut=2
magic/brawl brawl=19 pv=6 commandant=6 commencer=7 combien=4 prendre=5 perdre=5 mulligan=6 combat=5 duel=5 blessure=4
 meme=4 carte=3
magic/brulure-de-mana brulure=11 exister=9 mana=6 arret=9 annee=8 pv=5 reserve=7 apres=5 phase=7 fin=6 perdre=4
magic/but-du-jeu partie=9 gagner=9 multijoueur=9 tomber=7 compter=6 aucun=6 eliminer=6 simultane=6 autre=5 perdre=5
 doit=4
magic/calcul-force-endurance force=11 endurance=11 de-base=8 modif=6 marqueur=7 porter=7 donner=6 echanger=8 stats=4
 maintenant=6 quel=5 combien=3 sort=3 attacher=5 recevoir=4
magic/capacites-activees activer=9 symboles=7 capacite=6 fin-du-tour=8 restriction=10 sans=6 engager=6 couter=6
 symbole-t=7 modif=5 peut=3 symbole=6 priorite=5 creature=3 fois=4
magic/capacites-de-loyaute planeswalker=11 activer=11 loyaute=10 principale=9 vide=8 pile=7 pas=6 servir=8 ultime=8
 peut=3 ce-tour=5 en-reponse=5 avant=5 utiliser=5 seconde-principale=5 capacite-de-loyaute=6 blessure=3 infliger=4
 tour=3 combat=3
magic/capacites-de-mana repondre=11 engager=9 ajouter=10 mana=7 symboles=6 peut=4 capacite=6 ephemere=6 contrecarrer=6
 utiliser-la-pile=6 terrain=5 creature=3 avant=5 sans=4 sacrifier=5 activer=4 autre=4 arriver=4
magic/capacites-declenchees vous=9 declencher=8 arriver=7 debut=8 entretien=8 dire=6 pv=5 gagner=6 controler=6 chaque=5
 capacite=5 jeton=6 creer=6 piocher=5 creature=3 trigger=5 carte=4 fois=5 sous=5 enchantement=5
magic/capacites-statiques modif=8 donner=8 enchantement=9 profiter=10 fin-du-tour=8 blessure=5 mourir=6 subir=6
 creature=4 detruire=6 stats=4 ce-tour=5 lancer=3
magic/cartes-doubles carte-double=14 moitie=13 valeur-de-mana=8 autre=6 symboles=5 quel=5 lancer=3
magic/cartes-recto-verso transformer=21 marqueur=9 creature=5
magic/cascade cascade=16 valeur-de-mana=9 gratuit=8 exiler=7 sort=5 valeur=9 lancer=4 rituel=5 carte=4 trouver=5 peut=2
 reveler=5 contrecarrer=4 creature=2 quoi=2
magic/celerite celerite=12 attaquer=6 ce-tour=7 donner=7 arriver=7 symbole-t=7 degager=6 utiliser=7 peut=3 combat=5
 creature=3 voler=6 capacite=4 stats=3 premiere-principale=5 fin-du-tour=5 ou=5 avant=4 declarer=5 vol=4
magic/champ-de-bataille trigger=9 declencher=8 toucher=8 voler=7 creature=4 exiler=6 cimetiere=6 de-nouveau=6
 champ-de-bataille=5 tous=5 sans=4 mettre=4 carte=3 lancer=3
magic/changement-de-zone revenir=9 marqueur=8 exiler=8 modif=7 aura=7 blink=8 renvoyer=7 porter=7 ramener=7 creature=3
 de-nouveau=5 equipement=6 main=5 quoi=4 devenir=5 etat=7 quel=4 force=5 en-reponse=4 cibler=4
magic/cible-illegale cibler=12 en-reponse=11 sort=7 detruire=8 creature=5 sacrifier=8 autre=7 donner=6 gagner=6
 defense-talismanique=7 piocher=6 dire=5 echouer=7 renvoyer=6 resoudre=5 main=5 pv=4 carte=4 mourir=4 quoi=4
magic/cibles cibler=12 champ-de-bataille=9 creature=5 aucun=9 jusqu-a=9 sort=6 lancer=5 peut=4 vide=6 detruire=6
 piocher=6 blessure=4 carte=4
magic/cimetiere refuser=14 cimetiere=10 reveler=10 regarder=8 peut=3 pas=4 carte=3
magic/cinq-couleurs couleur=15 incolore=9 noir=8 magic=9 choisir=7 blanc=6 vert=6 compter=6 deck=3 peut=2 carte=3
 combien=2
magic/commandant commandant=8 legendaire=10 texte=11 mention=9 planeswalker=6 commander=6 rarete=9 parler=8 peut=3
 prendre=5 pas=5 vanille=5 dire=5 creature=2 sans=3 mettre=3 deck=3 stats=2
magic/commandant-vole voler=13 commandant=9 zone-de-commandement=9 controler=7 retourner-en-zone=9 mourir=5 perdre=5
 renvoyer=6 combat=5 maintenant=6 peut=3 mettre=4 pv=3 quoi=3 blessure=3
magic/conceder conceder=15 priorite=10 partie=8 sans=7 repondre=8 peut=4 tour=6 pas=5 sort=4
magic/conceder-en-reponse conceder=12 lien-de-vie=9 avant=7 gagner=7 multijoueur=8 attaquer=6 blessure=5 pas=5 combien=4
 partie=5 pv=4 en-reponse=5 piocher=5 cibler=5 bloquer=4 stats=3 commander=4 sort=3 quoi=3 creature=2
magic/construire-son-deck limite=12 construit=11 deck=7 carte=7 meme=8 exemplaire=8 peut=4 fois=6 jouer=5 mettre=5
 montagne=5 recuperer=5 malgre=6 tournoi=6 rituel=4 prendre=4 construire=5 suffire=4 taille=5 langue=5
magic/contact-mortel contact-mortel=17 bloquer=7 stats=6 tuer=8 mourir=6 vanille=7 creature=4 detruire=6 attaquer=5
 initiative=5 quoi=4 combien=3 maximum=5 perdre=4 sans=4 pas=4 pv=3 blessure=3
magic/contrecarrer contrecarrer=15 sort=6 cibler=7 contresort=8 creature=4 trigger=7 capacite-activee=8
 incontrecarrable=8 arriver=6 champ-de-bataille=5 arreter=6 recuperer=6 dire=5 piocher=5 quoi=4 peut=3 mana=4 lancer=3
 carte=3 rituel=4
magic/convocation convocation=17 engager=9 symboles=7 payer=7 sort=5 creature=4 blanc=6 mal-d-invocation=7 rouge=6
 peut=3 degager=4 jeton=5 mana=4 terrain=4 combien=3 vert=4 sans=3 lancer=2
magic/copies copie=15 force=10 marqueur=8 modif=6 arriver=7 dessus=7 quel=6 stats=3 pile=5 creature=3 combien=3 peut=2
magic/couches vol=8 aura=8 donner=7 tous=6 capacite=6 attacher=8 enlever=8 equipement=6 autre=5 perdre=5 creature=3
magic/couleur-d-une-carte symboles=7 rouge=8 bleu=8 plaine=8 couleur=7 montagne=7 noir=7 permanent=7 couter=6 creature=3
 blanc=6 vert=5 artefact=5 compter=5 payer=4 devenir=5 effet=5 carte=3 cibler=4 tous=4
magic/cout-de-mana symboles=8 degager=9 marais=11 montagne=10 ile=9 payer=6 terrain=6 suffire=7 plaine=7 sort=4 foret=7
 peut=3 lancer=4 source=7 de-base=6 mana=4 tous=4 rien-d-autre=6 aucun=4 creature=2
magic/cout-total en-moins=12 couter=8 symboles=7 payer=7 mana=6 sort=5 combien=5 reduction=8 reduire=8 baisser=6 effet=5
 taxe=5 supplementaire=5 doit=4 artefact=4 rituel=4 ephemere=3 lancer=2 creature=1
magic/cout-x x=15 symboles=7 sort=5 valoir=7 definir=8 gratuit=6 lancer=4 valeur-de-mana=5 texte=6 rituel=5 combien=3
 montagne=5 monter=5 supplementaire=5 booster=5 mana=4 peut=2 quel=4 maximum=4 engager=4
magic/couts-alternatifs gratuit=9 cout-alternatif=12 sort=5 cumuler=8 supplementaire=6 permanent=6 contrecarrer=5
 lancer=4 meme=5 couter=5 payer=4 symboles=4 peut=2 combien=2
magic/couts-et-effets sacrifier=14 activer=9 en-reponse=8 capacite=7 creature=5 couter=7 detruire=6 piocher=6 peut=3
 payer=5 pas=5
magic/couts-supplementaires cout-supplementaire=18 sacrifier=8 contrecarrer=7 sort=5 payer=5 lancer=4 creature=3
magic/creature-bloquee pietinement=10 bloqueur=10 avant=8 bloquer=6 blessure=7 sans=7 stats=5 sacrifier=8 jeton=7
 subir=6 renvoyer=6 combien=4 prendre=5 quoi=4 exiler=5 vanille=5 main=4 passer=4 tuer=3 perdre=3
magic/creatures flash=16 sans=10 lancer=6 creature=5 main=7 peut=4 bloquer=5 attaquer=5
magic/debut-de-partie commencer=14 main=11 mulligan=12 carte=6 combien=5
magic/deck-commander commander=12 carte=6 commandant=7 exemplaire=8 deck=6 compte-bon=9 meme=5 peut=3 compris=7
 contenir=6 langue=6 different=5 combien=3 couleur=5 compagnon=6 recompter=6 mono=5 non-base=6 plus=5 malgre=5
magic/defausser defausser=17 main=10 carte=8 vide=7 sort=5 doit=6 quoi=5 combien=3 peut=2
magic/defense-talismanique defense-talismanique=18 creature=6 cibler=7 donner=7 rituel=6 tous=6 proteger=7 aura=6 sort=4
 lancer=4 detruire=5 peut=3 stats=3 modif=5 ephemere=4 mourir=4 contrecarrer=4 survivre=4 empecher=5 en-reponse=4
magic/defenseur defenseur=21 creature=5 attaquer=6 celerite=7 stats=4 donner=6 bloquer=4 peut=3 degager=5
magic/deluge deluge=15 copie=13 sort=5 ce-tour=6 original=9 lancer=4 combien=4 supplementaire=6 jouer=4 obtenir=5
 terrain=4 enchainer=5 creer=4 apres=3 ephemere=3 rien=3 compter=3 contrecarrer=3 tour=2 donner=3
magic/dephasage dephaser=14 hors-phase=13 revenir=8 marqueur=5 attaquant=5 detruire=5 en-reponse=5 tous=4 modif=4
 creature=3 sort=3 lancer=3
magic/detruire defense-talismanique=8 detruire=6 wrath=8 pro-blanc=7 endurance=6 parade=6 blanc=6 indestructible=5
 rituel=5 survivre=5 chaque=4 cibler=4 tous=4 stats=3 mourir=4 creature=3 quoi=3 peut=1
magic/double-initiative double-initiative=17 bloquer=7 stats=6 bloqueur=8 tuer=7 initiative=7 coup=8 combien=4
 attaquer=5 vanille=5 lien-de-vie=6 infliger=5 sans=5 pas=4 passer=5 pv=4 survivre=4 quoi=4 gagner=4 pietinement=4
magic/effets-de-remplacement source=8 cumuler=8 a-la-place=7 enchantement=6 exiler=5 effet=5 marqueur=5 declencher=5
 arriver=5 detruire=5 champ-de-bataille=4 dire=4 infliger=4 chaque=4 cibler=4 fois=4 avant=4 modif=4 doit=4 mourir=4
magic/emblemes embleme=19 permanent=9 donner=7 planeswalker=6
magic/enchantements enchantement=12 non=9 force=9 legendaire=8 donner=7 chaque=6 modif=6 tour=5 stats=3 creature=3
magic/engager-et-degager engager=11 symbole-t=11 utiliser=11 capacite=8 activer=8 creature=4 peut=3
magic/ephemeres ephemere=15 priorite=13 peut=5 lancer=6 entretien=9 principale=8 tour=5
magic/equipements equipement=14 equiper=13 creature=4 payer=6 peut=3 vide=6 porter=6 couter=5 principale=5 pile=5
 seconde-principale=6 autre=5 passer=4 attacher=5 porteur=6 exiler=4 bouclier=6 combat=4 partir=4 voler=4
magic/etape-d-entretien entretien=15 piocher=9 debut=9 vous=8 dire=7 ephemere=6 avant=6 terrain=5 tour=4 peut=3 carte=4
magic/etape-de-degagement etape-de-degagement=17 degager=7 priorite=7 terrain=7 capacite=6 activer=6 personne=7 debut=6
 recevoir=6 tour=3 peut=2
magic/etape-de-fin etape-de-fin=17 fin-du-tour=10 nettoyage=8 modif=6 recevoir=7 ephemere=5 combat=5 doit=5 creature=2
 peut=2
magic/etape-de-nettoyage nettoyage=10 fin-du-tour=10 blessure=6 subir=8 booster=8 arreter=9 recevoir=8 modif=6 stats=4
 mourir=5 effacer=7 tour=4 quoi=4 main=4 fin=5 prendre=4 declencher=4 carte=3 survivre=4 arriver=4
magic/etape-de-pioche piocher=11 commencer=11 duel=9 tour=7 sauter=10 commander=7 multijoueur=7 jouer=6
 etape-de-pioche=7 ouvrir=7 premier-tour=7 gagner=5 main=4 carte=4 de-planaire=3 premiere-principale=5 doit=4 pas=3
 partie=4 peut=2
magic/etapes-du-combat declarer=9 phase=9 bloqueur=7 ephemere=7 combat=6 attendre=8 empecher=8 attaquant=6 avant=5
 engager=5 attaquer=4 debut=5 compter=5 aucun=5 bloquer=3 apres=4 tuer=4 blessure=3 creature=2 peut=2
magic/exil regarder=12 exiler=9 exil=11 face-visible=10 carte=6 jusqu-a=8 quitter=7 peut=3 champ-de-bataille=5
 creature=2
magic/flash flash=16 declarer=9 lancer=5 attaquant=8 peut=4 bloquer=4 attaquer=4 priorite=5 au-sol=6 stats=3 devant=6
 creature=3 celerite=5 tour=3 apres=4 degager=4 resoudre=4 combat=3 mettre=3 pas=3
magic/flashback flashback=18 cimetiere=11 contrecarrer=8 lancer=6 rituel=7 revenir=7 carte=5 ephemere=4 sort=3 quoi=3
 peut=2 tour=3
magic/force-et-endurance force=11 infliger=9 blessure=7 stats=5 sans=7 prendre=7 combien=5 ce-tour=6 subir=6 bloquer=4
 attaquer=5 champ-de-bataille=6 avant=5 modif=5 combat=5 peut=2
magic/garder-la-priorite priorite=9 resoudre=7 en-gardant=11 garder=7 ephemere=6 avant=6 passer=6 ajouter=7 dessus=7
 peut=3 repondre=6 sort=4 lancer=4 sans=4 rituel=5 apres=4 creature=2
magic/identite-couleur commandant=8 rouge=9 identite=10 symboles=7 bleu=10 mono=10 vert=8 noir=7 deck=5 peut=4 symbole=6
 commander=6 blanc=7 carte=4 couter=5 jouer=4 capacite-activee=6 artefact=5 sans=4 recto-verso=6
magic/indestructible indestructible=18 modif=8 stats=6 rester=7 detruire=6 champ-de-bataille=6 tuer=6 blessure=5 subir=6
 mourir=5 creature=4 recevoir=6 exiler=5 quoi=4 cibler=5 marqueur=5 bloquer=4 sort=4 survivre=5 ce-tour=4
magic/infection infection=18 bloquer=6 stats=5 poison=8 pv=5 quoi=5 combat=5 attaquer=4 perdre=5 indestructible=5
 tour-suivant=6 combien=3 toucher=5 sans=4 pas=4 quel=4 vanille=4 passer=4 apres=4 tuer=4
magic/initiative initiative=17 bloquer=8 stats=6 contact-mortel=10 attaquer=6 mourir=6 vanille=6 survivre=6 tuer=6
 creature=4 perdre=6 quoi=4 tous-les-deux=6 normal=5 avant=4 prendre=4 blessure=3 entre=4 infliger=3 force=4
magic/jetons jeton=14 declencher=7 detruire=7 mourir=6 creature=4 creer=7 chaque=6 fois=5 disparaitre=7 tresor=8
 ramener=6 sacrifier=6 enchantement=6 exiler=5 effet=5 revenir=5 stats=3 dessus=5 blink=5 bibliotheque=4
magic/kick kick=14 kicker=12 payer=6 valeur-de-mana=6 symboles=5 pile=5 supplementaire=6 sort=4 mana=5 couter=5
 combien=3 maintenant=5 pas=3 peut=2 lancer=2
magic/lancer-un-sort priorite=11 main=10 sort=7 maintenant=8 declarer=8 repondre=8 peut=4 lancer=5 combat=6 mana=5
 carte=4
magic/lien-de-vie lien-de-vie=16 pv=9 bloquer=7 gagner=9 stats=6 combien=5 attaquer=5 passer=6 vanille=6 survivre=5
 initiative=6 rapporter=7 finir=5 combat=4 mourir=4 autre=5 blanc=5 non=5 apres=4 creature=3
magic/ligne-de-type creature=19 peut=13
magic/linceul linceul=17 equipement=8 creature=4 equiper=7 donner=5 cibler=5 aura=5 attacher=6 peut=3 modif=4 payer=4
 principale=4 vide=4 couter=4 ephemere=3 pile=3 combat=3 mourir=3 lancer=2 blessure=3
magic/mal-d-invocation celerite=14 sans=9 attaquer=7 symbole-t=10 peut=4 ce-tour=7 tour=6 creature=5 engager=7 arriver=7
 jouer=6 degager=6 mal-d-invocation=8 pas=5 capacite=6 stats=4 ajouter=7 apres=5 symboles=5 activer=6
magic/mana-hybride symboles=8 foret=11 payer=7 plaine=9 ile=9 montagne=8 couter=6 degager=5 symbole=6 rouge=5 source=6
 peut=3 doit=4 rien-d-autre=6 autre=4 sort=3 marcher=5 vert=4 mana=3 lancer=3
magic/mana-incolore symboles=8 payer=8 lande=10 artefact=8 incolore=9 mana=5 libre=7 degager=5 plaine=6 peut=3 couleur=6
 ile=6 vert=5 rien-d-autre=6 marais=5 couter=4 foret=5 symbole=4 sort=2
magic/mana-phyrexian pv=9 payer=10 symboles=9 phyrexian=11 mana=6 couter=6 symbole=7 tous=6 peut=3 sort=4 terrain=5
 combien=4 foret=5 degager=4 tomber=5 plus=5 duel=4 lancer=3 quoi=3 engager=4
magic/marqueurs marqueur=14 modif=11 stats=5 endurance=8 recevoir=7 porter=7 bouclier-marqueur=8 combien=4 dessus=6
 subir=5 creature=3 quoi=4 mettre=4 enlever=6 etourdissement=6 fin=5 force=5 etape-de-degagement=5 rester=4 mourir=3
magic/menace menace=16 bloquer=6 portee=9 vol=9 degager=7 attaquant=6 creature=4 au-sol=7 peut=3 stats=4 attaquer=5
 bloqueur=5 vanille=5 en-double=6 tous-les-deux=5 sans=4 avant=4 minimum=4 rester=4 de-quoi=4
magic/meuler meuler=19 bibliotheque=11 carte=7 perdre=7
magic/monarque monarque=16 titre=13 infliger=6 combat=6 devenir=7 blessure=5 recuperer=6 rester=4 etape-de-fin=4 quoi=3
 ephemere=4 stats=2 creature=2 prendre=3 piocher=3 planeswalker=3 mettre=3 sort=2 peut=1
magic/mots-cles menace=12 bloqueur=10 fois=8 doit=8 creature=4
magic/mourir mourir=10 exiler=9 declencher=8 champ-de-bataille=8 creature=5 compter=7 dire=5 chaque=5 fois=5 quitter=6
 sacrifier=5 simultane=5 effet=5 autre=5 gagner=4 carte=4 piocher=4 capacite=4 pv=3 sort=3
magic/mue mue=15 face-cachee=11 demorpher=11 revenir=6 face-visible=7 blessure=4 creature=3 payer=4 peut=2 bloquer=3
 lancer=2 stats=2
magic/mulligan mulligan=15 garder=11 carte=7 commander=7 combien=5 main=7 prendre=7 sous=8 bibliotheque=6 duel=6
 mettre=5 doit=5 apres=5 fois=4 gratuit=4 partie=4 normal=4 construit=4 premiere-principale=4 jouer=3
magic/ordre-d-attribution ordre-des-bloqueurs=13 declarer=7 arret=8 annee=8 doit=5 plusieurs=7 en-double=6 bloquer=3
 apres=4 creature=2
magic/ordre-des-declenchements simultane=12 trigger=11 resoudre=8 ordre=9 chaque=7 tour=6 declencher=7 entretien=7
 capacite=5 tous-les-deux=6 empiler=7 avant=4 choisir=5 duel=5 actif=5 quel=4 partir=4 debut=4 pv=3 lequel=4
magic/ordre-du-tour tour=8 apres=10 ordre=10 multijoueur=8 repondre=8 priorite=7 passer=7 commander=7 jouer=6 sort=5
 lancer=4 peut=2
magic/parade parade=16 cibler=9 payer=7 symboles=7 mana=6 creature=4 doit=6 sort=5 incontrecarrable=8 pas=5
 contrecarrer=5 plus=5 quoi=3 couter=4 ephemere=4 resoudre=4 refuser=4 combien=2 supplementaire=4 suffire=3
magic/partenariat partenariat=13 partenaire=11 legendaire=7 taxe=7 commandant=5 jamais=7 zone-de-commandement=6 autre=6
 fois=5 carte=4 jouer=4 doit=4 simultane=4 quel=4 lancer=3 combien=3 peut=2 deck=3 creature=2
magic/partie-nulle duel=9 tout-le-monde=10 sort=6 pv=6 partie-nulle=9 gagner=6 meme=6 mettre=5 moins=8 infliger=5
 partie=5 blessure=4 simultane=5 quoi=4 bas=6 tomber=5 resoudre=4 laisser=5 personne=4 plus=4
magic/perdre-la-partie pv=8 perdre=10 bibliotheque=10 duel=10 partie=8 carte=7 tous=7
magic/permanents permanent=14 compter=9 rituel=8 detruire=8 champ-de-bataille=8 cibler=7 pile=7 sort=5 creature=3 peut=3
magic/phases-du-tour phase=12 magic=13 piocher=8 degager=8 compter=8 tour=5 seconde-principale=8 combien=4 avant=5
 combat=5
magic/phases-principales seconde-principale=17 attaquer=9 rien=11 pas=7
magic/pietinement pietinement=15 maximum=13 bloquer=8 stats=7 combien=7 passer=8 contact-mortel=8 blessure=6
 double-initiative=7 prendre=6 bloqueur=6 indemne=7 devant=6 attaquer=4 infliger=5 subir=5 mettre=4 indestructible=5
 excedent=6 peut=2
magic/pile ephemere=9 repondre=10 modif=8 survivre=8 lancer=6 sort=6 resoudre=7 blessure=6 personne=8 en-reponse=6
 pile=6 donner=6 stats=4 ajouter=7 rien=6 infliger=5 avant=5 dessus=6 priorite=5 rituel=5
magic/pilotage piloter=16 vehicule=15 degager=7 stats=3 peut=3 celerite=5 sans=4 lancer=3 engager=4 creature=3
 attaquer=3 jouer=4 ce-tour=3 declarer=4 suffire=4 attaquant=4 tour=3 detruire=3 combat=3 mourir=3
magic/planeswalkers planeswalker=13 loyaute=15 bloquer=6 attaquer=6 stats=5 blessure=5 pas=6 combien=4 non=6 cimetiere=6
 infliger=5 tomber=6 contact-mortel=5 degager=4 subir=5 toucher=5 sort=3 perdre=4 rendre=5 quoi=3
magic/points-de-vie pv=11 perdre=8 partie=8 gagner=8 depart=9 commander=7 sort=5 normal=7 commencer=7 blessure=5
 combien=4 passer=6 finir=6 survivre=5 repondre=5 chaque=5 ephemere=4 negatif=7 monter=5 format=6
magic/poison poison=15 pv=7 duel=8 commander=8 perdre=6 partie=6 supplementaire=6 recevoir=6 infection=6 recuperer=6
 doit=4 cumuler=6 eliminer=5 empoisonner=6 finir=4 mourir=3 sortir=5 autre=4 combien=3 donner=3
magic/politique-de-table allie=13 promettre=12 preter=11 multijoueur=9 mana=5 sort=3 peut=2
magic/portee portee=15 vol=13 bloquer=5 toucher=7 stats=4 creature=4 attaquer=5 infliger=5 chaque=5 ou=6 doit=4
 attaquant=4 blessure=3 sort=3 pas=3 quoi=3 peut=2
magic/prevention prevenir=17 blessure=6 infliger=7 combat=6 prochain=7 bloquer=4 prendre=6 stats=3 ce-tour=5 pas=4
 combien=4
magic/priorite priorite=11 resoudre=8 passer=8 pile=6 recevoir=7 sort=5 ephemere=6 principale=6 maintenant=6 tour=4
 vide=5 phase=6 tous-les-deux=6 recuperer=5 lancer=3 avant=4 rien=5 actif=5 entretien=5 finir=5
magic/proliferer proliferer=18 poison=8 marqueur=7 fois=6 choisir=7 aucun=6 modif=4 peut=3 creature=3 combien=3
magic/proprietaire-et-controleur appartenir=12 controler=9 renvoyer=9 main=7 voler=8 creature=4 cimetiere=7 sort=4
 arriver=5 changer=6 proprietaire=6 sacrifier=5 dire=4 mourir=4 carte=3
magic/protection pro-rouge=10 pro-vert=10 vert=8 creature=5 noir=8 pro-noir=9 bloquer=5 blanc=8 pro-blanc=8 rouge=7
 stats=4 cibler=6 pro-bleu=8 peut=3 survivre=5 tous=4 sort=4 attaquer=4 bleu=5 protection=6
magic/prouesse prouesse=15 force=9 ephemere=7 ce-tour=6 resoudre=6 lancer=4 quel=5 creature=3 artefact=6 stats=3
 changer=6 non-creature=7 apres=5 tous=4 declencher=4 champ-de-bataille=4 enchantement=4 combien=3 pas=3 terrain=3
magic/quitter-la-partie eliminer=11 partie=8 voler=8 creature=5 perdre=7 champ-de-bataille=7 controler=7 conceder=7
 devenir=7 mourir=6 quoi=5 ramener=8 sous=7 continuer=8 enchantement=7 rester=6 multijoueur=6 cimetiere=6 pile=5
 resoudre=5
magic/raccourcis a-toi=14 etape-de-fin=8 redonner=9 dire=6 ephemere=5 lancer=3 rituel=4 jouer=4 peut=2
magic/recyclage recycler=20 carte=5 rituel=7 contrecarrer=6 priorite=6 tour=5 peut=3 cibler=5 sort=3
magic/regard regard=16 bibliotheque=8 carte=5 regarder=7 sous=6 reveler=6 perdre=4 doit=4 mettre=4 peut=2
magic/regeneration regenerer=18 blessure=5 creature=4 quoi=4 subir=5 cimetiere=5 detruire=5 stats=3 proteger=6 ramener=6
 bloquer=3 maintenant=5 payer=4 aura=5 contact-mortel=4 garder=4 rester=4 marqueur=4 champ-de-bataille=4 infliger=4
magic/regle-de-legende legendaire=14 nom=11 meme=9 controler=8 exemplaire=8 champ-de-bataille=7 regle-de-legende=9
 cimetiere=6 creature=4 garder=6 ancien=6 quoi=4 arriver=5 jeter=6 doit=4 jouer=4 peut=2 a-cause=5 lancer=3 sous=4
magic/regles-d-or gagner=10 dire=10 pv=8 enchantement=10 pas=7 apres=7 sort=5 carte=5 peut=3
magic/repartir-les-blessures tuer=11 bloquer=8 stats=6 vanille=8 repartir=10 blessure=5 peut=3 maximum=6 de-quoi=7
 defenseur=7 en-double=6 choisir=5 tous=5 indemne=6 bloqueur=5 mettre=4 attaquant=5 combien=3 tous-les-deux=5 creature=3
magic/reserve construit=13 side=13 reserve=11 deck=6 carte=5 exemplaire=7 peut=3 jamais=6 plus=5 rituel=4 maximum=4
 combien=2
magic/reserve-de-mana mana=8 produire=10 phase=9 flotter=9 payer=5 premiere-principale=7 utiliser=6 disponible=7
 principale=6 sort=4 dernier=6 passer=5 engager=5 combat=4 terrain=5 devenir=5 meme=5 apres=4 en-trop=6 reserve=6
magic/retirer-du-combat engager=9 attaquant=8 attaquer=6 bloquer=5 annuler=9 avant=6 vigilance=8 blessure=5 bloqueur=6
 stats=4 declarer=6 planeswalker=5 pas=5 enlever=7 prendre=5 ephemere=5 combat=4 quoi=3 combien=3 champ-de-bataille=4
magic/rituels rituel=12 pile=8 priorite=8 vide=8 lancer=5 principale=7 entretien=7 peut=4 tour=5 seconde-principale=7
 dessus=6 repondre=5 mana=4 jouable=6 finir=5 piocher=4 avant=3 combat=3 rien=4 maintenant=4
magic/sacrifier sacrifier=16 creature=5 demander=10 payer=7 couter=7 voler=8 capacite=6 peut=4 carte=4 sort=4
magic/sagas saga=15 chapitre=12 sapience=10 dernier=7 entretien=5 devenir=4 marqueur=4 declencher=4 piocher=3 resoudre=3
 avant=3 quoi=3 tour=3 peut=1
magic/se-battre se-battre=18 survivre=9 initiative=9 stats=4 sort=5 a-cause=7 rituel=5 vanille=5 creature=3 autre=4
 quoi=3 engager=4 tuer=4 blessure=3 en-reponse=4 combien=2 peut=1
magic/sept-zones de-masse=13 magic=10 zone=10 side=10 combien=3
magic/source-d-une-capacite en-reponse=10 activer=10 capacite=7 detruire=7 piocher=6 creature=4 infliger=6 blessure=5
 annuler=8 tuer=6 arriver=5 autant=7 exiler=5 force=6 artefact=5 trigger=5 quoi=4 pinger=6 resoudre=4 pile=4
magic/surveiller surveiller=16 envoyer=6 sous=6 bibliotheque=5 cimetiere=5 quel=5 arriver=4 dire=4 terrain=4 tous=4
 doit=4 mettre=3 peut=2 carte=3
magic/taille-de-main main=10 nettoyage=11 carte=7 defausser=10 doit=7 jeter=9 tour=6 finir=7 combien=4 main-maximale=7
 piocher=5 monter=6 fin=5 savoir=7 arriver=4 garder=4 effet=4 special=4 aucun=3 peut=2
magic/taxe-de-commandant zone-de-commandement=12 commandant=9 taxe=12 fois=9 lancer=6 combien=5 mana=7 de-nouveau=7
 couter=6 contrecarrer=6 prochain=6 zone=7 payer=4 ou=6 main=5 symboles=4 revenir=4 monter=5 valoir=5 effet=4
magic/terrains terrain=11 jouer=10 pas=7 vide=7 pile=6 ce-tour=6 peut=4 rattraper=9 mettre=5 tour=5 champ-de-bataille=6
 tour-precedent=7 rituel=6 principale=6 bibliotheque=6 seconde-principale=6 main=4 aucun=5 contresort=5 foret=4
magic/terrains-de-base de-base=10 terrain=7 type=9 biland=9 marais=7 foret=6 lande=7 enneige=7 plaine=6 chercher=6 ile=5
 mention=5 compter=4 construit=4 mono=4 montagne=4 vert=4 mana=3 peut=2 effet=3
magic/toxique toxique=16 poison=11 recevoir=7 toucher=8 combien=4 stats=4 bloquer=4 double-initiative=5 pv=4 combat=4
 pas=4 passer=4 supplementaire=4 sans=3 prendre=3 infliger=3
magic/troll-a-deux-tetes troll-a-deux-tetes=14 equipe=13 equipier=9 perdre=7 pv=5 poison=6 tomber=6 commencer=5 chaque=4
 combien=3 sort=3 equiper=4 piocher=3 attaquer=3 bibliotheque=4 vide=3 peut=2 doit=3 mana=2 bloquer=2
magic/valeur-de-mana valeur-de-mana=16 symboles=10 quel=10 x=10 sort=5 pile=6 couter=6 combien=4 payer=5 lancer=4
 reduction=6 creature=3 mana=4 jeton=5 carte=3 copie=5 champ-de-bataille=4 symbole=4 determiner=5 phyrexian=5
magic/vigilance vigilance=17 engager=10 attaquer=7 creature=3 declarer=6 celerite=5 stats=3 survivre=5 arriver=5 peut=3
 apres=5 sans=4 bloquer=3 pas=4 tour=3 sort=3
magic/vol vol=14 au-sol=11 bloquer=6 portee=9 degager=7 ni=8 creature=4 stats=4 sans=5 peut=3 attaquer=4 donner=5 pas=4
 attaquant=5 vanille=5 ignorer=6 maintenant=4 annuler=5 bloqueur=4 mettre=3
magic/zone-de-commandement zone-de-commandement=13 commandant=11 mettre=7 exiler=8 renvoyer=7 mourir=6 cimetiere=7
 laisser=7 peut=3 a-la-place=7 detruire=6 quoi=4 doit=4 main=4 sort=3 flash=5 retourner-en-zone=6 choisir=4 garder=4
 melanger=5
planechase/autres-formats troll-a-deux-tetes=11 equipier=11 planechase=8 jamais=8 fois=6 de-planaire=5 couter=6
 ce-tour=5 grande-melee=8 lancer=4 equipe=7 combien=3 plusieurs=5 plan=3 actuel=4 prochain=4 vous=4 simultane=4 valoir=4
 activer=3
planechase/capacite-de-transplanement symbole=11 planeswalker=9 transplaner=9 plan=6 de-planaire=6 refuser=9 sortir=8
 capacite=5 chaos=6 trigger=5 rester=5 contrecarrer=5 obtenir=6 source=6 chercher=6 repondre=5 peut=2 changer=5
 personne=5 quoi=3
planechase/capacites-des-plans plan=8 transplaner=9 booster=9 donner=7 quitter=8 modif=6 ce-tour=6 sans=6 tous=6
 blessure=5 marqueur=6 prendre=6 apres=5 capacite-statique=8 creature=3 ancien=6 stats=3 fin-du-tour=5 quoi=4 de-base=5
planechase/cartes-de-plan permanent=13 plan=8 tous=7 face-visible=9 present=9 exiler=7 sort=5 rester=6 detruire=5
 terrain=5 actuel=5 non=5 renvoyer=5 excedent=6 planechase=5 simultane=4 zone-de-commandement=4 main=4 controler=4
 rituel=4
planechase/chaos chaos=13 plan=7 capacite=7 s-ensuivre=10 dire=7 declencher=7 resoudre=6 fois=6 de-planaire=5 obtenir=7
 vous=5 ce-tour=5 effet=5 meme=4 quoi=4 texte=5 desservir=6 ignorer-effet=6 tous=3 sans=3
planechase/controleur-planaire vous=10 plan=8 dire=8 tour=6 debut=8 reveler=8 controler=8 entretien=7 deck=5 profiter=7
 planaire=5 piocher=5 controleur=6 carte=4 choisir=5 actif=5 changer=5 sort=3 gagner=4 appartenir=5
planechase/cout-du-de de-planaire=11 lancer=8 ce-tour=9 mana=8 combien=6 fois=8 prochain=9 jet=9 couter=7 normal=8
 de-nouveau=7 tour=6 gratuit=8 payer=6 face-vide=8 disponible=7 nouveau=6 pas=4 tarif=7 suffire=5
planechase/de-planaire de-planaire=9 face=11 face-vide=9 symbole=8 chaos=8 planeswalker=6 chance=8 declencher=6
 trouver=6 combien=4 plus=6 porter=6 d6=7 de-quelconque=7 rentrer=6 lancer=3 normal=4 obtenir=5 plan=3 quoi=3
planechase/deck-commun commun=14 planaire=11 deck=9 phenomene=9 different=9 carte=5 plan=5 en-double=7 minimum=7
 autour=7 combien=4 peut=3 doit=5 suffire=5 tous=4 en-trop=6 maximum=5 jouer=4 mettre=4 collection=6
planechase/deck-planaire planaire=11 deck=9 individuel=11 phenomene=10 plan=7 different=9 carte=5 peut=4 en-double=7
 aucun=6 meme=5 tous=5 chaque=5 langue=6 minimum=6 melanger=6 nom=5 exemplaire=5 contenir=6 manquer=5
planechase/depart-du-controleur actif=12 conceder=10 plan=6 controler=7 capacite=6 pile=6 tour=5 recuperer=7 chaos=6
 deck=5 devenir=6 fin=6 principale=5 resoudre=5 prochain=6 planechase=5 partie=5 individuel=5 avant=4 de-planaire=4
planechase/depart-du-proprietaire proprietaire=13 plan=7 conceder=8 chaque=7 deck=6 individuel=7 eliminer=7 tour=5
 transplaner=6 en-reponse=6 planaire=5 capacite=5 chaos=6 resoudre=5 pile=4 reveler=5 quoi=4 remplacer=6 actuel=5
 utiliser-la-pile=5
planechase/lancer-le-de de-planaire=11 lancer=8 pile=9 priorite=9 vide=9 peut=5 principale=8 tour=6 avant=6 actuel=7
 arranger=8 de-nouveau=6 payer=5 chaos=6 resoudre=5 rien=6 premiere-principale=6 declarer=6 finir=6 au-moins=6
planechase/ordre-au-depart conceder=8 actif=8 quitter=8 individuel=7 plan=5 deck=5 chose=8 reveler=6 depart=7 vous=5
 effet=5 ordre=6 declencher=5 chaque=4 quel=4 donner=4 infliger=4 tous=4 proprietaire=4 modif=3
planechase/phenomenes phenomene=13 transplaner=9 capacite=7 revenir=7 partie=7 contrecarrer=6 quoi=5 rencontrer=8
 resoudre=5 doit=5 effet=5 emmener=7 milieu=7 jusqu-a=6 prochain=5 appliquer=6 repartir=6 repondre=5 trouver=5 symbole=4
planechase/plan-de-depart plan-de-depart=14 revenir=8 debut=8 phenomene=7 commencer=7 partie=6 appliquer=7 reveler=6
 tous=5 vous=5 transplaner=5 planechase=5 effet=5 marcher=5 mulligan=5 quoi=3 chercher=5 choisir=4 entretien=4
 mise-en-place=5
planechase/premiere-partie fin=14 transplaner=10 mettre=8 tour=7
planechase/principe planechase=13 regle=8 facon=9 visiter=9 interdit=7 au-moins=6 gagner=5 minimum=6 nouveau=6 jouer=4
 ajouter=5 duel=5 partie=4 meme=4 tous=3 peut=2 doit=3 plan=3 combien=2
planechase/proprietaire-du-plan proprietaire=12 plan=7 deck=6 planaire=7 preter=9 changer=8 tour=5 chaque=6 individuel=6
 partie=5 actuel=6 commun=5 regle=6
planechase/quitter-la-partie planaire=8 deck=7 plan=7 actuel=10 conceder=8 individuel=7 actif=8 planechase=7 eliminer=7
 tour=5 commun=6 rester=6 nouveau=6 chaque=5 reveler=6 transplaner=5 doit=5 autre=4 tomber=5 partir=5
planechase/regles-qui-ont-change jouable=11 retrouver=10 regle=8 actuel=7 exister=8 langue=7 de-planaire=4 plan=4
 phenomene=4
planechase/repondre-au-de de-planaire=8 chaos=9 ephemere=7 lancer=5 entre=8 de-nouveau=7 peut=4 jet=7 activer=6
 en-reponse=6 capacite=5 face-vide=7 avant=5 resultat-du-de=8 priorite=5 utiliser-la-pile=6 obtenir=6 marcher=6
 reveler=5 inclure=6
planechase/transplaner transplaner=12 plan=8 deck=6 planaire=7 sous=8 quitter=8 ancien=8 individuel=6 effet=6 chaque=5
 quoi=4 capacite=5 reveler=6 carte=4 face-visible=6 durer=7 ranger=6 vous=5 revenir=5 resoudre=4
emergo/aucune-pose-possible attaquer=9 en-prise=9 aucun=7 case=6 partie=8 chaque=9 vide=7 pas=7 prise=5 deplacer=6
 nulle=7 poser=5 main=5 sure=7 tous=5 continuer=7 peut=3 pile=3 doit=4 saut=4
emergo/capture capturer=6 isole=9 pion=3 pile=4 hauteur=8 autre=8 rouge=5 en-jeu=8 combien=5 saut=6 derriere=7 peut=3
 jaune=5 arriere=9 nouveau=9 pouvoir-special=9 revenir=7 emergo=3 quoi=6 sortir=8
emergo/capture-obligatoire refuser=12 doit=8 placement=9 capturer=5 saut=7 poser=5 main=6 jouer=7 peut=4 pion=3 trait=6
 prise=4 a-la-place=7 derriere=6 meme-coup=7 de-nouveau=7 fin=6 emergo=2 tour=7 quoi=5
emergo/capturer-une-pile rouge=8 jaune=8 capturer=6 pile=6 fois=10 liberer=11 devenir=10 quoi=7 sommet=9 case=6 pion=3
 combien=5 emergo=3 derriere=7 tous=5 poser=3 prisonnier=5 vide=4 revenir=5 jouer=4
emergo/coins-et-bords coin=12 bord=13 imprenable=12 hexagone=9 capturer=4 carre=7 case=4 peut=3 sauf=7 emergo=2 tous=4
 sortir=6 pion=2 combien=3 pile=2 saut=3 vide=3 rouge=3 jaune=3 quoi=3
emergo/coup-illegal arreter=13 jouer=9 hexagone=8 vide=7 jaune=5 rouge=5 peut=3
emergo/demi-tour demi-tour=13 virage=9 tour-precedent=10 saut=6 revenir=7 rafle=6 capturer=4 pile=3 simultane=7 peut=3
 rouge=4 meme-coup=7 meme=6 entre=6 prise=3 vide=4 apres=5 hexagone=4 quoi=4 coup=5
emergo/deplacement deplacer=10 case=7 voisine=10 vide=8 prise=6 main=6 pile=4 aucun=6 sans=8 peut=4 fusionner=8
 combien=5 autour=8 laisser=8 tous=5 emergo=2 pion=2 pas=5 d-quatre=6 hexagone=5
emergo/joueur-attaque attaquer=10 parer=10 poser=6 placement=9 en-prise=8 prise=5 aucun=6 saut=6 pas=6 derriere=7
 occupe=7 contact=7 a-la-place=7 peut=3 case=4 pion=2 jaune=4 doit=4 capturer=3 bloque=6
emergo/joueur-bloque ni=10 bloque=10 trait=8 dernier=8 main=6 coup=7 deplacer=6 partie=6 nulle=6 vide=5 pile=4 rien=6
 quoi=5 aucun=4 normal=6 regle=6 peut=3 considerer=7 capturer=3 arreter=5
emergo/materiel combien=9 main=7 prisonnier=9 camp=11 pion=3 debut=9 en-jeu=8 poser=5 fusionner=9 emergo=3 jouer=7
 rouge=5 de-nouveau=8 commencer=6 doit=5 partie=5 capturer=3 tous=4 jaune=3 peut=2
emergo/notation-des-coups coup=13 case=9 capturer=7 combien=9 partie=11 prise=7 pion=4 emergo=3
emergo/notation-des-positions appartenir=17 position=13 rouge=6 pile=4 combien=5 emergo=1
emergo/partie-nulle nulle=9 prisonnier=7 accord=9 proposer=9 accepter=9 departager=9 gagner=6 coup=6 sans=6 regle=7
 quoi=4 emergo=2 prise=3 peut=2
emergo/passer-son-tour passer=13 tous=8 perdre=9 coup=7 sortir=8 vide=5 main=4 deplacer=5 coin=6 prise=4 autour=7 pas=5
 aucun=4 peut=3 doit=4 emergo=2 pion=2 case=2
emergo/piles sous=11 sommet=9 jaune=6 pile=4 rouge=5 plus-grand=7 separer=9 jouer=6 changer=8 ordre=8 coiffer=7
 appartenir=7 lequel=7 peut=3 devenir=6 hauteur=5 deplacer=4 grand=6 pion=2 emergo=2
emergo/placement poser=6 debut=10 placement=9 chaque=9 partie=7 attendre=10 commencer=7 pion=3 en-jeu=6 doit=5 combien=4
 main=4 pas=4 emergo=2 peut=3 prise=3 capturer=2 pile=2
emergo/plateau hexagone=13 voisine=11 combien=7 case=6 cote=11 ligne=11 centre=7 compter=7 emergo=2 direction=8 pile=1
 peut=1
emergo/plateau-carre carre=14 plateau=13 direction=13 combien=7 jouer=7 case=5 deplacer=5 emergo=2 doit=3 pile=2
emergo/pose-interdite poser=7 pas=8 attaquer=8 en-prise=8 aucun=7 rouge=6 prise=6 contact=9 peut=4 interdit=8 jaune=6
 sacrifier=9 hexagone=6 d-quatre=8 case=5 commencer=6 pion=3 capturer=3 repondre=7 emergo=2
emergo/premier-joueur rejouer=14 finir=10 coup=7 commencer=7 jouer=6 partie=6 second=9 premier=8 emergo=2 rafle=5
 jaune=4 rouge=4 prise=3 compter=5 capturer=2 poser=3 peut=2 pion=2 saut=3 pile=1
emergo/premiere-pose centre=11 commencer=10 carre=10 jaune=6 hexagone=7 coin=8 e-cinq=8 peut=3 choix=7 emergo=2 coup=5
 poser=3 repondre=6 tous=4 interdit=5 normal=6 regle=6 rouge=3 d-quatre=5 entre=5
emergo/priorite-des-coups deplacer=10 sure=12 aucun=8 prise=7 main=7 case=6 vide=6 poser=5 peut=4 pile=4 contact=7
 trait=6 pas=5 libre=7 emergo=2 attaquer=5 pion=2 doit=5 entre=6 prioritaire=8
emergo/rafle saut=8 rafle=9 fin=10 apres=9 autre=8 arreter=8 combien=5 hauteur=8 demi-tour=7 pile=4 sans=6 pion=2
 en-prise=5 maximum=7 capturer=3 revenir=5 attendre=6 emergo=2 virage=6 chaque=5
emergo/regle-de-la-majorite choisir=11 capturer=4 doit=7 autre=8 jouer=7 rafle=7 isole=8 peut=4 plus-grand=8 ou=8 egal=9
 liberer=7 de-jouer=8 pion=3 pile=3 saut=5 libre=7 prise=4 prisonnier=5 fois=5
emergo/repetition position=11 nulle=9 meme=9 fois=8 apparition=9 trait=7 apparaitre=9 partie=5 doit=4 consecutif=6
 revenir=5 compter=5 navette=6 triple=6 proposer=5 emergo=1 jaune=3 quoi=3 de-jouer=4 rouge=2
emergo/sauter-deux-fois boucle=11 rafle=8 de-nouveau=9 devant=9 revenir=7 demi-tour=7 derriere=6 sans=6 debut=7 case=4
 vide=5 meme=6 capturer=3 pile=3 isole=5 fois=4 apres=5 peut=2 meme-coup=5 saut=4
emergo/shadowpiece shadow=14 poser=7 prise=6 pas=8 main=6 vider=10 combien=6 tous=7 dernier=8 doit=6 simultane=8 pion=3
 jaune=5 aucun=5 hauteur=7 peut=3 prisonnier=6 rouge=4 quoi=5 garder=7
emergo/variantes avant=12 interdit=10 centre=9 commencer=8 accord=10 hexagone=7 combien=4 partie=5 case=4 pion=1 peut=2
 emergo=1
emergo/victoire gagner=13 en-jeu=11 plus=10 perdre=9 main=6 dernier=7 rouge=5 vide=5 pion=2 aucun=5 partie=5 tous=5
 prisonnier=5 doit=5 pile=3 occupe=6 capturer=3 quoi=4 camp=6 emergo=2
westeros/acte-1-debut en-moins=15 complot=8 donner=8 or=6 acte=3
westeros/acte-2-debut janvier=12 decembre=10 tournoi=7 percee=7 prochain=8 jouer=7 mi=9 acte=3 partie=4 quel=5 passer=5
 breche=3 victoire=4 pas=3 sans=2 coeur=1
westeros/acte-2-gardien gardien=12 mise-en-place=11 or=9 victime=9 pas=7 recevoir=7 acte=4 combien=4
westeros/acte-2-mise-en-place mise-en-place=10 titre=9 neutre=10 poser=7 or=7 sans=5 lieu=7 acte=4 garde=7 peut=5
 trait=5 aucun=4 perso=3
westeros/acte-2-or-des-complots complot=11 or=8 lieu=9 donner=8 revenu=9 combien=4 recrutement=6 acte=3 jouer=6
 westeros=6 reveler=5 autre=6 recevoir=5 campagne=5 ce-tour=4
westeros/acte-2-percee fevrier=12 percee=8 partie=7 quel=8 breche=5 victoire=7 tournoi=6 acte=4 prochain=6 debut=7
 jouer=5 monter=6 gagner=4 baisser=5 aucun=4 nouveau=6 rester=5 coeur=2 retirer=4 combien=2
westeros/acte-2-tuer pile=9 trait=9 bonus=9 tuer=8 sans=6 mourir=8 hiver=5 sauvageon=8 creature=5 acte=4 force=5 plot=6
 aucun=5 perso=4 garde=6 rejoindre=6 pas=4 finir=6 vide=6 echapper=6
westeros/acte-3-bonus-de-force phase-defi=13 tour=12 mise-en-place=9 plot=7 force=6 acte=4 creature=4 combien=4
 ce-tour=5 quel=5 pas=4 arriver=5 phase-complot=6 reveler=4 doit=4 revenant=4 marcheur=4 les-autres=4 personne=4 aucun=3
westeros/acte-3-debut percee=9 partie=9 breche=7 victoire=9 tournoi=8 acte=5 revenir=9 prochain=7 passer=6 quoi=5
 gagner=5 commencer=7 rien=6 coeur=2 campagne=5 quel=4 recevoir=4 aucun=3 sans=2
westeros/acte-3-gardien gardien=12 mise-en-place=11 or=10 acte=4
westeros/acte-3-lieux lieu=11 le-nord=12 neutre=9 cout=10 payer=7 jouer=7 acte=3 combien=3 westeros=5 or=4 malus=5
 sans=3 couter=4 poser=3 doit=3 mise-en-place=3 pas=2
westeros/acte-3-mise-en-place mise-en-place=8 titre=8 or=7 entrer=10 le-nord=9 lieu=7 neutre=7 sans=4 poser=5 acte=3
 perso=3 combien=3
westeros/acte-3-or-des-complots complot=11 lieu=11 or=8 jouer=8 revenu=10 donner=7 westeros=8 combien=4 acte=3 reveler=4
 autre=6 recrutement=4 pas=2
westeros/acte-3-percee percee=10 partie=9 victoire=11 breche=7 quel=9 prochain=9 aucun=6 acte=4 tournoi=6 passer=6
 gagner=4 coeur=2 retirer=4 combien=2
westeros/acte-3-tuer marcheur=8 phase-complot=11 pile=7 rejoindre=7 tuer=6 recrutement=6 trait=6 force=4 mourir=6
 bonus=6 sans=4 garde=6 acte=3 pas=4 aucun=4 creature=3 hiver=3 perso=3 entre=5 plot=4
westeros/acte-3-victime gardien=10 victime=9 or=8 mise-en-place=7 pas=5 commencer=7 donner=6 acte=3 jouer=5 combien=3
 titre=5 poser=5 peut=3
westeros/acte-4-debut printemps=11 percee=6 victoire=7 commencer=8 partie=5 apres=7 breche=4 baisser=7 tournoi=5
 depasser=8 jamais=7 acte=3 revenir=6 fevrier=6 passer=4 rien=4 prochain=4 aucun=3 jouer=3 sans=3
westeros/acte-4-percee percee=10 partie=9 breche=7 baisser=10 acte=5 victoire=8 quel=7 monter=7 aucun=5 gagner=5
 prochain=6 pas=4 coeur=2
westeros/acte-4-tuer bonus=11 pile=9 trait=9 tuer=7 sans=6 hiver=5 acte=4 mourir=7 perso=5 creature=4 rejoindre=7
 sauvageon=6 passer=6 devenir=6 force=3 aucun=3 coeur=2 quoi=3 pas=3
westeros/acte-4-victime victime=11 or=10 autre=11 mise-en-place=8 titre=8 sans=5 combien=5 acte=4
westeros/arrivee-d-un-autre marcheur=10 arriver=11 entre=11 avec-lui=10 force=6 perso=5 hiver=5 acte=4 entrer=7 sauf=8
 rejoindre=6 nouveau=7 maximum=6 mieux=6 personne=5 aucun=3 coeur=2 pas=3 creature=3 mort=5
westeros/attaque-du-coeur incliner=10 fin=11 repousse=8 defi=8 creature=6 attaquer=6 redresser=8 chaque=8 tous=6
 marqueur=5 sans=4 combien=4 finir=6 phase=7 ce-tour=5 marquee=5 participer=6 poser=4 coeur=2 rien-d-autre=6
westeros/attaquer-le-coeur militaire=11 defi=9 lancer=11 peut=7 tour=7 ce-tour=7 sans-opposition=7 de-pouvoir=8
 creature=4 attaquer=4 coeur=2 revenir=6 vide=5 aucun=4 pas=3 pouvoirs=2 gagner=2 breche=2
westeros/autres marcheur=13 defausser=9 repousse=7 plot=6 acte=4 peut=6 tour=7 gagner=5 reveler=6 prise=5 arriver=6
 tueur=7 attaquer=4 quel=6 manquer=7 defi=5 force=3 phase-defi=5 combien=3 avant=5
westeros/bases-des-defis entre=9 militaire=8 texte=10 defendre=6 defi=6 attaquant=7 lancer=7 gagner=4 force=4 quoi=4
 prise=4 pas=3 sans=3 attaquer=2
westeros/bases-hegemonie battre=10 rejoindre=9 hegemonie=8 payer=7 or=7 pas=5 force=4 coeur=1
westeros/bases-penalite-d-or lannister=11 stark=10 malus=7 couter=6 cout=5 jouer=4 trait=4 sans=3 perso=2 combien=2
 acte=2
westeros/bases-renom-et-tueur tueur=10 defendre=6 gagner=5 intrigue=8 defi=6 defenseur=7 campagne=6 renom=6 recevoir=5
 attaquer=3 doit=5 perso=3 tuer=4 quoi=4 pouvoirs=3 sans=3
westeros/calendrier-des-actes janvier=15 jouer=10 tournoi=9 prochain=9 percee=7 acte=4 peut=5
westeros/cible-du-coeur titre=12 pouvoirs=9 marqueur=10 attaquer=6 hiver=5 aucun=6 victime=7 pas=6 ni=8 sans=5
 defendre=6 cible=8 force=4 tous-deux=7 coeur=2 egal=7 choisir=6 chaque=5 hasard=7 tirer=7
westeros/coeur-de-l-hiver viser=10 effet=9 repousser=10 incliner=6 choisir=8 sans-opposition=6 dire=6 attaquer=3 perso=3
 peut=3 pouvoirs=3 gagner=3 force=3 coeur=1
westeros/comparer-les-actes revenu=12 complot=8 lieu=8 autre=9 le-nord=9 or=6 pas=4 westeros=6 acte=3 combien=3 donner=5
 recevoir=5 recrutement=4 payer=4 sans=3
westeros/complot-et-pioche debut=10 campagne=8 chaque=8 tour=7 doit=6 tournoi=6 reveler=6 coeur=1
westeros/complot-les-autres reveler=12 ce-tour=11 plot=8 incliner=9 quoi=8 attaquer=5 creature=4
westeros/conceder conceder=17 tous-deux=10 refuser=10 westeros=8 peut=4 simultane=6 quoi=5 partie=4 ajouter=6 victoire=4
 victime=4 doit=3 gagner=2 breche=2 combien=2 coeur=1
westeros/creature-quittant-le-coeur defausser=11 ancien=13 apres=8 carte=8 perso=4 mise-en-place=6 creature=4 pile=5
 maintenant=6 devenir=5 quoi=4 victoire=5 defi=4 coeur=1 force=2 combien=2
westeros/creatures-de-l-hiver icone=17 creature=7 incliner=9 attaquer=6 plot=7 perso=5
westeros/declarer-un-defi soutien=11 attaquant=12 viser=11 ajouter=9 passer=7 peut=5 poser=5 perso=3 coeur=2
westeros/defendre-contre-le-coeur compris=12 defense=12 defendre=8 attaquer=6 gagner=6 defi=7 force=5 minimum=8
 defenseur=7 doit=6 creature=4 poser=5 repousse=4 perdre=4 coeur=2 complot=5 plot=4 aider=6 perso=3 combien=3
westeros/defi-gagne-contre-le-coeur defausser=10 repousse=9 prise=8 poser=8 marquee=9 battre=9 gagner=5 creature=5
 en-attaque=8 peut=5 combien=4 attaquer=4 sauvegarde=7 maximum=7 complot=5 rester=6 point=6 meme=5 aucun=4 coeur=2
westeros/defi-perdu-contre-le-coeur rater=12 attaquer=6 perdre=7 attaquant=9 soutien=8 renom=8 quoi=6 perso=4 defi=6
 a-la-place=7 tuer=5 coeur=2 mourir=5 soutenir=5 personne=5 chaque=5 combien=3 recevoir=4 echapper=5 compris=4
westeros/devenir-une-creature attachement=11 passer=8 devenir=8 revenant=7 perso=5 tuer=6 renom=6 rejoindre=6 garder=6
 pas=4 texte=7 seuil=6 non=6 quoi=4 pouvoirs=4 tous=5 force=3 quel=4 plot=3 coeur=1
westeros/force-de-la-pile-des-morts a-la-place=9 echapper=9 main=9 compter=8 rediriger=9 effet=8 pile=6 mourir=6 force=4
 perso=3 combien=2 acte=2 coeur=1
westeros/force-des-creatures plot=8 force=7 mise-en-place=9 revenant=9 reveler=8 phase-defi=9 ancien=10 acte=4
 creature=5 combien=5 quel=6 rien-d-autre=7 tour=5 coeur=2 pas=4 passer=5 chaque=5 aucun=3 les-autres=4 tuer=3
westeros/gain-de-marqueurs-hiver defendre=8 renom=9 defausser=8 hiver=5 normal=10 creature=5 gagner=5 soutien=7 maison=6
 poser=6 repousse=5 recevoir=6 donner=6 prise=5 combien=4 pas=4 attaquer=3 attaquant=5 victoire=4 coeur=1
westeros/gardien-du-nord gardien=12 tournoi=7 en-tete=9 classement=9 prochain=7 finir=7 titre=6 rediriger=8 partie=5
 garder=7 meme=6 recommencer=7 hiver=3 revenir=6 egal=6 peut=4 chaque=5 pas=4 maison=4 attaquer=3
westeros/hegemonie hegemonie=14 redresser=9 incliner=8 compter=9 repousse=7 force=6 plot=6 creature=5 gagner=5 tous=6
 tous-deux=6 pas=4 coeur=2 sans=4 acte=3 debout=7 marquee=6 combien=3 quel=4 recevoir=4
westeros/hegemonie-du-coeur hegemonie=13 maison=9 gagner=7 pouvoirs=7 vide=9 hiver=5 breche=5 duel=8 rien=7 perso=4
 recevoir=6 combien=4 marqueur=6 quoi=5 perdre=5 coeur=2 payer=5 a-la-place=6 doit=4 aucun=3
westeros/immunite-des-creatures effet=10 viser=9 revenant=7 creature=5 dire=7 carte=7 tous=6 peut=5 complot=6 libre=8
 incliner=5 tuer=5 perso=4 cible=6 attaquant=5 attaquer=3 marcher=6 retirer=4 survivre=5 defi=4
westeros/issue-de-la-campagne campagne=16 partie=9 tournoi=9 perdre=9 gagner=7 percee=7 acte=4 tous=7 victoire=7
 breche=4 coeur=2 aucun=4 baisser=5 quoi=3 pas=2
westeros/limite-de-temps temps=17 breche=7 finir=9 partie=6 dire=8 gagner=5 pouvoirs=5 quoi=5 coeur=2 combien=3 ronde=6
 recevoir=5 compter=5 defaite=6 personne=5 perdre=4 pas=3 avant=5 arriver=4 echapper=4
westeros/marqueur-breche nouveau=9 debut=8 garder=8 partie=5 commencer=7 chaque=6 finir=6 prochain=6 breche=4 tournoi=5
 coeur=1
westeros/marqueur-hiver de-pouvoir=15 recevoir=9 defi=8 maison=7 prise=7 pouvoirs=6 aucun=5 peut=5 hiver=4 gagner=4
 perdre=5 westeros=5
westeros/marqueur-repousse poser=12 repousse=11 incliner=11 redresser=10 creature=6
westeros/mise-en-place mise-en-place=11 gardien=10 victime=10 or=8 combien=5 acte=4 percee=6 poser=6 simultane=7
 commencer=7 creature=4 pas=4 titre=5 dire=5 deck=6 westeros=5 sans=3 dessus=6 quoi=4 debut=5
westeros/mort-remplacee sauvegarde=9 pile=6 main=8 trait=6 effet=7 doit=6 defausser=6 bonus=5 rediriger=7 mourir=5
 sauver=7 a-la-place=6 tuer=4 revenir=6 sans=4 perso=3 seuil=6 creature=3 hiver=3 remplacer=6
westeros/morts-simultanees simultane=12 trait=7 bonus=7 mourir=7 pile=6 perso=4 sans=5 reset=8 rejoindre=6 avant=6
 combien=3 creature=3 hiver=3 acte=3 garde=5 ordre=6 tuer=4 changer=5 comparer=5 plusieurs=5
westeros/niveau-de-percee percee=9 monter=10 partie=7 breche=6 victoire=8 decembre=10 tournoi=7 acte=4 debut=8 gagner=4
 prochain=6 ronde=7 aucun=4 retirer=5 table=5 jouer=5 passer=4 coeur=2 quel=4 baisser=5
westeros/payer-la-prise maison=10 prise=9 pouvoirs=8 sans-opposition=11 attaquer=6 breche=6 defendre=8 perdre=8 perso=5
 hiver=5 combien=5 aucun=6 payer=7 partout=8 rien=7 recevoir=6 donner=7 marqueur=6 doit=6 coeur=2
westeros/personnage-unique exemplaire=14 unique=11 tuer=5 devenir=6 main=7 pile=5 sauvegarde=6 maintenant=6 doit=5
 quoi=4 defausser=4 jouer=4 peut=3 perso=2 pas=3 creature=2 coeur=1
westeros/prise-du-coeur prise=10 reveler=9 les-autres=9 plot=6 monter=8 ce-tour=7 combien=4 table=7 quel=6 percee=5
 tour=6 precedent=8 coeur=2 maintenant=6 complot=5 plus=6 baisser=6 autre=6 acte=3 effet=5
westeros/redressement redressement=15 repousse=8 redresser=8 incliner=7 fin=8 creature=5 commencer=7 phase=7 marcheur=5
 combien=3 sans=4 marqueur=4 quoi=4 arriver=4 retirer=4 tous=4 debut=4 rester=4 marquee=4 les-autres=4
westeros/reductions-de-cout neutre=10 couter=10 cout=9 garde=8 sauvageon=8 recrutement=7 jouer=6 reduction=8 reveler=5
 combien=4 plot=4 payer=5 mise-en-place=5 revenant=5 poser=4 phase=6 westeros=5 ce-tour=4 en-moins=5 les-autres=4
westeros/renom renom=13 survivre=13 perdre=8 defi=7 perso=5 hiver=4 pouvoirs=5 participer=7 defense=6 gagner=4
 recevoir=5 rien=6 coeur=2 defenseur=5 marqueur=4 combien=3 battre=4 aucun=3 peut=3 attaquer=2
westeros/repousser-au-recrutement recrutement=10 echanger=13 repousse=9 poser=8 peut=6 hiver=5 payer=6 maison=5
 ce-tour=5 defausser=5 en-attaque=5 battre=5 creature=3 or=4 perso=3 combien=3 gagner=2 attaquer=2 coeur=1
westeros/resoudre-un-defi-contre-le-coeur force=7 compris=11 attaquer=6 creature=6 gagner=6 soutien=9 incliner=7 plot=6
 minimum=9 defendre=6 en-attaque=7 marquee=7 defi=5 coeur=2 acte=3 doit=5 repousse=4 ajouter=6 passer=5 pas=4
westeros/retirer-une-breche retirer=12 breche=8 or=9 incliner=8 payer=8 recrutement=8 duel=8 perso=5 aider=8 table=7
 poser=5 suffire=7 cout=6 tout-le-monde=7 combien=4 hiver=3 passer=5 doit=5 rembourser=6 peut=4
westeros/revenants-des-joueurs revenant=12 militaire=8 tuer=6 peut=6 westeros=7 force=4 dire=7 redresser=6 icone=7
 en-attaque=6 passer=5 texte=7 attaquer=3 choisir=6 defi=4 pile=4 mourir=5 lancer=5 pas=4 combien=3
westeros/sauvageons-et-garde-de-nuit icone=11 sauvageon=8 militaire=8 peut=6 defendre=6 redresser=7 intrigue=8 reveler=6
 les-autres=7 lancer=7 defi=5 garde=6 ce-tour=5 plot=4 attaquer=3 debout=5 personne=3 westeros=3 aucun=2 coeur=1
westeros/soutenir-un-defi soutenir=13 militaire=9 defi=7 peut=6 ce-tour=7 attaquer=5 dire=8 soutien=7 attaquant=7
 lancer=7 perso=3 maintenant=6 maison=4 coeur=2 redresser=4 non=6 ajouter=5 tour=4 pouvoirs=3 interdit=6
westeros/tuer-un-personnage pile=10 trait=10 tuer=9 sans=7 bonus=9 hiver=5 perso=6 mourir=8 creature=5 acte=4
 rejoindre=7 force=5 plot=5 aucun=5 pas=5 sauvageon=6 devenir=6 vide=6 garde=6 passer=5
westeros/tueur-des-creatures tueur=15 reveler=7 les-autres=8 defenseur=9 creature=4 plot=5 sans=5 attaquer=4 personne=7
 defendre=5 gagner=4 mourir=5 perso=3 perdre=4 meme=5 jouer=4 doit=4 acte=2 tuer=3 force=2
westeros/victime-du-nord victime=12 tournoi=7 titre=6 recrutement=6 payer=6 perdre=6 retirer=6 prochain=6 partie=5
 suffire=6 plus=6 jamais=7 hiver=3 malus=7 meme=6 tous=5 devenir=5 plusieurs=6 dernier=5 ronde=5
westeros/victoire-d-un-joueur pouvoirs=10 gagner=9 hiver=7 maison=8 victime=8 doit=7 perso=5 titre=6 partie=5 victoire=6
 autre=7 marqueur=6 suffire=7 westeros=6 sans=4 donner=5 aucun=4 combien=3
westeros/victoire-du-coeur breche=7 tout-le-monde=12 perdre=8 recevoir=8 ni=9 pouvoirs=6 quoi=6 prise=6
 sans-opposition=7 tous=6 attaquer=4 coeur=2 defendre=5 hiver=3 partie=4 aucun=3
"""
