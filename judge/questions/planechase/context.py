"""Groups of concepts, and families of terms that change no ruling on Planechase."""

from judge.questions.magic.context import CHATTER

ROLL = "lancer|jet"
CARD = "plan|phenomene"
ABILITY = "capacite|trigger|effet"
REVEAL = "reveler|revenir|flipper|tirer|sortir|piocher"
SOURCES = "sort|effet|carte|artefact|capacite|capacite-activee|trigger|ephemere|rituel|creature|enchantement|permanent"
OBTAIN = "porter|obtenir|tomber|trouver|affronter|donner|sortir|reveler|arreter|afficher|apparaitre|arriver"
LEAVE = "conceder|perdre|mourir|eliminer|tuer|quitter|partir|decker"

TALK = CHATTER + (
    "planaire|actuel|face-visible|vous|table|soutenir|moment|present|exister|considerer|automatique|a-l-instant|de-base,"
    "face-cachee:-question, carte > plan, multijoueur|commander|duel|construit|joueur|adversaire|plan|comprendre"
    "|parler|apprendre|officiel|arranger,"
    "plan champ-de-bataille, pendant|dans > milieu > partie, jouer > planechase|partie, on > jouer, planechase > jouer,"
)
DIE = (
    f"{ROLL}|de-planaire|tenter|chance|resultat-du-de|d-affilee|enchainer, prochain|nouveau|dernier > {ROLL},"
    "chercher|cibler > chaos|symbole,"
)
FACE_WORDS = f"{OBTAIN}|face|symbole|s-ensuivre,"
RESULTS = FACE_WORDS + "chaos|face-vide|planeswalker|echouer, face vide|blanc, !succes, rien, !declencher, !trigger,"
THIS_TURN = "tour|ce-tour, meme > tour, debut > tour, depuis > debut,"
MAIN_PHASES = "principale|premiere-principale|seconde-principale|phase|priorite, pile vide, avant|apres > combat,"
MANA = "mana|disponible|inutilise|restant|ouvrir|pret|terrain|rester|degager|reserve|reserve-de-mana,"
PLANE_CHANGE = "transplaner|nouveau|ancien|prochain|precedent, changer|quitter|arriver plan,"
DECKS = (
    "deck|milieu|centre|collection|construire|prevoir|preparer|utiliser|jouer|contenir|composer|melanger|reunir"
    "|acheter,monter|creer|mettre|inclure|prendre|apporter|venir|fournir|trouver|groupe|autour|phenomene|tous|nom"
    "|taille|choisir,"
)
# What a plane's text may say, when the ruling does not depend on it.
TEXT = (
    "~gagner|perdre|piocher|defausser|infliger|subir|donner|creer|detruire|sacrifier|mettre|controler|cibler|peut:cite,"
    "pv|blessure|carte|creature|jeton|marqueur|modif|stats|mana|terrain|permanent|vol|celerite|pietinement*:cite,"
    "debut|fin|entretien|etape-de-fin|combat|tour|tous|tout-le-monde|fois|arriver|sur:cite, texte,"
)
