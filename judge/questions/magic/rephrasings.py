"""Roundabout ways of telling a game of Magic."""

from judge.questions.rephrasings import END, RIVAL, THE
from judge.reader import Rephrasing

_TRAITS = "(?:(?:avec|sans|aucun|le)* (?:<qualities>|capacite))+"
_AN_EFFECT = "(?:un|mon) (?:de mon)? artefact|enchantement|effet qui?"

SNARES = ["compris … reserve", "reserve compris"]

REPHRASINGS = [
    # The opponent's hand, when the question is about one's own.
    Rephrasing(
        f"(?:[,.]|[,]? et|mais) {RIVAL} en? (?:avoir|a)? nombre carte? (?:en? main)? {END}",
        "",
        only="nettoyage|defausser",
        unless="[.,] (?:il|adversaire) … [?]|mon adversaire … [?]",
    ),
    # A group, then its members: « deux créatures : l'une avec le vol, l'autre sans capacité ».
    Rephrasing(
        f"nombre creature degager? [,:] un ({_TRAITS}) (?:[,] et?|et) le autre ({_TRAITS}) {END}",
        "une créature {1} et une créature {2}",
    ),
    Rephrasing("par un de son creature", "par sa créature"),
    Rephrasing(
        "le creature sur lequel je avoir mettre|attacher|jouer|lancer (mon aura|equipement)",
        "ma créature porte {1}. Elle",
    ),
    Rephrasing("^ (un rituel|ephemere|creature) [,] ca etre peut", "je peux lancer {1}"),
    Rephrasing(
        "(mon creature) me? faire (gagner|piocher …) quand elle (arriver|mourir)", "{1} dit « quand elle {3}, {2} »"
    ),
    Rephrasing(f"je peut a mon piocher {END}", "je pioche"),
    # Verbs whose meaning depends on their complement.
    Rephrasing(f"({THE} trigger) (?:partir|avoir-lieu)", "{1} se déclenche"),
    Rephrasing("(il lui) envoyer (nombre blessure)", "{1} inflige {2}"),
    Rephrasing("(avoir recevoir modif) pour le tour", "{1} jusqu'à la fin du tour"),
    Rephrasing("(elle etre (?:alors|donc|encore)*) tourner", "{1} engagée"),
    Rephrasing("ca etre mon declarer des attaquant", "c'est ma phase de combat"),
    # An effect, for what it does.
    Rephrasing(f"{_AN_EFFECT} supprimer mon main-maximale", "je n'ai pas de taille de main maximale"),
    Rephrasing(f"et? {_AN_EFFECT} attacher mon main-maximale a (nombre)", ", ma taille de main maximale est de {1}"),
]
