"""For each entry, the concepts of the questions that it decides, with their weights. They only order suggestions.

Written by scripts/learn_topics.py.
"""

TOPICS = """
magic/actions-basees-sur-un-etat action-d-etat=12 resoudre=8 blessure=6 modif=7 sort=5 stats=4 pile=6 mourir=6 mettre=6
 perdre=5 subir=6 endurance=7 cimetiere=6 pv=5 capacite=5 prendre=5 soin=7 gagner=5 booster=6 infliger=5
magic/actions-illegales declarer=14 engager=10 sort=7 terrain=10 mana=8 quoi=7
magic/actions-speciales terrain=10 jouer=8 utiliser-la-pile=10 de-planaire=6 peut=4 declencher=7 lancer=5 rien=7
 capacite=5 planechase=7 repondre=6 priorite=6 arriver=5 en-reponse=5 avant=5 combat=5 payer=4 sort=3
magic/anciens-mulligans gratuit=9 mulligan=9 aucun=8 duel=8 donner=7 terrain=7 carte=4 peut=2
magic/artefacts artefact=22 creature=5
magic/attaquer attaquer=7 engager=8 envoyer=9 planeswalker=7 attaquant=7 creature=4 a-la-place=8 peut=4 combat=6
 declarer=7 si-possible=8 doit=5 ajouter=6 regarder=6 meme=5 stats=3 enchantement=5 defense-talismanique=5 choisir=5
 controler=4
magic/attaquer-en-multijoueur multijoueur=14 attaquer=10 envoyer=10 peut=5 commander=8 bloquer=6 pas=5 attaquant=6
 a-cote=7 vanille=6 creature=3 stats=3 planeswalker=5 declarer=6 degager=5 autre=5 pret=6 meme=4 chaque=4 ephemere=4
magic/auras aura=14 enchanter=11 creature=5 champ-de-bataille=6 cimetiere=6 devenir=6 rester=6 attacher=7 renvoyer=6
 porter=6 equipement=5 detruire=5 dessus=5 lancer=3 quoi=4 main=5 en-reponse=4 cibler=4 mourir=4 tuer=4
magic/batailles bataille=15 defense=11 protecteur=11 attaquer=5 enlever=8 dernier=8 vaincre=8 verso=7 bloquer=4 peut=3
 choisir=5 marqueur=4 quoi=3 hors-combat=5 infliger=3 lancer=2 degager=3 creature=2 stats=2 controleur=4
magic/bibliotheque bibliotheque=14 regarder=13 dessus=11 carte=7 peut=3
magic/bibliotheque-vide bibliotheque=12 piocher=9 carte=7 perdre=8 etape-de-pioche=9 meuler=9 plus=7 deck=5 sort=4
 arriver=5 melanger=6 cimetiere=4 vide=4 quoi=3 dessus=5 resoudre=4 doit=3 effet=4 dernier=4 dire=3
magic/blessures-de-combat attaquer=10 bloquer=9 stats=7 aucun=9 survivre=8 capacite=7 vanille=8 mourir=6 quoi=5
 attaquant=6 bloqueur=6 devant=7 tuer=6 creature=4 combien=4 rien=6 pas=4 perdre=4 letal=6 pv=4
magic/blessures-de-commandant commandant=12 combat=11 pv=10 blessure=9 mettre=7 eliminer=8 infliger=7 perdre=7
 de-nouveau=6 baisser=8 meme=6 prendre=6 gagner=5 combien=3 mourir=4 quoi=4 compte=6 attaquer=3 bloquer=3 partenaire=5
magic/blessures-et-perte-de-vie infliger=9 compter=9 blessure=6 prevenir=9 attaquant=6 perdre=5 tous=5 ephemere=5
 modif=5 ce-tour=5 combat=5 pv=4 attaquer=4 creature=2
magic/blessures-mortelles blessure=10 ce-tour=9 stats=7 subir=10 modif=8 infliger=8 mourir=7 prendre=7 survivre=7 tuer=6
 recevoir=6 sort=4 combat=5 detruire=5 suffire=6 creature=3 mettre=5 doit=4 quoi=4 envoyer=5
magic/blessures-sur-la-pile sacrifier=10 annee=11 marcher=8 blessure=6 pile=7 mettre=6 apres=6 tuer=6 bloquer=3 stats=3
 creature=3
magic/bloquer bloquer=7 degager=9 attaquer=7 vanille=9 attaquant=8 peut=4 stats=5 creature=4 engager=6 lequel=8
 vigilance=7 devant=7 simultane=6 tourner=8 rien=6 choisir=5 tour=4 pas=4 sans=4 aucun=4
magic/boucles personne=8 arreter=8 illimite=9 fin=7 partie-nulle=8 partie=5 pv=4 changer=6 doit=4 declarer=5 sans=4
 vanille=5 de-nouveau=5 declencher=5 gagner=4 capacite=4 quoi=3 peut=2
magic/brawl brawl=19 pv=6 commandant=6 commencer=7 combien=5 mulligan=6 duel=5 prendre=5 perdre=4 combat=4 blessure=3
 carte=3
magic/brulure-de-mana brulure=11 exister=9 mana=6 arret=9 annee=8 pv=5 reserve=7 apres=5 phase=6 fin=6 perdre=4
magic/but-du-jeu partie=9 gagner=9 multijoueur=9 tomber=7 compter=6 aucun=6 eliminer=6 simultane=6 autre=5 perdre=5
 doit=4
magic/calcul-force-endurance force=10 endurance=11 modif=6 de-base=8 echanger=9 marqueur=6 stats=4 quel=5 porter=6
 donner=5 maintenant=5 attacher=6 combien=3 recevoir=4 sort=3
magic/capacites-activees activer=9 symboles=7 fin-du-tour=8 capacite=6 restriction=10 sans=6 engager=6 couter=6
 symbole-t=7 modif=5 peut=3 symbole=6 priorite=5 creature=3 fois=4
magic/capacites-de-loyaute planeswalker=11 activer=11 principale=9 loyaute=9 vide=8 pile=7 ultime=9 pas=6 peut=3
 servir=8 avant=5 utiliser=6 ce-tour=4 en-reponse=5 seconde-principale=5 capacite-de-loyaute=6 tour=3 combat=4 quoi=3
 infliger=4
magic/capacites-de-mana repondre=10 ajouter=11 engager=9 mana=7 symboles=6 capacite=7 peut=4 contrecarrer=6
 utiliser-la-pile=7 terrain=5 ephemere=5 sans=5 sacrifier=6 autre=5 creature=3
magic/capacites-declenchees vous=9 declencher=8 debut=8 arriver=7 entretien=8 dire=6 pv=5 gagner=6 controler=6 chaque=5
 capacite=5 jeton=6 piocher=5 creer=6 fois=5 creature=3 trigger=5 carte=4 sous=5 enchantement=5
magic/capacites-statiques modif=8 donner=8 enchantement=9 profiter=10 fin-du-tour=8 blessure=5 mourir=6 subir=6
 creature=4 detruire=6 stats=4 ce-tour=5 lancer=3
magic/cartes-doubles carte-double=14 moitie=13 valeur-de-mana=8 autre=6 symboles=5 quel=5 lancer=3
magic/cartes-recto-verso transformer=21 marqueur=9 creature=5
magic/cascade cascade=16 valeur-de-mana=8 valeur=10 gratuit=7 sort=5 lancer=4 exiler=6 rituel=5 trouver=6 reveler=5
 contrecarrer=4 peut=2 carte=3 quoi=3 creature=2
magic/celerite celerite=12 attaquer=6 ce-tour=7 donner=7 arriver=7 symbole-t=7 degager=6 utiliser=7 peut=3 combat=5
 creature=3 voler=6 capacite=4 stats=3 premiere-principale=5 fin-du-tour=5 ou=5 avant=4 declarer=5 vol=4
magic/champ-de-bataille trigger=9 declencher=8 toucher=8 voler=7 creature=4 exiler=6 de-nouveau=6 cimetiere=6
 champ-de-bataille=5 tous=5 mettre=4 sans=4 carte=4 lancer=3
magic/changement-de-zone revenir=9 marqueur=8 exiler=8 modif=7 blink=9 ramener=7 aura=6 de-nouveau=6 renvoyer=6
 creature=3 etat=7 quel=5 porter=5 force=5 main=4 en-reponse=4 cibler=4 retrouver=6 stats=3 quoi=3
magic/cible-illegale cibler=12 en-reponse=11 sort=7 detruire=8 creature=5 sacrifier=7 donner=7 gagner=6 autre=6
 defense-talismanique=7 dire=5 echouer=7 resoudre=5 piocher=5 pv=4 renvoyer=5 mourir=4 main=4 quoi=3 disparaitre=5
magic/cibles cibler=12 champ-de-bataille=9 creature=5 aucun=9 jusqu-a=9 sort=6 lancer=5 peut=4 vide=6 detruire=6
 piocher=6 blessure=4 carte=4
magic/cimetiere refuser=15 cimetiere=10 reveler=9 regarder=8 peut=3 pas=4 carte=3
magic/cinq-couleurs couleur=15 incolore=9 noir=8 magic=9 choisir=7 blanc=6 vert=6 compter=6 deck=3 peut=2 carte=3
 combien=2
magic/commandant commandant=8 legendaire=9 texte=10 mention=9 rarete=9 planeswalker=6 parler=8 prendre=6 commander=6
 peut=3 vanille=5 pas=5 dire=4 creature=2 sans=3 deck=3 stats=2
magic/commandant-vole voler=14 commandant=10 zone-de-commandement=9 controler=8 mourir=6 perdre=6 combat=5 renvoyer=6
 maintenant=6 peut=3 mettre=4 pv=4 quoi=4 blessure=3
magic/conceder conceder=15 priorite=10 partie=8 sans=7 repondre=8 peut=4 tour=6 pas=6 sort=4
magic/conceder-en-reponse conceder=12 lien-de-vie=8 avant=7 gagner=7 attaquer=5 blessure=5 en-reponse=6 piocher=6
 cibler=5 multijoueur=6 pas=5 combien=4 partie=5 commander=5 stats=3 sort=4 bloquer=3 pv=4 quoi=3 creature=2
magic/construire-son-deck construit=11 deck=7 limite=11 carte=7 meme=7 exemplaire=8 peut=4 fois=5 jouer=5 mettre=4
 montagne=6 malgre=6 tournoi=6 rituel=4 suffire=4 taille=5 langue=5 reserve=5 regle=4 minimum=4
magic/contact-mortel contact-mortel=17 bloquer=7 stats=6 tuer=8 vanille=7 detruire=6 mourir=5 creature=3 attaquer=4
 maximum=5 combien=4 quoi=4 perdre=5 pas=4 sans=4 pv=3 blessure=3
magic/contrecarrer contrecarrer=15 sort=6 cibler=7 contresort=8 capacite-activee=8 creature=4 incontrecarrable=8
 arreter=6 arriver=5 recuperer=6 champ-de-bataille=5 dire=5 quoi=4 trigger=5 peut=3 mana=4 lancer=3 carte=4 rituel=5
 piocher=4
magic/convocation convocation=17 engager=9 symboles=7 payer=7 sort=5 creature=4 blanc=6 mal-d-invocation=7 rouge=6
 peut=3 degager=5 jeton=5 mana=4 terrain=4 combien=3 vert=4 sans=3 lancer=2
magic/copies copie=15 force=10 marqueur=8 modif=7 arriver=7 dessus=7 quel=6 stats=3 pile=5 creature=3 combien=3 peut=2
magic/couches vol=8 aura=8 donner=7 tous=6 attacher=8 capacite=6 enlever=7 equipement=6 autre=5 perdre=5 creature=3
magic/couleur-d-une-carte symboles=7 rouge=8 bleu=8 plaine=7 couleur=7 montagne=7 noir=7 permanent=7 couter=6 creature=3
 blanc=6 vert=5 artefact=5 payer=4 compter=5 devenir=5 effet=5 carte=3 tous=4 cibler=4
magic/cout-de-mana symboles=9 marais=11 degager=9 ile=9 montagne=9 payer=6 plaine=8 foret=7 terrain=6 sort=4 peut=3
 lancer=4 suffire=6 rien-d-autre=6 tous=4 mana=4 de-base=4 source=5 de-quoi=5 doit=3
magic/cout-total couter=8 symboles=7 en-moins=11 payer=7 sort=5 reduction=9 combien=5 reduire=9 mana=5 baisser=7 effet=6
 taxe=6 supplementaire=5
magic/cout-x x=15 symboles=7 sort=5 valoir=7 definir=8 gratuit=6 lancer=4 valeur-de-mana=5 texte=6 montagne=5 monter=5
 combien=3 supplementaire=5 booster=5 peut=2 rituel=4 quel=4 maximum=4 engager=4 terrain=4
magic/couts-alternatifs gratuit=9 cout-alternatif=12 sort=5 cumuler=8 supplementaire=6 permanent=6 contrecarrer=5
 lancer=4 meme=5 couter=5 payer=4 symboles=4 peut=2 combien=2
magic/couts-et-effets sacrifier=14 activer=9 en-reponse=8 capacite=7 creature=5 couter=7 detruire=6 piocher=6 peut=3
 payer=5 pas=5
magic/couts-supplementaires cout-supplementaire=18 sacrifier=8 contrecarrer=7 sort=5 payer=6 lancer=4 creature=3
magic/creature-bloquee pietinement=10 bloqueur=10 avant=8 bloquer=6 blessure=7 sans=7 stats=5 sacrifier=8 jeton=7
 subir=6 renvoyer=6 combien=4 prendre=5 quoi=4 exiler=5 vanille=5 main=4 passer=4 tuer=3 perdre=3
magic/creatures flash=16 sans=10 lancer=7 creature=5 main=7 peut=4 bloquer=5 attaquer=5
magic/debut-de-partie commencer=14 main=11 mulligan=12 carte=6 combien=5
magic/deck-commander commander=12 carte=7 commandant=7 exemplaire=9 deck=6 compte-bon=9 meme=5 peut=3 compris=6
 contenir=6 langue=6 different=5 combien=3 couleur=5 compagnon=6 recompter=6 mono=5 plus=5 non-base=6 malgre=5
magic/defausser defausser=17 main=10 carte=8 vide=7 sort=5 doit=6 quoi=5 combien=3 peut=2
magic/defense-talismanique defense-talismanique=18 creature=6 cibler=7 donner=6 proteger=7 sort=5 aura=6 detruire=6
 peut=3 lancer=4 tous=5 rituel=5 ephemere=4 stats=3 mourir=4 contrecarrer=5 empecher=5 en-reponse=4 chaque=4 quoi=3
magic/defenseur defenseur=21 creature=5 attaquer=6 celerite=7 stats=4 donner=6 bloquer=5 peut=3 degager=5
magic/deluge deluge=15 copie=12 sort=5 original=9 ce-tour=6 lancer=4 combien=4 supplementaire=6 jouer=4 terrain=4
 enchainer=5 creer=4 obtenir=4 ephemere=3 rien=4 compter=3 contrecarrer=3 apres=3 donner=3 tous=3
magic/dephasage dephaser=14 hors-phase=13 revenir=8 attaquant=5 marqueur=5 detruire=5 en-reponse=5 tous=5 modif=4
 creature=3 sort=3 lancer=3
magic/detruire defense-talismanique=8 detruire=6 wrath=8 pro-blanc=7 endurance=7 parade=6 blanc=6 indestructible=5
 rituel=5 survivre=5 chaque=4 tous=4 cibler=4 stats=3 mourir=4 creature=3 quoi=3 peut=1
magic/double-initiative double-initiative=17 bloquer=6 stats=6 bloqueur=7 initiative=7 tuer=6 coup=8 combien=4
 attaquer=5 lien-de-vie=6 infliger=5 pas=5 sans=5 passer=5 pv=4 survivre=5 quoi=4 gagner=4 pietinement=4 fois=4
magic/effets-de-remplacement source=8 cumuler=7 a-la-place=7 enchantement=6 exiler=5 effet=5 marqueur=5 declencher=5
 arriver=5 detruire=5 champ-de-bataille=4 dire=4 infliger=4 chaque=4 fois=4 cibler=4 avant=4 modif=4 mourir=4 doit=4
magic/emblemes embleme=19 permanent=9 donner=7 planeswalker=6
magic/enchantements enchantement=12 force=9 non=9 legendaire=8 donner=7 chaque=6 modif=6 tour=5 stats=3 creature=3
magic/engager-et-degager engager=11 symbole-t=11 utiliser=11 capacite=8 activer=8 creature=4 peut=3
magic/ephemeres ephemere=15 priorite=13 lancer=6 peut=5 entretien=9 principale=8 tour=5
magic/equipements equipement=14 equiper=13 creature=4 payer=6 vide=6 peut=3 porter=6 couter=5 principale=5 pile=5
 seconde-principale=6 autre=5 passer=4 attacher=6 exiler=4 porteur=6 combat=4 bouclier=6 partir=4 voler=4
magic/etape-d-entretien entretien=15 piocher=9 debut=9 vous=8 dire=7 ephemere=6 avant=6 terrain=5 tour=4 peut=3 carte=4
magic/etape-de-degagement etape-de-degagement=17 degager=7 priorite=7 terrain=6 capacite=6 activer=6 personne=7 debut=6
 recevoir=6 tour=3 peut=2
magic/etape-de-fin etape-de-fin=17 fin-du-tour=10 nettoyage=8 modif=6 recevoir=7 ephemere=5 combat=5 doit=5 creature=2
 peut=2
magic/etape-de-nettoyage nettoyage=11 fin-du-tour=10 blessure=6 subir=7 booster=7 arreter=8 modif=6 stats=4 recevoir=7
 effacer=8 tour=5 mourir=5 quoi=4 main=5 prendre=4 carte=3 declencher=4 survivre=4 arriver=4 jeter=5
magic/etape-de-pioche piocher=11 commencer=10 duel=9 tour=7 sauter=10 commander=7 multijoueur=7 jouer=6
 etape-de-pioche=7 ouvrir=7 premier-tour=7 carte=4 main=4 gagner=4 premiere-principale=5 doit=4 partie=4 de-planaire=3
 tous=3 peut=2
magic/etapes-du-combat declarer=9 phase=9 ephemere=7 bloqueur=7 combat=6 attendre=8 empecher=8 attaquant=6 avant=5
 engager=5 attaquer=4 debut=6 compter=5 aucun=5 bloquer=3 apres=4 blessure=3 tuer=4 creature=2 peut=2
magic/exil regarder=12 exiler=9 exil=11 face-visible=10 carte=6 jusqu-a=8 quitter=7 peut=3 champ-de-bataille=5
 creature=2
magic/flash flash=16 declarer=9 lancer=6 attaquant=8 peut=4 bloquer=4 attaquer=5 priorite=5 stats=3 au-sol=6 devant=6
 creature=3 celerite=5 tour=3 apres=4 degager=4 resoudre=4 combat=3 mettre=3 pas=3
magic/flashback flashback=18 cimetiere=10 lancer=6 contrecarrer=7 revenir=7 rituel=7 carte=4 sort=3 ephemere=4 peut=2
 tour=3
magic/force-et-endurance force=11 infliger=9 stats=5 blessure=7 sans=7 prendre=7 combien=5 ce-tour=6 subir=7 bloquer=4
 attaquer=5 champ-de-bataille=6 avant=5 modif=5 combat=5 peut=2
magic/garder-la-priorite priorite=9 resoudre=7 en-gardant=11 garder=7 ephemere=6 avant=6 passer=6 ajouter=7 dessus=7
 peut=3 repondre=6 sort=4 lancer=4 sans=4 rituel=5 apres=4 creature=2
magic/identite-couleur commandant=8 mono=10 symboles=7 rouge=9 identite=10 bleu=9 vert=8 noir=8 commander=6 peut=4
 deck=5 symbole=6 blanc=7 carte=5 couter=5 jouer=4 artefact=5 recto-verso=6 sans=4 couleur=5
magic/indestructible indestructible=18 modif=8 stats=6 detruire=6 rester=7 blessure=5 creature=4 champ-de-bataille=6
 mourir=5 recevoir=6 tuer=5 exiler=5 subir=5 quoi=4 cibler=5 marqueur=5 survivre=5 bloquer=4 contact-mortel=5 sort=4
magic/infection infection=18 bloquer=6 stats=5 poison=7 pv=5 perdre=5 indestructible=5 quoi=4 tour-suivant=6 combien=3
 toucher=5 combat=4 sans=4 quel=4 attaquer=3 passer=4 apres=4 tuer=4 infliger=4 mourir=3
magic/initiative initiative=17 bloquer=8 stats=6 contact-mortel=9 mourir=6 vanille=7 tuer=6 survivre=7 attaquer=5
 tous-les-deux=7 creature=4 quoi=4 normal=5 avant=4 prendre=4 blessure=3 perdre=4 entre=4 infliger=3 force=4
magic/jetons jeton=15 creer=8 declencher=6 detruire=6 creature=4 tresor=8 disparaitre=7 ramener=7 mourir=5 sacrifier=5
 chaque=5 fois=5 exiler=5 effet=5 revenir=5 dessus=5 bibliotheque=5 blink=6 stats=3 devenir=5
magic/kick kick=15 kicker=12 payer=5 symboles=5 sort=4 pile=5 supplementaire=6 mana=4 maintenant=5 valeur-de-mana=5
 combien=3 couter=4 pas=4 peut=2 lancer=2
magic/lancer-un-sort priorite=11 main=10 sort=7 maintenant=8 declarer=8 repondre=8 peut=4 lancer=5 combat=6 mana=6
 carte=4
magic/lien-de-vie lien-de-vie=17 pv=8 bloquer=7 gagner=9 stats=6 combien=5 attaquer=5 passer=6 vanille=6 survivre=6
 initiative=6 rapporter=7 blanc=5 autre=4 non=5 mourir=4 creature=3 finir=5 proteger=5 combat=4
magic/ligne-de-type creature=19 peut=13
magic/linceul linceul=18 equiper=8 donner=6 equipement=7 creature=4 aura=6 cibler=5 modif=5 peut=3 ephemere=4 combat=4
 mourir=4 lancer=3 stats=2 blessure=3 bloquer=2
magic/mal-d-invocation celerite=14 sans=9 attaquer=7 symbole-t=9 ce-tour=7 peut=4 creature=5 tour=6 arriver=7 jouer=6
 mal-d-invocation=8 degager=6 engager=6 pas=5 stats=4 capacite=5 activer=6 animer=7 terrain=5 symboles=4
magic/mana-hybride symboles=8 foret=11 payer=7 plaine=9 ile=9 montagne=8 couter=6 degager=5 symbole=5 rouge=5 source=6
 rien-d-autre=6 peut=3 doit=4 autre=4 sort=3 marcher=5 mana=4 vert=4 lancer=3
magic/mana-incolore symboles=8 payer=8 lande=10 artefact=8 incolore=9 mana=5 libre=7 degager=5 peut=3 plaine=6 ile=6
 couleur=6 vert=5 rien-d-autre=6 marais=5 couter=4 foret=5 symbole=4 sort=2
magic/mana-phyrexian pv=10 symboles=9 payer=10 mana=7 phyrexian=10 couter=7 tous=6 symbole=6 peut=3 sort=4 terrain=5
 degager=5 plus=5 combien=3 duel=5 lancer=3 survivre=4 quoi=3 tuer=4 sans=3
magic/marqueurs marqueur=14 modif=11 stats=5 recevoir=8 endurance=8 bouclier-marqueur=8 porter=7 combien=4 dessus=6
 creature=3 subir=5 mettre=4 quoi=4 enlever=6 etourdissement=6 fin=5 force=5 rester=4 etape-de-degagement=5 mourir=3
magic/menace menace=16 bloquer=6 vol=8 portee=8 degager=7 attaquant=7 creature=4 stats=4 au-sol=7 peut=3 attaquer=5
 bloqueur=6 en-double=5 sans=4 tous-les-deux=5 avant=4 minimum=5 rester=4 de-quoi=5 vanille=4
magic/meuler meuler=19 carte=7 bibliotheque=10
magic/monarque monarque=16 titre=13 devenir=7 combat=6 infliger=6 blessure=5 recuperer=6 etape-de-fin=5 rester=4 quoi=3
 creature=2 prendre=3 piocher=3 ephemere=3 stats=2 planeswalker=3 mettre=3 sort=2 peut=1
magic/mots-cles menace=12 bloqueur=10 fois=8 doit=8 creature=4
magic/mourir mourir=10 champ-de-bataille=9 exiler=9 creature=5 declencher=8 compter=7 quitter=7 simultane=6 autre=5
 gagner=5 dire=5 chaque=5 fois=5 capacite=4 pv=4 carte=3 combien=3
magic/mue mue=15 face-cachee=11 demorpher=11 revenir=6 face-visible=7 blessure=4 creature=3 peut=2 bloquer=3 lancer=3
 stats=2
magic/mulligan mulligan=15 garder=10 carte=7 combien=5 commander=7 main=7 prendre=6 sous=7 bibliotheque=6 duel=5
 mettre=4 fois=4 apres=5 doit=4 gratuit=5 partie=4 premiere-principale=4 construit=4 normal=4 depart=4
magic/ordre-d-attribution ordre-des-bloqueurs=13 declarer=7 arret=8 annee=8 plusieurs=7 doit=5 en-double=6 bloquer=3
 apres=4 creature=2
magic/ordre-des-declenchements simultane=11 trigger=10 resoudre=8 ordre=10 chaque=7 tour=6 declencher=7 entretien=6
 capacite=5 tous-les-deux=7 empiler=7 choisir=5 avant=4 actif=5 duel=4 quel=4 debut=4 lequel=4 pv=3 libre=4
magic/ordre-du-tour tour=8 apres=10 ordre=10 multijoueur=8 repondre=8 priorite=7 passer=7 commander=7 jouer=6 sort=5
 lancer=4 peut=2
magic/parade parade=16 cibler=9 payer=7 symboles=7 mana=7 doit=6 creature=4 sort=5 pas=5 incontrecarrable=7
 contrecarrer=5 plus=6 quoi=4 couter=4 ephemere=4 combien=3 suffire=4 donner=3 en-reponse=3 resoudre=3
magic/partenariat partenariat=13 partenaire=11 legendaire=7 taxe=7 commandant=5 jamais=7 zone-de-commandement=6 autre=6
 fois=5 carte=4 jouer=4 doit=4 simultane=4 lancer=3 quel=4 combien=3 peut=2 deck=3 creature=2
magic/partie-nulle duel=9 tout-le-monde=10 sort=6 pv=6 partie-nulle=8 gagner=6 meme=6 mettre=5 moins=7 infliger=5
 blessure=4 partie=5 simultane=5 quoi=4 bas=6 tomber=5 resoudre=4 laisser=4 personne=4 plus=4
magic/perdre-la-partie pv=8 perdre=10 bibliotheque=10 duel=10 partie=8 carte=7 tous=8
magic/permanents permanent=14 compter=9 rituel=8 detruire=8 champ-de-bataille=8 cibler=7 pile=7 sort=5 creature=3 peut=3
magic/phases-du-tour phase=12 magic=13 degager=8 piocher=8 compter=8 tour=5 seconde-principale=8 combien=4 avant=5
 combat=5
magic/phases-principales seconde-principale=17 attaquer=9 rien=11 pas=7
magic/pietinement pietinement=15 maximum=13 bloquer=8 stats=7 combien=7 passer=8 contact-mortel=8 blessure=6
 double-initiative=7 bloqueur=6 prendre=6 devant=6 mettre=4 attaquer=4 subir=5 indestructible=5 infliger=4 indemne=6
 excedent=5 peut=2
magic/pile repondre=11 ephemere=9 resoudre=8 sort=6 modif=8 lancer=6 survivre=7 pile=7 blessure=6 stats=4 donner=6
 avant=5 dessus=6 en-reponse=5 ajouter=6 rituel=5 priorite=5 infliger=5 cibler=4 entre=6
magic/pilotage piloter=16 vehicule=15 degager=6 creature=3 attaquer=4 suffire=5 declarer=5 sans=4 peut=2 celerite=4
 stats=3 attaquant=4 detruire=4 jouer=3 combat=3 mourir=3 lancer=2 bloquer=2
magic/planeswalkers planeswalker=13 loyaute=15 bloquer=6 attaquer=6 stats=5 blessure=5 pas=6 non=6 cimetiere=6 combien=4
 infliger=5 tomber=6 degager=5 subir=5 toucher=6 sort=3 perdre=4 contact-mortel=5 rendre=5 quoi=3
magic/points-de-vie pv=11 perdre=8 partie=8 gagner=7 depart=9 commander=7 normal=7 sort=5 blessure=5 commencer=7
 combien=4 finir=6 passer=6 survivre=5 chaque=5 repondre=5 ephemere=4 format=7 negatif=7 envoyer=5
magic/poison poison=15 pv=7 duel=8 commander=7 perdre=6 recevoir=6 partie=5 recuperer=6 supplementaire=6 doit=4
 cumuler=6 eliminer=5 empoisonner=7 mourir=4 sortir=5 combien=3 infection=5 donner=4 finir=4 autre=3
magic/politique-de-table allie=13 promettre=12 preter=11 multijoueur=9 mana=5 sort=3 peut=2
magic/portee portee=15 vol=13 bloquer=5 toucher=7 stats=4 creature=4 attaquer=5 infliger=5 chaque=5 ou=5 doit=4
 attaquant=4 blessure=3 sort=3 pas=3 quoi=3 peut=2
magic/prevention prevenir=17 blessure=6 infliger=7 combat=6 prochain=7 bloquer=4 prendre=6 stats=4 ce-tour=5 pas=5
 combien=4
magic/priorite priorite=11 resoudre=8 passer=8 pile=6 recevoir=7 sort=5 ephemere=6 principale=6 maintenant=6 tour=4
 vide=5 phase=6 tous-les-deux=6 lancer=3 recuperer=5 avant=4 rien=5 entretien=5 finir=5 actif=5
magic/proliferer proliferer=18 poison=8 marqueur=7 fois=6 choisir=6 aucun=6 modif=5 peut=2 creature=3 combien=3
magic/proprietaire-et-controleur appartenir=12 controler=9 renvoyer=9 main=7 voler=8 creature=4 cimetiere=7 sort=4
 arriver=5 changer=6 proprietaire=6 sacrifier=5 dire=4 mourir=4 carte=3
magic/protection pro-rouge=11 pro-vert=10 noir=8 pro-noir=9 creature=5 vert=8 bloquer=5 blanc=8 pro-blanc=9 stats=4
 cibler=6 rouge=7 pro-bleu=8 survivre=6 peut=3 tous=5 sort=4 donner=5 protection=6 mourir=4
magic/prouesse prouesse=16 force=8 ephemere=7 lancer=4 ce-tour=5 resoudre=5 quel=6 creature=3 declencher=5 stats=3
 changer=5 tous=4 enchantement=5 artefact=5 pas=4 apres=4 champ-de-bataille=4 modif=3 combien=2 sort=2
magic/quitter-la-partie eliminer=11 partie=8 voler=9 perdre=7 creature=5 champ-de-bataille=7 controler=7 conceder=7
 mourir=6 devenir=7 ramener=8 sous=7 quoi=5 continuer=7 rester=6 cimetiere=6 enchantement=6 multijoueur=6 pile=5
 resoudre=5
magic/raccourcis a-toi=14 etape-de-fin=8 redonner=9 dire=6 ephemere=6 lancer=3 rituel=5 jouer=4 peut=2
magic/recyclage recycler=20 carte=6 rituel=7 contrecarrer=6 priorite=6 tour=5 peut=3 cibler=5 sort=3
magic/regard regard=16 bibliotheque=8 carte=5 regarder=7 sous=6 reveler=6 perdre=4 doit=4 mettre=4 peut=2
magic/regeneration regenerer=17 blessure=5 creature=4 subir=5 cimetiere=5 proteger=6 ramener=6 quoi=4 bloquer=3 stats=3
 maintenant=5 payer=4 contact-mortel=5 garder=5 aura=5 rester=4 marqueur=4 detruire=4 champ-de-bataille=4 infliger=4
magic/regle-de-legende legendaire=13 nom=11 meme=9 controler=7 champ-de-bataille=7 regle-de-legende=9 exemplaire=7
 garder=6 cimetiere=6 creature=4 ancien=7 jeter=6 doit=4 quoi=4 arriver=5 jouer=4 peut=2 a-cause=5 sous=4 artefact=4
magic/regles-d-or gagner=10 dire=10 pv=8 enchantement=10 pas=7 apres=7 sort=5 carte=5 peut=3
magic/repartir-les-blessures tuer=11 bloquer=8 stats=6 repartir=10 vanille=8 blessure=5 defenseur=8 peut=3 en-double=7
 maximum=6 choisir=6 tous=5 de-quoi=7 mettre=5 attaquant=5 bloqueur=5 combien=3 creature=3 chaque=4 mourir=3
magic/reserve construit=13 side=13 reserve=12 deck=6 carte=6 exemplaire=7 peut=3 rituel=4 maximum=4 combien=2
magic/reserve-de-mana mana=8 produire=10 phase=9 flotter=9 payer=5 premiere-principale=7 utiliser=6 disponible=7
 principale=6 sort=4 dernier=6 passer=5 combat=4 engager=5 meme=5 terrain=5 devenir=5 en-trop=6 apres=4 reserve=5
magic/retirer-du-combat engager=9 attaquant=8 attaquer=6 bloquer=5 annuler=9 avant=6 vigilance=8 blessure=5 stats=4
 bloqueur=6 declarer=6 planeswalker=5 pas=5 enlever=6 prendre=5 ephemere=5 combat=4 combien=3 quoi=4 champ-de-bataille=4
magic/rituels rituel=13 pile=8 vide=8 priorite=7 lancer=5 entretien=7 peut=4 tour=5 seconde-principale=7 principale=6
 repondre=6 jouable=6 finir=5 mana=4 combat=4 rien=4 dessus=4 maintenant=4 piocher=3 ephemere=3
magic/sacrifier sacrifier=16 creature=5 demander=10 payer=7 couter=7 voler=8 capacite=6 peut=4 carte=4 sort=4
magic/sagas saga=15 chapitre=12 sapience=10 dernier=7 entretien=5 devenir=4 marqueur=4 declencher=4 piocher=4 resoudre=3
 avant=3 quoi=3 tour=3 peut=1
magic/se-battre se-battre=18 survivre=9 initiative=8 stats=4 sort=5 a-cause=7 rituel=5 creature=3 autre=4 engager=4
 blessure=3 tuer=4 en-reponse=4 combien=2 peut=1
magic/sept-zones de-masse=13 zone=10 magic=10 side=10 combien=3
magic/source-d-une-capacite en-reponse=10 activer=10 capacite=7 detruire=7 piocher=6 creature=4 infliger=6 blessure=5
 annuler=8 tuer=6 arriver=5 autant=7 exiler=5 force=6 artefact=5 trigger=5 quoi=4 pinger=6 resoudre=4 pile=4
magic/surveiller surveiller=16 envoyer=6 sous=6 bibliotheque=5 cimetiere=5 quel=5 arriver=4 dire=4 terrain=4 tous=4
 doit=4 mettre=4 peut=2 carte=3
magic/taille-de-main main=10 carte=7 nettoyage=11 defausser=11 doit=7 jeter=9 tour=6 finir=8 combien=4 fin=6 savoir=7
 piocher=5 monter=5 arriver=4 garder=4 main-maximale=5 special=4 peut=2 principale=3 terrain=3
magic/taxe-de-commandant zone-de-commandement=12 commandant=9 taxe=12 fois=9 lancer=7 combien=5 mana=6 de-nouveau=7
 couter=6 payer=5 main=5 contrecarrer=5 prochain=5 zone=7 monter=5 symboles=3 ou=5 valoir=5 revenir=4 effet=4
magic/terrains terrain=11 jouer=10 pas=7 vide=7 pile=6 ce-tour=6 rattraper=9 peut=4 tour-precedent=8 tour=5 mettre=5
 seconde-principale=6 principale=5 champ-de-bataille=5 aucun=5 rituel=5 contresort=5 foret=5 main=4 bibliotheque=4
magic/terrains-de-base de-base=10 terrain=7 type=9 biland=8 marais=7 foret=6 lande=7 enneige=7 plaine=6 chercher=6 ile=5
 mention=5 compter=4 montagne=4 construit=4 mono=4 mana=3 vert=4 peut=2 effet=3
magic/toxique toxique=16 poison=11 toucher=9 recevoir=7 stats=4 combien=4 combat=5 supplementaire=5 bloquer=3 pv=3
 passer=4 prendre=4 infliger=4 pas=3
magic/troll-a-deux-tetes troll-a-deux-tetes=14 equipe=12 equipier=10 perdre=6 poison=7 pv=5 commencer=6 equiper=5
 attaquer=3 piocher=4 combien=3 bibliotheque=4 sort=3 vide=3 chaque=3 peut=2 doit=3 mana=3 bloquer=2 creature=1
magic/valeur-de-mana valeur-de-mana=16 symboles=10 quel=10 x=9 sort=5 pile=6 couter=6 combien=4 payer=4 lancer=4
 creature=3 reduction=6 mana=4 jeton=5 copie=5 carte=3 champ-de-bataille=4 symbole=4 determiner=5 phyrexian=5
magic/vigilance vigilance=17 engager=10 attaquer=7 creature=4 declarer=6 celerite=6 arriver=5 apres=5 stats=3 peut=3
 pas=4 sans=4 sort=3 bloquer=3
magic/vol vol=13 au-sol=11 bloquer=6 portee=9 degager=7 ni=8 creature=4 stats=4 sans=5 attaquer=4 peut=3 donner=5
 ignorer=6 vanille=4 attaquant=4 pas=4 maintenant=4 annuler=5 mettre=3 bloqueur=4
magic/zone-de-commandement zone-de-commandement=13 commandant=11 mettre=7 exiler=8 renvoyer=7 mourir=6 cimetiere=7
 laisser=7 peut=3 a-la-place=7 detruire=6 doit=4 quoi=4 main=4 retourner-en-zone=6 sort=3 flash=5 choisir=4 garder=4
 melanger=5
planechase/autres-formats troll-a-deux-tetes=11 equipier=10 planechase=8 de-planaire=5 fois=5 equipe=7 grande-melee=8
 jamais=7 ce-tour=5 couter=5 lancer=4 plusieurs=6 plan=4 combien=3 actuel=5 prochain=4 vous=4 simultane=4 valoir=5
 activer=3
planechase/capacite-de-transplanement symbole=10 planeswalker=9 transplaner=9 plan=6 de-planaire=6 capacite=6 trigger=6
 contrecarrer=6 refuser=7 sortir=7 obtenir=6 chaos=5 source=6 changer=5 quoi=4 capacite-statique=6 repondre=4 rester=4
 baisser=5 chercher=5
planechase/capacites-des-plans plan=8 transplaner=9 booster=9 quitter=8 donner=7 modif=6 ce-tour=6 sans=6 tous=6
 marqueur=6 apres=6 prendre=6 blessure=4 capacite-statique=8 ancien=6 fin-du-tour=5 creature=3 de-base=5 stats=3 quoi=3
planechase/cartes-de-plan permanent=12 plan=8 face-visible=10 tous=7 present=8 sort=5 rester=6 exiler=6 detruire=5
 terrain=5 non=5 renvoyer=5 simultane=5 zone-de-commandement=5 actuel=5 main=4 planechase=5 controler=4 excedent=5
 champ-de-bataille=4
planechase/chaos chaos=13 plan=7 s-ensuivre=10 dire=7 capacite=7 declencher=7 resoudre=6 de-planaire=5 fois=5 obtenir=7
 vous=5 effet=5 ce-tour=4 quoi=4 meme=4 texte=5 desservir=6 ignorer-effet=6 tous=4 refuser=5
planechase/controleur-planaire plan=8 vous=10 dire=8 tour=6 controler=8 debut=8 reveler=7 entretien=6 profiter=8 deck=5
 controleur=7 choisir=5 actif=5 piocher=4 planaire=4 changer=5 carte=3 appartenir=5 tour-precedent=5 gagner=4
planechase/cout-du-de de-planaire=11 lancer=8 ce-tour=9 mana=8 combien=6 prochain=9 fois=7 jet=9 couter=7 tour=6 payer=6
 de-nouveau=7 normal=7 gratuit=8 face-vide=7 disponible=7 tarif=7 pas=4 nouveau=6 supplementaire=5
planechase/de-planaire de-planaire=9 face=11 chaos=8 symbole=8 face-vide=8 planeswalker=6 declencher=6 chance=8
 combien=4 plus=6 d6=7 de-quelconque=7 porter=5 rentrer=6 trouver=5 normal=5 obtenir=5 lancer=3 plan=3 ou=4
planechase/deck-commun commun=14 planaire=11 deck=9 phenomene=9 different=8 carte=5 plan=5 minimum=7 en-double=7 doit=5
 combien=4 suffire=6 autour=7 peut=3 collection=6 table=5 maximum=4 tous=4 jouer=4 taille=5
planechase/deck-planaire planaire=11 deck=9 individuel=11 phenomene=10 plan=7 different=9 carte=5 peut=4 en-double=7
 minimum=6 tous=5 aucun=5 melanger=6 chaque=5 meme=5 nom=5 exemplaire=5 langue=5 combien=3 manquer=5
planechase/depart-du-controleur actif=12 conceder=10 plan=6 controler=7 capacite=6 pile=6 chaos=6 deck=5 tour=5
 recuperer=6 resoudre=5 prochain=6 partie=5 devenir=5 individuel=5 principale=5 fin=6 avant=4 planechase=5 obtenir=5
planechase/depart-du-proprietaire proprietaire=13 plan=7 deck=6 conceder=8 chaque=7 individuel=7 transplaner=6
 eliminer=7 tour=5 planaire=5 en-reponse=5 capacite=4 chaos=5 reveler=5 remplacer=7 resoudre=4 pile=4 quoi=3
 utiliser-la-pile=5 remplacement=6
planechase/lancer-le-de de-planaire=12 lancer=8 pile=9 vide=9 priorite=9 principale=9 peut=5 tour=6 de-nouveau=6 avant=5
 chaos=6 resoudre=5 arranger=7 premiere-principale=6 actuel=6 payer=4 au-moins=6 moment=7 rien=5 mana=4
planechase/ordre-au-depart conceder=8 actif=8 quitter=8 individuel=7 plan=5 deck=5 chose=8 reveler=6 depart=7 vous=5
 effet=5 ordre=6 declencher=5 chaque=4 quel=4 donner=4 infliger=4 tous=4 proprietaire=4 modif=3
planechase/phenomenes phenomene=13 transplaner=9 revenir=7 capacite=6 partie=6 rencontrer=8 resoudre=5 quoi=4 doit=5
 effet=5 contrecarrer=5 emmener=7 prochain=5 jusqu-a=6 appliquer=6 repartir=6 repondre=5 symbole=4 milieu=6 apres=4
planechase/plan-de-depart plan-de-depart=14 revenir=8 commencer=7 phenomene=6 debut=7 reveler=7 partie=6 transplaner=5
 vous=6 appliquer=7 marcher=5 effet=5 mulligan=5 tous=4 chercher=5 entretien=4 choisir=4 mise-en-place=5 piocher=3
 planechase=4
planechase/premiere-partie fin=14 transplaner=10 mettre=8 tour=7
planechase/principe planechase=14 regle=8 facon=9 visiter=9 interdit=7 au-moins=6 gagner=5 nouveau=6 minimum=5 jouer=4
 ajouter=5 duel=5 partie=4 meme=4 tous=4 peut=2 doit=3 plan=3 combien=2
planechase/proprietaire-du-plan proprietaire=12 plan=7 planaire=7 deck=6 preter=9 changer=8 tour=5 chaque=6 individuel=6
 actuel=7 partie=5 commun=6 regle=6
planechase/quitter-la-partie deck=7 plan=7 planaire=8 conceder=8 actuel=9 actif=8 individuel=7 eliminer=7 commun=6
 planechase=7 transplaner=6 nouveau=7 rester=6 tour=4 chaque=5 doit=4 reveler=5 partir=5 revenir=4 tomber=4
planechase/regles-qui-ont-change jouable=10 retrouver=10 regle=8 actuel=8 exister=8 langue=7 de-planaire=4 plan=4
 phenomene=4
planechase/repondre-au-de de-planaire=8 chaos=9 ephemere=8 lancer=5 entre=8 de-nouveau=7 peut=4 jet=7 activer=6
 face-vide=7 avant=5 en-reponse=5 capacite=5 priorite=5 resultat-du-de=8 obtenir=6 utiliser-la-pile=6 marcher=6
 reveler=5 inclure=6
planechase/transplaner transplaner=12 plan=8 planaire=7 deck=6 sous=8 quitter=8 ancien=8 individuel=6 effet=6 chaque=5
 quoi=4 capacite=5 carte=4 reveler=6 face-visible=6 durer=7 vous=5 ranger=6 actuel=5 revenir=5
emergo/aucune-pose-possible attaquer=8 aucun=7 pas=7 en-prise=8 case=6 vide=6 prise=5 partie=7 deplacer=6 chaque=7
 poser=4 main=5 sure=7 continuer=7 tous=5 nulle=6 doit=4 malgre=7 peut=3 saut=4
emergo/capture capturer=6 pile=5 pion=4 hauteur=9 autre=8 isole=9 en-jeu=8 rouge=5 combien=5 saut=6 emergo=3 peut=4
 arriere=8 nouveau=8 pouvoir-special=8 jaune=5 contact=7 sortir=8 derriere=7 vide=5
emergo/capture-obligatoire refuser=12 doit=7 placement=9 capturer=5 saut=7 poser=5 main=6 jouer=7 peut=4 pion=3 trait=6
 prise=4 a-la-place=8 derriere=6 meme-coup=7 fin=7 de-nouveau=6 emergo=2 tour=6 quoi=4
emergo/capturer-une-pile rouge=8 capturer=6 pile=6 liberer=12 fois=10 jaune=8 quoi=7 sommet=9 combien=6 pion=3 devenir=8
 emergo=3 case=5 prisonnier=6 tous=5 revenir=5 derriere=5 poser=3 rafle=4 main=3
emergo/coins-et-bords bord=13 imprenable=12 coin=11 hexagone=8 carre=7 capturer=4 case=4 sauf=7 peut=3 tous=4 emergo=2
 sortir=6 combien=4 pion=2 pile=2 saut=3 vide=3 jaune=3 quoi=3 rouge=2
emergo/coup-illegal arreter=13 jouer=9 hexagone=7 vide=7 jaune=6 rouge=5 peut=3
emergo/demi-tour demi-tour=13 virage=9 saut=6 tour-precedent=9 revenir=7 rafle=6 capturer=4 pile=4 simultane=7 peut=3
 rouge=4 meme=6 meme-coup=6 entre=6 prise=4 vide=4 apres=5 hexagone=4 quoi=4 coup=5
emergo/deplacement deplacer=10 vide=7 prise=6 case=6 main=6 voisine=9 pile=4 peut=4 aucun=5 fusionner=8 sans=7 autour=8
 laisser=8 combien=4 d-quatre=7 pas=5 tous=5 hexagone=5 emergo=2 lateral=7
emergo/joueur-attaque attaquer=10 poser=6 en-prise=8 parer=10 prise=6 placement=9 aucun=6 saut=6 derriere=7 pas=5
 contact=7 peut=3 occupe=7 case=4 pion=2 bloque=6 jaune=4 a-la-place=6 compter=5 capturer=3
emergo/joueur-bloque bloque=11 ni=10 trait=8 main=6 coup=8 dernier=8 nulle=7 deplacer=6 vide=6 partie=6 pile=4 aucun=5
 considerer=7 arreter=6 peut=3 tous=4 rien=5 quoi=4 gagner=5 capturer=3
emergo/materiel combien=8 camp=11 main=6 en-jeu=8 debut=9 pion=3 fusionner=9 emergo=3 jouer=7 de-nouveau=8 prisonnier=7
 rouge=5 poser=4 commencer=6 doit=5 partie=5 capturer=3 tous=4 jaune=3 peut=2
emergo/notation-des-coups case=9 coup=13 capturer=7 combien=9 partie=11 prise=7 pion=4 emergo=4
emergo/notation-des-positions appartenir=17 position=13 rouge=6 pile=4 combien=5 emergo=2
emergo/partie-nulle nulle=10 prisonnier=8 accord=9 proposer=9 accepter=9 departager=9 gagner=6 sans=6 regle=7 coup=6
 quoi=4 emergo=2 prise=3 peut=2
emergo/passer-son-tour passer=12 tous=7 sortir=9 coup=7 perdre=8 coin=7 autour=7 vide=5 main=4 doit=4 prise=3 deplacer=4
 pas=4 peut=2 aucun=3 emergo=2 case=3 pion=2
emergo/piles sous=10 jaune=6 sommet=9 pile=5 rouge=6 separer=9 plus-grand=7 changer=8 ordre=8 jouer=5 coiffer=7
 appartenir=7 lequel=7 devenir=6 peut=3 deplacer=4 hauteur=5 grand=6 emergo=2 pion=2
emergo/placement poser=6 debut=10 placement=9 chaque=9 partie=7 attendre=10 commencer=8 pion=3 en-jeu=6 doit=5 combien=4
 main=4 emergo=2 pas=4 peut=3 prise=3 capturer=2 pile=2
emergo/plateau hexagone=13 voisine=11 combien=7 case=6 cote=10 ligne=10 centre=8 emergo=3 compter=6 direction=8 pile=2
 peut=1
emergo/plateau-carre carre=15 plateau=13 direction=12 combien=6 jouer=7 case=5 emergo=2 deplacer=5 doit=3 pile=2
emergo/pose-interdite poser=7 pas=8 attaquer=8 en-prise=9 aucun=7 rouge=6 prise=6 contact=8 peut=4 interdit=8 jaune=6
 sacrifier=9 commencer=7 case=5 hexagone=6 pion=3 d-quatre=7 capturer=3 repondre=7 emergo=2
emergo/premier-joueur rejouer=12 finir=9 commencer=8 jouer=7 partie=7 coup=7 second=9 premier=9 rouge=4 jaune=5 emergo=3
 rafle=5 compter=5 prise=3 poser=3 saut=3 pion=2 capturer=2 peut=2
emergo/premiere-pose commencer=10 centre=10 carre=9 hexagone=7 jaune=6 coin=7 peut=3 choix=8 e-cinq=7 coup=5 emergo=2
 normal=6 regle=6 interdit=5 d-quatre=6 combien=4 tous=4 entre=5 partie=4 poser=3
emergo/priorite-des-coups deplacer=10 sure=12 main=8 aucun=8 prise=6 case=6 poser=5 peut=4 vide=6 pile=4 pas=5 libre=8
 contact=6 pion=3 attaquer=5 emergo=2 doit=5 prioritaire=8 entre=6 quoi=5
emergo/rafle rafle=9 saut=8 fin=9 autre=7 apres=8 hauteur=8 combien=5 pile=4 arreter=7 demi-tour=6 maximum=7 pion=2
 chaque=6 attendre=7 capturer=3 virage=6 maintenant=6 sans=5 emergo=2 finir=6
emergo/regle-de-la-majorite choisir=11 autre=8 doit=7 capturer=5 jouer=8 plus-grand=9 egal=9 peut=4 rafle=7 liberer=7
 ou=8 pion=3 isole=7 de-jouer=7 pile=3 prisonnier=6 prise=4 saut=5 fois=5 emergo=2
emergo/repetition position=11 nulle=9 meme=9 apparition=9 fois=8 trait=7 apparaitre=8 partie=5 consecutif=7 doit=4
 compter=5 revenir=5 navette=6 triple=6 proposer=5 emergo=2 jaune=3 quoi=3 de-jouer=4 rouge=2
emergo/sauter-deux-fois boucle=11 rafle=8 de-nouveau=9 devant=9 revenir=7 demi-tour=7 derriere=6 sans=6 case=4 debut=7
 vide=5 pile=3 capturer=3 meme=6 isole=5 fois=4 apres=5 peut=2 saut=4 meme-coup=5
emergo/shadowpiece shadow=14 poser=7 pas=8 prise=6 main=6 tous=7 combien=6 dernier=8 vider=9 jaune=5 doit=6 simultane=8
 pion=3 aucun=5 peut=3 hauteur=7 rouge=4 quoi=5 garder=7 prisonnier=5
emergo/variantes avant=11 centre=9 interdit=9 commencer=8 accord=9 hexagone=7 combien=4 partie=5 case=4 pion=1 peut=2
 emergo=1
emergo/victoire gagner=13 en-jeu=10 plus=9 perdre=9 dernier=8 main=6 rouge=5 vide=5 pion=3 prisonnier=6 tous=5 doit=5
 partie=5 occupe=6 aucun=4 pile=3 capturer=3 quoi=5 camp=6 emergo=2
westeros/acte-1-debut en-moins=14 complot=8 donner=8 or=6 acte=3
westeros/acte-2-debut janvier=12 tournoi=7 decembre=10 prochain=8 percee=7 jouer=7 mi=9 acte=3 partie=4 quel=5 passer=5
 breche=3 victoire=4 pas=3 sans=2 coeur=1
westeros/acte-2-gardien gardien=12 mise-en-place=11 or=9 victime=9 pas=7 recevoir=7 acte=4 combien=4
westeros/acte-2-mise-en-place mise-en-place=10 titre=9 neutre=10 poser=7 or=7 sans=5 lieu=7 acte=4 garde=7 peut=5
 aucun=4 trait=5 perso=3
westeros/acte-2-or-des-complots complot=11 or=9 lieu=9 revenu=9 donner=8 combien=4 recrutement=6 reveler=5 acte=3
 jouer=5 autre=6 recevoir=5 campagne=5 ce-tour=5
westeros/acte-2-percee percee=8 fevrier=12 partie=7 breche=5 quel=7 acte=4 victoire=6 debut=8 tournoi=6 monter=6
 gagner=4 baisser=6 nouveau=6 prochain=5 rester=5 aucun=3 coeur=2 combien=3 jouer=4 passer=4
westeros/acte-2-tuer pile=9 trait=9 bonus=9 mourir=9 sans=6 tuer=7 hiver=5 creature=5 acte=4 force=5 sauvageon=7 plot=6
 perso=5 rejoindre=7 aucun=5 garde=6 pas=5 vide=6 echapper=6 coeur=2
westeros/acte-3-bonus-de-force phase-defi=13 tour=12 mise-en-place=9 plot=7 force=6 acte=4 creature=4 combien=4
 ce-tour=6 quel=5 pas=4 arriver=5 phase-complot=6 doit=4 revenant=4 reveler=4 marcheur=4 aucun=3 personne=4 les-autres=4
westeros/acte-3-debut percee=9 partie=9 breche=7 victoire=9 tournoi=8 acte=5 revenir=9 prochain=7 passer=6 quoi=5
 gagner=5 commencer=7 rien=6 coeur=2 campagne=5 quel=4 recevoir=4 aucun=3 sans=2
westeros/acte-3-gardien gardien=13 mise-en-place=11 or=10 acte=4
westeros/acte-3-lieux lieu=11 le-nord=12 neutre=9 cout=9 payer=7 jouer=7 acte=3 combien=3 malus=6 sans=3 couter=5
 westeros=5 or=4 doit=3 mise-en-place=3 poser=3
westeros/acte-3-mise-en-place mise-en-place=8 titre=8 or=7 entrer=9 le-nord=9 lieu=8 neutre=7 sans=4 poser=5 acte=3
 perso=3 combien=3
westeros/acte-3-or-des-complots complot=11 lieu=11 or=8 revenu=11 jouer=8 westeros=7 combien=4 donner=6 acte=3 autre=6
 recrutement=4 reveler=4 pas=3
westeros/acte-3-percee percee=10 victoire=11 partie=9 prochain=11 breche=7 quel=9 acte=5 aucun=6 tournoi=5 coeur=2
 gagner=4
westeros/acte-3-tuer marcheur=8 phase-complot=11 pile=7 rejoindre=7 tuer=6 recrutement=6 trait=6 force=4 mourir=6
 bonus=6 sans=4 garde=6 acte=3 pas=4 aucun=4 hiver=3 creature=3 perso=3 plot=4 entre=5
westeros/acte-3-victime gardien=10 victime=9 or=8 mise-en-place=7 pas=5 commencer=7 donner=6 acte=3 jouer=5 combien=3
 titre=5 poser=5 peut=3
westeros/acte-4-debut printemps=11 percee=6 victoire=7 commencer=8 partie=5 apres=7 breche=4 tournoi=5 baisser=7
 depasser=7 jamais=7 acte=3 revenir=6 fevrier=7 passer=4 rien=4 prochain=4 aucun=3 jouer=4 sans=3
westeros/acte-4-percee percee=10 partie=9 breche=7 acte=5 victoire=8 quel=8 baisser=8 monter=8 prochain=7 aucun=5
 gagner=4 pas=4 coeur=2
westeros/acte-4-tuer bonus=11 pile=9 trait=9 tuer=8 sans=6 hiver=5 acte=4 perso=5 mourir=7 creature=4 sauvageon=7
 rejoindre=7 passer=6 devenir=6 force=4 aucun=3 coeur=2 quoi=3 pas=3
westeros/acte-4-victime victime=11 or=10 autre=11 mise-en-place=8 titre=8 combien=5 sans=5 acte=4
westeros/arrivee-d-un-autre marcheur=10 arriver=11 entre=10 avec-lui=10 force=6 perso=5 hiver=5 acte=4 entrer=8
 rejoindre=6 sauf=7 maximum=6 mieux=7 personne=5 aucun=4 pas=4 coeur=2 mort=5 monter=5 chaque=4
westeros/attaque-du-coeur incliner=10 fin=11 repousse=8 defi=8 creature=6 attaquer=6 redresser=8 chaque=8 tous=6
 marqueur=5 combien=4 sans=4 phase=7 ce-tour=5 participer=6 marquee=5 poser=4 finir=5 rien-d-autre=6 coeur=2
westeros/attaquer-le-coeur militaire=11 defi=9 lancer=11 peut=7 tour=7 ce-tour=7 de-pouvoir=8 sans-opposition=7
 creature=4 attaquer=4 coeur=2 revenir=6 vide=5 pas=3 aucun=3 pouvoirs=3 breche=2
westeros/autres marcheur=12 defausser=9 plot=7 repousse=7 acte=4 peut=6 tour=7 gagner=5 reveler=6 prise=5 arriver=6
 tueur=7 attaquer=4 manquer=8 quel=6 defi=5 force=4 phase-defi=5 combien=3 redresser=4
westeros/bases-des-defis entre=9 militaire=8 texte=9 defendre=6 defi=6 lancer=7 attaquant=7 gagner=4 force=4 quoi=4
 prise=4 pas=3 sans=3 attaquer=2
westeros/bases-hegemonie battre=10 rejoindre=9 hegemonie=8 payer=7 or=7 pas=5 force=4 coeur=1
westeros/bases-penalite-d-or lannister=11 stark=10 malus=7 couter=6 cout=6 jouer=5 trait=4 sans=3 perso=2 combien=2
 acte=2
westeros/bases-renom-et-tueur tueur=10 defendre=6 gagner=5 defi=6 intrigue=8 defenseur=7 campagne=6 renom=6 recevoir=5
 attaquer=3 doit=5 perso=3 tuer=4 quoi=4 pouvoirs=3 sans=3
westeros/calendrier-des-actes janvier=15 jouer=10 tournoi=9 prochain=9 percee=7 acte=4 peut=4
westeros/cible-du-coeur titre=12 pouvoirs=9 marqueur=9 attaquer=6 hiver=5 victime=8 aucun=6 pas=6 ni=8 cible=8
 defendre=6 sans=5 force=4 tous-deux=7 coeur=2 egal=7 choisir=6 chaque=5 hasard=7 tirer=7
westeros/coeur-de-l-hiver viser=10 effet=9 repousser=10 incliner=6 choisir=8 sans-opposition=6 dire=6 attaquer=3 perso=3
 peut=3 pouvoirs=3 gagner=3 force=3 coeur=1
westeros/comparer-les-actes revenu=11 complot=8 lieu=8 le-nord=9 autre=9 or=6 pas=4 westeros=6 acte=3 combien=3 donner=5
 recevoir=5 recrutement=4 payer=4 sans=3
westeros/complot-et-pioche debut=10 campagne=8 chaque=8 tour=7 doit=6 tournoi=6 reveler=6 coeur=1
westeros/complot-les-autres reveler=13 ce-tour=11 plot=8 incliner=9 quoi=8 attaquer=5 creature=4
westeros/conceder conceder=17 tous-deux=10 refuser=10 westeros=8 peut=4 simultane=6 quoi=4 ajouter=6 partie=4 victoire=4
 victime=4 doit=4 gagner=3 breche=2 combien=2 coeur=1
westeros/creature-quittant-le-coeur ancien=14 defausser=11 apres=8 carte=8 perso=4 mise-en-place=6 creature=4 pile=5
 maintenant=6 devenir=5 quoi=4 victoire=5 defi=4 coeur=1 force=2 combien=2
westeros/creatures-de-l-hiver icone=17 creature=7 incliner=9 attaquer=6 plot=7 perso=5
westeros/declarer-un-defi soutien=11 attaquant=11 viser=11 ajouter=9 passer=7 peut=5 poser=5 perso=3 coeur=2
westeros/defendre-contre-le-coeur defense=12 compris=12 defendre=9 attaquer=6 gagner=6 force=5 defi=6 poser=5 minimum=7
 doit=5 defenseur=7 creature=4 repousse=5 complot=5 aider=6 perso=3 coeur=2 plot=4 combien=3 peut=3
westeros/defi-gagne-contre-le-coeur defausser=10 repousse=9 prise=8 poser=8 marquee=9 gagner=6 battre=8 creature=5
 peut=5 en-attaque=8 combien=4 maximum=7 attaquer=4 sauvegarde=7 point=6 aucun=4 complot=5 meme=5 soutien=5 coeur=2
westeros/defi-perdu-contre-le-coeur rater=13 attaquer=6 attaquant=10 perdre=7 soutien=8 quoi=6 perso=4 a-la-place=7
 tuer=5 renom=6 defi=5 mourir=5 coeur=2 chaque=5 combien=3 recevoir=4 echapper=5 soutenir=5 compris=5 peut=3
westeros/devenir-une-creature attachement=11 passer=8 revenant=7 devenir=8 perso=5 tuer=6 renom=6 garder=7 rejoindre=6
 pas=4 texte=7 seuil=6 non=6 pouvoirs=4 quoi=4 tous=5 force=3 plot=3 quel=4 coeur=1
westeros/force-de-la-pile-des-morts a-la-place=9 echapper=9 main=9 rediriger=9 compter=8 effet=7 pile=6 mourir=6 force=4
 perso=3 combien=3 acte=2 coeur=1
westeros/force-des-creatures plot=9 force=7 mise-en-place=8 phase-defi=10 revenant=8 reveler=8 acte=4 creature=5
 combien=4 ancien=8 quel=6 rien-d-autre=7 tour=6 passer=5 coeur=2 chaque=5 pas=4 aucun=4 les-autres=4 tuer=4
westeros/gain-de-marqueurs-hiver defendre=8 defausser=8 renom=9 hiver=5 soutien=8 maison=6 creature=5 gagner=5 normal=9
 recevoir=6 prise=5 poser=5 repousse=5 combien=4 donner=5 attaquer=3 attaquant=5 pas=4 victoire=4 retirer=3
westeros/gardien-du-nord gardien=12 tournoi=8 en-tete=9 prochain=7 classement=9 partie=5 finir=7 rediriger=8 titre=6
 chaque=6 revenir=6 hiver=3 recommencer=7 peut=4 meme=5 garder=5 commencer=5 mieux=6 attaquer=3 egal=5
westeros/hegemonie hegemonie=14 redresser=9 compter=9 incliner=8 repousse=7 force=6 plot=6 creature=5 gagner=5
 tous-deux=7 pas=5 coeur=2 debout=7 marquee=6 tous=5 acte=3 sans=4 combien=3 quel=5 recevoir=4
westeros/hegemonie-du-coeur hegemonie=13 maison=9 gagner=7 pouvoirs=7 vide=9 breche=5 hiver=5 duel=8 recevoir=6
 combien=4 rien=6 perso=4 marqueur=5 perdre=5 coeur=2 quoi=4 a-la-place=6 aucun=4 doit=4 payer=4
westeros/immunite-des-creatures effet=10 viser=9 revenant=7 creature=5 dire=7 carte=7 tous=6 peut=5 complot=6 libre=8
 incliner=5 tuer=5 perso=4 cible=6 attaquant=5 attaquer=3 retirer=4 marcher=6 defi=4 survivre=5
westeros/issue-de-la-campagne campagne=15 partie=9 tournoi=9 gagner=7 perdre=8 percee=7 tous=8 acte=4 victoire=7
 breche=5 aucun=4 coeur=2 baisser=5 quoi=4 pas=3
westeros/limite-de-temps temps=17 breche=7 finir=10 partie=6 dire=7 gagner=5 quoi=5 pouvoirs=4 coeur=2 combien=3
 recevoir=5 compter=5 defaite=6 perdre=4 ronde=6 pas=3 avant=5 arriver=4 echapper=4 poser=3
westeros/marqueur-breche nouveau=10 debut=8 garder=8 partie=5 commencer=7 finir=7 chaque=6 prochain=6 breche=4 tournoi=5
 coeur=1
westeros/marqueur-hiver de-pouvoir=15 recevoir=9 defi=7 maison=7 prise=7 pouvoirs=6 aucun=5 hiver=4 peut=5 gagner=4
 perdre=5
westeros/marqueur-repousse poser=12 repousse=11 incliner=11 redresser=10 creature=6
westeros/mise-en-place mise-en-place=11 gardien=10 victime=9 or=8 combien=5 percee=6 acte=4 commencer=8 poser=6
 creature=4 pas=5 titre=5 simultane=6 dire=5 deck=7 sans=4 dessus=6 quoi=4 jouer=4 recevoir=4
westeros/mort-remplacee sauvegarde=9 pile=6 trait=6 main=8 effet=7 bonus=6 doit=5 rediriger=7 mourir=5 a-la-place=6
 revenir=6 sans=4 defausser=5 remplacer=7 sauver=7 perso=3 echapper=5 tuer=4 hiver=3 creature=3
westeros/morts-simultanees simultane=12 trait=7 bonus=7 pile=6 mourir=7 perso=4 sans=5 reset=8 rejoindre=6 avant=6
 combien=3 hiver=3 creature=3 acte=3 garde=5 tuer=4 ordre=6 changer=5 comparer=5 plusieurs=5
westeros/niveau-de-percee percee=9 partie=7 breche=6 monter=10 victoire=8 decembre=10 tournoi=6 acte=4 debut=8
 prochain=6 gagner=4 ronde=7 retirer=5 aucun=4 table=6 jouer=5 passer=4 coeur=2 quel=4 baisser=5
westeros/payer-la-prise maison=10 prise=9 pouvoirs=8 sans-opposition=11 attaquer=6 defendre=7 breche=6 perdre=8 hiver=5
 combien=5 perso=5 payer=7 aucun=6 partout=8 doit=6 marqueur=6 revenant=6 coeur=2 donner=7 point=7
westeros/personnage-unique exemplaire=13 unique=11 tuer=5 devenir=6 main=7 pile=5 sauvegarde=6 maintenant=6 doit=5
 quoi=4 jouer=4 defausser=4 peut=3 perso=2 pas=3 creature=2 coeur=1
westeros/prise-du-coeur prise=10 reveler=9 les-autres=9 ce-tour=7 monter=8 plot=6 combien=4 table=7 tour=6 precedent=8
 quel=6 percee=5 maintenant=6 complot=6 baisser=6 plus=6 coeur=2 autre=6 effet=5 acte=2
westeros/redressement redressement=15 repousse=8 redresser=8 incliner=7 creature=5 fin=7 marqueur=5 marcheur=4 sans=4
 commencer=5 arriver=4 quoi=4 retirer=4 combien=3 tous=4 debut=5 rester=5 marquee=4 les-autres=4 ce-tour=3
westeros/reductions-de-cout neutre=10 couter=10 cout=9 garde=8 sauvageon=8 recrutement=7 reveler=5 jouer=6 combien=4
 reduction=7 plot=4 payer=5 mise-en-place=5 revenant=5 westeros=5 phase=6 poser=4 en-moins=6 ce-tour=4 les-autres=4
westeros/renom renom=13 survivre=12 perdre=8 defi=7 perso=5 hiver=4 pouvoirs=5 participer=7 defense=6 gagner=4 rien=6
 recevoir=5 coeur=2 defenseur=5 marqueur=4 combien=3 battre=4 aucun=3 attaquer=2 peut=3
westeros/repousser-au-recrutement recrutement=10 echanger=13 repousse=9 poser=8 peut=6 hiver=5 payer=6 maison=5
 ce-tour=5 defausser=5 en-attaque=5 battre=5 creature=3 or=4 perso=3 combien=3 gagner=2 attaquer=2 coeur=1
westeros/resoudre-un-defi-contre-le-coeur compris=12 force=7 attaquer=6 creature=6 soutien=9 gagner=6 incliner=7 plot=6
 minimum=9 defendre=6 en-attaque=7 marquee=6 coeur=2 doit=5 ajouter=6 defi=5 acte=3 passer=5 donner=5 peut=3
westeros/retirer-une-breche retirer=12 breche=8 or=9 incliner=8 payer=8 recrutement=8 duel=9 perso=5 aider=8 cout=7
 poser=5 table=6 suffire=6 combien=4 tout-le-monde=6 hiver=3 passer=5 doit=5 peut=4 rembourser=6
westeros/revenants-des-joueurs revenant=12 militaire=8 tuer=6 peut=6 westeros=8 force=4 redresser=6 dire=7 icone=7
 en-attaque=6 passer=5 texte=7 attaquer=3 defi=4 choisir=6 pile=4 mourir=5 lancer=5 combien=3 pas=4
westeros/sauvageons-et-garde-de-nuit icone=11 militaire=8 sauvageon=8 peut=6 les-autres=7 defendre=6 redresser=6
 reveler=6 intrigue=8 garde=6 ce-tour=6 defi=5 lancer=6 plot=4 attaquer=3 debout=5 westeros=4 personne=4 aucun=2 coeur=1
westeros/soutenir-un-defi soutenir=13 militaire=8 defi=7 dire=8 peut=6 attaquer=5 soutien=7 ce-tour=7 attaquant=7
 lancer=6 maison=4 perso=3 non=6 coeur=2 ajouter=5 pouvoirs=3 interdit=6 plus=5 effet=5 au-moins=6
westeros/tuer-un-personnage pile=10 trait=10 tuer=9 sans=7 bonus=9 perso=6 hiver=5 creature=5 mourir=7 acte=4
 rejoindre=7 force=5 pas=5 aucun=5 sauvageon=6 devenir=6 plot=5 vide=6 garde=5 passer=5
westeros/tueur-des-creatures tueur=15 reveler=7 les-autres=8 defenseur=9 plot=5 creature=4 sans=5 attaquer=4 personne=7
 defendre=5 gagner=4 mourir=5 perso=3 perdre=4 meme=5 jouer=4 doit=3 acte=2 tuer=3 force=2
westeros/victime-du-nord victime=12 tournoi=8 titre=6 recrutement=6 payer=6 perdre=6 retirer=6 prochain=6 partie=5
 suffire=6 plus=6 jamais=7 hiver=3 meme=6 malus=7 tous=5 devenir=5 plusieurs=6 ronde=6 or=4
westeros/victoire-d-un-joueur pouvoirs=10 gagner=8 hiver=7 maison=7 victime=7 doit=7 victoire=7 autre=8 suffire=7
 marqueur=6 partie=5 titre=6 sans=4 perso=4 donner=6 aucun=4 combien=3
westeros/victoire-du-coeur breche=7 tout-le-monde=12 perdre=8 recevoir=8 ni=8 pouvoirs=6 quoi=6 prise=6
 sans-opposition=7 tous=6 attaquer=4 coeur=2 hiver=3 defendre=5 partie=4 aucun=3
"""
