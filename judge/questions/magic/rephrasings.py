"""Roundabout ways of telling a game of Magic."""

from judge.questions.rephrasings import END, RIVAL, THE
from judge.reader import Rephrasing

_SPELL = "sort|rituel|ephemere|effet|capacite"
_CREATURE = "creature|stats|attaquant|bloqueur"
_LAND = "terrain|plaine|ile|marais|montagne|foret"
_HOLDS = f"(?:[,.]|[,]? et|mais) {RIVAL} en? (?:avoir|a)?"
_TRAITS = "(?:(?:avec|sans|aucun|le)* (?:<qualities>|capacite))+"

SNARES = ["compris … reserve", "reserve compris"]

REPHRASINGS = [
    # What the opponent holds, when the question is about one's own hand, mana or deck.
    Rephrasing(
        f"{_HOLDS} nombre carte? (?:en? main)? {END}",
        "",
        only="nettoyage|defausser",
        unless="[.,] (?:il|adversaire) … [?]|mon adversaire … [?]",
    ),
    Rephrasing(f"{_HOLDS} (?:nombre|un) {_LAND} {END}", "", only="je peut payer|lancer"),
    Rephrasing(
        f"[,] celui de {RIVAL} etre <qualities> (?:et? <qualities>)* {END}", "", only="mon commandant _ dans mon deck"
    ),
    # A group, then its members: "deux créatures dégagées : une 1/3 portée et une 5/5".
    Rephrasing(
        f"nombre creature (degager?) [,:] (un stats … et un stats …) {END}",
        "{2}",
        only="peut … bloquer",
        unless="engager",
    ),
    Rephrasing(
        f"nombre creature degager? [,:] un ({_TRAITS}) (?:[,] et?|et) le autre ({_TRAITS}) {END}",
        "une créature {1} et une créature {2}",
    ),
    Rephrasing(
        f"nombre creature [,] que un engager {END}",
        "une créature engagée et une créature dégagée",
        only="menace _ je avoir nombre creature",
    ),
    Rephrasing("^ en (?:le|cela) mettre simultane [,]", "", only="peut cela bloquer"),
    # Auras.
    Rephrasing(
        "le creature sur lequel je avoir mettre|attacher|jouer|lancer (mon aura|equipement)",
        "ma créature porte {1}. Elle",
    ),
    Rephrasing(f"avec elle {END}", "", only="aura|equipement … revenir|partir|aller … avec elle"),
    # Triggers.
    Rephrasing(f"({THE} trigger) (?:partir|avoir-lieu)", "{1} se déclenche"),
    Rephrasing(
        "avoir un trigger (?:champ-de-bataille | qui (?:me faire)? piocher|gagner (?:nombre|un) carte|pv?)",
        "a un etb",
        only="contrecarrer",
    ),
    Rephrasing(
        "mon creature me? faire (gagner|piocher …) quand elle arriver",
        "ma créature dit « quand elle arrive, {1} »",
        only="contrecarrer",
    ),
    Rephrasing(
        "le sort se faire contrecarrer | le sort etre contrecarrer",
        "elle est contrecarrée",
        only="^ mon creature (?:avoir un trigger | dire)",
    ),
    Rephrasing(
        f"{RIVAL} contrecarrer le sort", "elle est contrecarrée", only="^ mon creature (?:avoir un trigger | dire)"
    ),
    Rephrasing(
        f"quand-meme? le nombre point|pv {END}", "quand même des points de vie", only="contrecarrer _ je gagner"
    ),
    Rephrasing(f"[,]? (?:alors-que|car|si) ca ne etre pas un carte {END}", "", only="jeton _ mourir _ declencher"),
    # Casting.
    Rephrasing("^ (un rituel|ephemere|creature) [,] ca etre peut", "je peux lancer {1}"),
    Rephrasing(f"avant piocher {END}", "", only="entretien _ je peut"),
    Rephrasing(f"[,] pendant mon principale [,] pile vide {END}", "", only="legendaire _ exemplaire"),
    Rephrasing("ca etre mon declarer des attaquant", "c'est ma phase de combat"),
    Rephrasing(
        f"je peut cela envoyer {END}", "elle peut attaquer", only="celerite|combat", unless="blessure|cimetiere|exil"
    ),
    # Combat.
    Rephrasing("(?:[,] et?|et) aucun capacite ni blessure", ", sans capacité", only="stats"),
    Rephrasing("par un de son creature", "par sa créature"),
    Rephrasing("(avoir recevoir modif) pour le tour", "{1} jusqu'à la fin du tour"),
    Rephrasing(f"de son blessure {END}", "", only="blessure _ mourir de son blessure"),
    Rephrasing("(il lui) envoyer (nombre blessure)", "{1} inflige {2}"),
    # Life.
    Rephrasing("[,]? aucun effet sur le? main-maximale", "", only="defausser"),
    Rephrasing(
        "(?:un|mon) (?:de mon)? artefact|enchantement|effet (?:qui)? supprimer mon main-maximale",
        "je n'ai pas de taille de main maximale",
    ),
    Rephrasing(
        "et? un (?:de mon)? artefact|enchantement|effet attacher mon main-maximale a (nombre)",
        ", ma taille de main maximale est de {1}",
    ),
    Rephrasing("combien partir a le defausser", "j'en défausse combien"),
    # Formats.
    Rephrasing("[(] regle normal (?:[,] pas le format)? [)]", ""),
]
