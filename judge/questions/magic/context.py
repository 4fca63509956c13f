"""Families of terms, for a reading to declare that they cannot change its check's answer.

Each is a cue that ends with a comma, so that they add up: `context=CHATTER + COLOURS + "pv*"`.
"""

# Words that say nothing without the terms that they bear on, which must be accounted for anyway.
CHATTER = "dire|normal|maintenant|partie|regle|tournoi|chaque|malgre|carte|point|compter|marcher|de-nouveau,"
FORMATS = "duel|multijoueur|commander|construit|limite|brawl, joueur*, adversaire*,"
COLOURS = "~blanc|bleu|noir|rouge|vert|incolore|multicolore|couleur,"
CREATURES = "creature|stats|attaquant|bloqueur*, ~vanille, de-base,"
PERMANENTS = (
    CREATURES + "permanent|artefact|enchantement|aura|equipement|vehicule|planeswalker|bataille|saga|terrain|jeton*,"
    "~legendaire, champ-de-bataille|controler,"
)
SPELLS = "sort|ephemere|rituel|effet|capacite*, lancer|jouer|activer|utiliser,"
COMBAT_KEYWORDS = (
    "~vol|au-sol|portee|pietinement|vigilance|initiative|double-initiative|contact-mortel|lien-de-vie|menace"
    "|infection|imblocable,"
)
# When something happened, for a rule that holds at any time.
TIMES = "tour|phase*, ce-tour|tour-precedent|tour-suivant|avant|apres|debut|fin|prochain|precedent|meme|fin-du-tour,"
LIFE = "pv*,"

# What changes no ruling at all: filler, a turn well into the game, and saying that no unnamed effect is at work.
ASIDE = [
    "meme|texte|chose|special|fois|facon|fournir|essayer|laisser:-question, le > meme > plan, avec > excedent",
    ", ".join(f"tour^{rank}:-question" for rank in range(3, 13)),
    "!effet:local special?, vanille special, sauf > effet carte?, !carte:local:-article aider?, rien-d-autre",
    "personne > repondre|ajouter|intervenir|jouer|lancer:-question rien|sort?, personne > rien-d-autre,"
    "autre > !effet, rien-d-autre !changer",
    "!changer:-question caracteristique",
    "tel-quel, !effet changer main-maximale?",
    "tous-les-deux > indemne, en > payer > normal, ~arranger|plaire|gener:-question, en > temps > normal",
    "venir|regarder|bouger|noter|recommencer|milieu|longtemps|aimer|parler|savoir:-question",
    "chaos > du > plan > aller? > infliger, planechase",
]
