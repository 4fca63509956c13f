"""Rules that returning players remember, and that no longer hold."""

from judge.engine import Cite, statement

MULLIGAN = Cite("magic/anciens-mulligans", ("103.5",))

STATEMENTS = [
    statement(
        "magic/ancien-ordre-des-bloqueurs",
        "Faut-il encore annoncer un ordre des bloqueurs ?",
        False,
        "Il n'y a plus d'ordre des bloqueurs : l'attaquant répartit ses blessures entre eux comme il veut.",
        "Il choisit à l'étape des blessures de combat, sans devoir tuer un bloqueur avant d'en blesser un autre.",
        Cite("magic/ordre-d-attribution", ("510.1c",)),
    ),
    statement(
        "magic/anciennes-blessures-sur-la-pile",
        "Les blessures de combat passent-elles encore par la pile ?",
        False,
        "Les blessures de combat n'utilisent plus la pile : une créature sacrifiée avant elles n'en inflige pas.",
        "Elles sont infligées aussitôt attribuées, sans que personne puisse agir entre les deux.",
        Cite("magic/blessures-sur-la-pile", ("510.1", "510.2")),
    ),
    statement(
        "magic/ancien-regard-apres-mulligan",
        "A-t-on encore droit à un regard 1 après un mulligan ?",
        False,
        "Un mulligan ne donne plus droit à un regard.",
        "Le joueur repioche une main entière, puis met des cartes sous sa bibliothèque, et rien d'autre.",
        MULLIGAN,
    ),
    statement(
        "magic/ancien-mulligan-partiel",
        "Peut-on ne changer qu'une partie de sa main au mulligan ?",
        False,
        "Le mulligan partiel n'existe plus, même en Commander.",
        "À chaque mulligan, toute la main est remélangée dans la bibliothèque.",
        MULLIGAN,
    ),
    statement(
        "magic/ancien-mulligan-sans-terrain",
        "Une main sans terrain donne-t-elle droit à un mulligan gratuit de plus ?",
        False,
        "Une main sans terrain ne donne droit à aucun mulligan gratuit de plus.",
        "Le mulligan suit la même règle quel que soit le contenu de la main.",
        MULLIGAN,
    ),
    statement(
        "magic/ancienne-unicite-des-planeswalkers",
        "Peut-on contrôler deux planeswalkers du même personnage sous des noms différents ?",
        True,
        "Un joueur peut contrôler deux versions d'un même planeswalker si leurs noms diffèrent.",
        "L'unicité par sous-type a disparu ; il ne reste que la règle de légende, qui compare les noms.",
        Cite("magic/regles-qui-ont-change", ("306.4", "704.5j")),
    ),
    statement(
        "magic/ancienne-redirection",
        "Peut-on encore rediriger vers un planeswalker les blessures infligées à un joueur ?",
        False,
        "Les blessures infligées à un joueur ne se redirigent plus vers son planeswalker.",
        "Le sort doit viser directement le planeswalker, si son texte Oracle le permet.",
        Cite("magic/regles-qui-ont-change", ("306.7",)),
    ),
    statement(
        "magic/anciennes-interruptions",
        "Une vieille interruption est-elle plus rapide qu'un éphémère ?",
        False,
        "Une interruption est aujourd'hui un éphémère comme un autre, auquel on peut répondre.",
        "Une vieille carte se joue d'après son texte Oracle, où ce type n'existe plus.",
        Cite("magic/anciens-termes", ("108.1",)),
    ),
]
