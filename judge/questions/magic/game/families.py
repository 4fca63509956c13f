"""Cues and context that questions about the start and end of a game share."""

from judge.questions.magic.context import CHATTER, FORMATS

LOSING = "perdre|mourir|eliminer|tuer|decker, finir:passif, finir partie, partie:question finir"
STAYING = (
    "survivre, rester partie|champ-de-bataille, partie:question encore, champ-de-bataille:question encore, "
    "continuer jouer? partie?, jouer encore"
)
# Words of any story, which only matter through the terms that they bear on.
STORY = (
    CHATTER + "table|match|nombre-de|raison|vous|exister|considerer|suffire|a-cause|a-cause-de|signifier|format-de-jeu,"
    "chose|savoir|soutenir|demander|annee|arret|epoque|moindre|beaucoup|automatique|longtemps|a-l-instant,"
    "annee*, recuperer & apres annee*,"
)
TABLE = FORMATS
# What deals damage or makes a player draw.
CAUSES = (
    "sort|ephemere|rituel|effet|capacite|capacite-activee|trigger|removal|enchantement|artefact|source|permanent|planeswalker,"
    "lancer|jouer|activer|utiliser|resoudre|declencher|cibler|envoyer|laisser, blanc|bleu|noir|rouge|vert,"
)
