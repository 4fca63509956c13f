"""Cues that the readings of combat share."""

from judge.questions.magic.context import CHATTER, FORMATS

IN_COMBAT = (
    "attaquer|bloquer|attaquant|bloqueur*, !bloquer, !bloqueur, passer|deborder, contre, devant, combat,"
    "toucher|affronter|opposer, stats >> dans > stats|creature, engager/joueur|planeswalker, infliger/planeswalker"
)
TALK = CHATTER + FORMATS + "considerer|soutenir|de-base|a-cause|a-cause-de|pret|disponible|special,"
AROUND_COMBAT = TALK + (
    "combat|declarer|tous|simultane|indemne|ce-tour|phase|en-defense|blessure|degager, !capacite, !mot-cle,"
    "fin > combat, apres > combat, apres > blessure, meme > combat, entre:question, a-cote,"
    "sur > coup|infliger=2, tous > combat,"
)
AT_BEST = "maximum|jusqu-a|pire|excedent, arriver > infliger|passer|mettre|tuer,"
ENOUGH = "suffire|de-quoi, arriver > tuer,"
# How a player changes something: the change itself must be read apart.
BY_A_SPELL = "sort|ephemere|rituel|effet|capacite|removal, lancer|jouer|activer|utiliser/sort|ephemere|effet|capacite,"
AFTER_BLOCKS = (
    "avant > blessure > combat?, avant > phase > blessure > combat?, avant > assigner|resoudre > blessure,"
    "apres > bloquer|bloqueur, apres > declarer|phase > bloquer|bloqueur, en-reponse > bloquer?,"
)
BEFORE_BLOCKS = "avant > bloquer|bloqueur, avant > declarer|phase > bloquer|bloqueur,"
DECLARED = "apres > attaquant, apres > declarer|phase > attaquant|attaquer,"
