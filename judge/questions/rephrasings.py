"""The roundabout constructions of every game, and those that no reading may pass over."""

from judge.reader import Rephrasing

RIVAL = "(?:mon|le|un)? adversaire"
THE = "le|mon|son|ce"
NOUN = "<things|nouns|labels>"
END = "(?= <stop>|$)"
_CLAIMS = f"(?:{RIVAL}|il|elle|lui) me? dire|soutenir que"
# A claim made of these words alone is an opinion on the ruling: it names no card, keyword or past event.
_OPINION = "il|elle|ca|on|ne|pas|rien|et|que|aussi|le|mien|sien|suffire|mourir|survivre|passer|dessus"

# Their words are all grammar, or all context, and yet they state a fact.
SNARES = [
    f"cela avoir|etre aussi|pas {END}",
    f"celui de {RIVAL} (?:etre|avoir) <qualities>",
    "refuser a debut",
    "qui [,] (?! lui|elle|ils? [,]) … [,] a|avoir|etre",
    f"[,] moi aucun {END}",
]

REPHRASINGS = [
    # Ellipses: « une 2/2 qui l'a aussi », « moi aucun », « celui de l'adversaire ».
    Rephrasing(
        f"(<qualities>) (_) cela avoir aussi {END}", "{1} {2} a {1}", unless="<qualities> _ <qualities> _ cela avoir"
    ),
    Rephrasing(f"(avoir (?:un|des|nombre) ({NOUN}) …) [,] et? moi aucun {END}", "{1}, je n'ai pas de {2}"),
    Rephrasing(f"(mon tour _) celui de {RIVAL}", "{1} le tour de l'adversaire"),
    # « Je comptais attaquer, mais… »: what was only meant did not happen.
    Rephrasing("^ je intention … [,]? mais", ""),
    Rephrasing("^ je intention … [,] (?= je)", ""),
    Rephrasing(f"^ je intention le? {NOUN} et", ""),
    Rephrasing(f"alors-que je intention le? {NOUN} {END}", ""),
    # « Il soutient que ça ne suffit pas », « comme on démarre à 40 PV, il dit qu'il en faut 20 ».
    Rephrasing(f"^ (?:et|mais)? {_CLAIMS} (?:{_OPINION} | le nombre)+ (?:[,] moi que (?:{_OPINION})+)? [.]", "."),
    Rephrasing(
        f"^ (?:car on commencer a nombre pv? [,]?)? {_CLAIMS} doit en nombre (?:dans ce format-de-jeu)? [.]",
        "",
        only="poison",
    ),
    # Contrasts: « un phénomène, pas un plan ».
    Rephrasing(f"(un {NOUN}) (?:[,] et?|et) pas un {NOUN} {END}", "{1}"),
    Rephrasing(f"ne etre pas un {NOUN} mais (un {NOUN})", "est {1}"),
    Rephrasing("^ ca ne etre pas moi [,] ca etre (…) qui", "{1}"),
    # Emphasis: « c'est l'adversaire qui a », « mon deck, c'est ».
    Rephrasing(f"ca etre ({RIVAL}|lui) qui avoir", "{1} a"),
    Rephrasing(f"^ ({THE} {NOUN}) [,] ca etre", "{1} est"),
    Rephrasing("et moi je", ", je"),
    # Set ways of asking.
    Rephrasing("^ je etre encore dans le partie", "je survis"),
    Rephrasing(f"^ (il|{RIVAL}) etre encore dans le partie", "{1} survit"),
    Rephrasing("^ quel (il|elle) devenir", "que devient-{1}"),
    # One or none of the players.
    Rephrasing("un seul de on", "un joueur"),
    Rephrasing("aucun de on ne? avoir", "personne n'a"),
]
