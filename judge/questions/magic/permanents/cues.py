"""Cues that the readings about permanents share. Each ends with a comma, so that they add up."""

from judge.questions.magic.context import CHATTER, FORMATS

_GOES = "aller|partir|finir|donner|degager|mettre|envoyer|tomber|passer|rejoindre|arriver|jeter|etre"
BURIED = f"{_GOES} >> cimetiere, cimetiere:question,"
DIES = f"mourir|tuer|detruire|eliminer suffire?, suffire:question, perdre@joueur/chose, sauter|degager|partir, {BURIED}"
STAYS = "survivre, rester champ-de-bataille?, garder@joueur/chose, etre > champ-de-bataille, resister|tenir,"
SAVED = "proteger|eviter|empecher|aider suffire?,"
FATE = "devenir, aller|finir|partir lequel, mourir|survivre lequel,"

TALK = CHATTER + FORMATS + "a-cause|soutenir|considerer|suffire|present|special|simple|texte|mot|mention,"
CONTROL = "sous > controler, controler|controleur,"
WHEN = "ce-tour|phase|combat|hors-combat|principale|premiere-principale|seconde-principale|apres|avant, meme > tour,"
CASTING = (
    "sort|ephemere|rituel|effet|capacite|trigger|removal|source|wrath|edit,"
    "lancer|jouer|activer|utiliser|envoyer|resoudre,"
)
HUES = "blanc|bleu|noir|rouge|vert|incolore|multicolore|couleur|mono|monocolore,"
# Keywords that matter in combat alone.
EVASION = (
    "~vol|au-sol|portee|pietinement|vigilance|initiative|double-initiative|lien-de-vie|menace|imblocable|celerite"
    "|defenseur|flash|vanille,"
)
BODIES = "creature|stats|attaquant|bloqueur|permanent|champ-de-bataille|de-base,"
KINDS = "artefact|enchantement|terrain|planeswalker|vehicule,"

BLINKED = (
    "blink|blinker, exiler & revenir|ramener, exiler & renvoyer|mettre champ-de-bataille, exil & revenir|ramener,"
    "exiler & renvoyer transformer, quitter > champ-de-bataille & revenir,"
)
BOUNCED = "renvoyer|revenir|monter|mettre|partir|aller|recuperer|ramener >> main, renvoyer,"
STOLEN = "voler, prendre|gagner|recuperer > controler,"
ON_ENTERING = "capacite|trigger|effet > arriver champ-de-bataille?, arriver:nom|cite champ-de-bataille?, etb,"
ON_DYING = "mourir:cite, capacite|trigger|effet > mourir, quand > creature > mourir, quand > elle > mourir,"
# What a triggered ability does once it has triggered.
PAYOFF = "piocher|gagner|creer|perdre|vous:cite, carte|pv|jeton*:cite, chaque fois,"
