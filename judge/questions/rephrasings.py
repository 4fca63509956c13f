"""The roundabout constructions of every game, and those that no reading may pass over."""

from judge.reader import Rephrasing

RIVAL = "(?:mon|le|un)? adversaire"
THE = "le|mon|son|ce"
ANY = "le|mon|son|ce|un|des"
VERB = "<actions|deeds>"
NOUN = "<things|nouns|labels>"
END = "(?= <stop>|$)"
_ECHO = f"cela avoir|etre aussi|pas {END}"

# Their words are all grammar, or all context, and yet they state a fact.
SNARES = [_ECHO, f"celui de {RIVAL} (?:etre|avoir) <qualities>", "refuser a debut", f"[,] moi aucun {END}"]

REPHRASINGS = [
    # "…une 2/2 qui l'a aussi"
    Rephrasing(
        f"(<qualities>) (_) cela avoir aussi {END}", "{1} {2} a {1}", unless="<qualities> _ <qualities> _ cela avoir"
    ),
    # "Je comptais attaquer, mais…": what was only meant or believed did not happen.
    Rephrasing("^ je intention … [,]? mais", ""),
    Rephrasing("^ je intention … [,] (?= je)", ""),
    Rephrasing(f"^ je intention le? {NOUN} et", ""),
    # "C'est un phénomène, pas un plan", "…n'est pas un plan mais un phénomène"
    Rephrasing(f"(un {NOUN}) (?:[,] et?|et) pas un {NOUN} {END}", "{1}"),
    Rephrasing(f"ne etre pas un {NOUN} mais (un {NOUN})", "est {1}"),
    Rephrasing("^ ca ne etre pas moi [,] ca etre (…) qui", "{1}"),
    # "C'est l'adversaire qui a…"
    Rephrasing(f"ca etre ({RIVAL}|lui) qui avoir", "{1} a"),
    Rephrasing(f"({RIVAL}|{THE} {NOUN}) [,] lui|elle [,]", "{1}"),
    Rephrasing(f"^ ({THE} {NOUN} {NOUN}?) [,] (?= ne|{VERB})", "{1}"),
    Rephrasing(f"^ ({THE} {NOUN}) [,] ca etre", "{1} est"),
    Rephrasing("et moi je", ", je"),
    # "…, moi aucun"
    Rephrasing(f"(avoir (?:un|des|nombre) ({NOUN}) …) [,] et? moi aucun {END}", "{1}, je n'ai pas de {2}"),
    # "…pendant mon tour, puis pendant celui de l'adversaire"
    Rephrasing(f"(mon tour _) celui de {RIVAL}", "{1} le tour de l'adversaire"),
    # "Je suis encore dans la partie ?"
    Rephrasing("^ je etre encore dans le partie", "je survis"),
    Rephrasing(f"^ (il|{RIVAL}) etre encore dans le partie", "{1} survit"),
    Rephrasing("apres (?= [?])", "", only="^ je _ survivre|mourir|perdre … apres [?]"),
    # "Qu'est-ce qu'il devient ?"
    Rephrasing("^ quel (il|elle) devenir", "que devient-{1}"),
    Rephrasing(f"^ quoi pour (?:lui|elle) ensuite? {END}", "que se passe-t-il"),
    # "Mon frère affirme qu'il est interdit de…"
    # "Un seul de nous", "je dois dépenser combien de manas ?"
    Rephrasing("un seul de on", "un joueur"),
    Rephrasing("aucun de on ne? avoir", "personne n'a"),
]
