"""A question that no reading takes whole: an explanation, something outside the books, or words left unread."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from french.errors import ArbitreError
from french.wording import listing
from judge.asking.nearest import nearest_entries
from judge.asking.replies import Json, check_link, entry_link, reply
from judge.digest import Digest
from judge.engine import Many, One, Place
from judge.reader import Kind, Parse, Term
from judge.reader.language import Hearing

# The ids of the entries that best match some words, in one game or in any.
Search = Callable[[str, str | None], Sequence[str]]

_MOST_RELATED = 6
_MOST_RULE_TERMS_OUTSIDE = 5  # With more, "le meilleur blocage" is a word left unread, not a question of strategy.
_MOST_QUOTED = 8
_LONGEST_QUOTE = 40
_LONGEST_SUBJECT = 4
_ASKING_ABOUT = ("expliquer", "quel", "quoi", "comment")
_OUTSIDE = {
    "prix": "le prix ou l'achat de cartes",
    "strategie": "la stratégie",
    "sanction": "les pénalités ou l'organisation d'un tournoi",
    "format": "les listes de cartes d'un format",
}


class Unanswered:
    def __init__(self, digest: Digest, hearing: Hearing, game: str | None, search: Search) -> None:
        self._digest, self._hearing, self._game, self._search = digest, hearing, game, search

    def explanation(self) -> Json | None:
        """ "Comment marche le piétinement ?", "c'est quoi la portée ?", or a bare "le vol ?"."""
        terms = [term for term in self._hearing.terms if term.kind not in (Kind.FREE, Kind.STOP)]
        subject = [term for term in terms if term.concept not in _ASKING_ABOUT]
        explicit = any(term.concept == "expliquer" for term in terms)
        names = all(term.kind not in (Kind.GRAMMAR, Kind.NUMBER, Kind.OUTSIDE) for term in subject)
        is_bare = len(subject) == 1 and not any(term.concept in ("je", "mon") for term in self._hearing.terms)
        if not subject or len(subject) > _LONGEST_SUBJECT or not names or not (explicit or is_bare):
            return None
        words = self._hearing.text[subject[0].start : subject[-1].end]
        entries = self._entries(words)
        if not entries or (self._hearing.unknown and not self._is_named(entries[0])):
            return None
        links = [entry_link(self._digest, entry) for entry in entries]
        verdict = f"L'entrée « {links[0]['title']} » l'explique."
        restated = f"vous demandez une explication sur « {words} »."
        return reply(self._digest, "explained", _game_of(entries[0]), restated, verdict, related=links)

    def _is_named(self, entry: str) -> bool:
        """Words that the reader lacks may still be an entry's title. Otherwise they may be a card's name."""
        return all(term.word in entry for term in self._hearing.unknown)

    def refusal(self) -> Json:
        hearing, related = self._hearing, self.related()
        game = self._game or (_game_of(related[0]["id"]) if related else None)
        nearest = next(iter(self._nearest()), None)
        is_about_rules = nearest is not None and nearest.weight > _MOST_RULE_TERMS_OUTSIDE
        if not is_about_rules and (outside := [term for term in hearing.terms if term.kind is Kind.OUTSIDE]):
            topic = _OUTSIDE.get(outside[0].concept, f"« {self._quoted(outside)[0]} »")
            verdict = "Les livres de règles ne traitent pas de cela."
            return reply(self._digest, "not_covered", game, f"une question sur {topic}.", verdict, related=related)
        left = hearing.snared or (nearest.unread if nearest else [])
        unread = self._quoted(hearing.unknown or left or self._asking())
        words = listing(f"« {each} »" for each in unread)
        if hearing.unknown:
            verdict = f"Je ne tranche pas, car je ne sais pas lire {words}."
        elif left:
            verdict = f"Je ne tranche pas, car je ne sais pas tenir compte de {words}."
        elif hearing.text.count("?") > 1:
            verdict = "Je ne tranche pas : posez une seule question à la fois."
        else:
            verdict = "Je ne tranche pas, car je ne relie cette question à aucune vérification."
        restated = "une partie seulement de la question."
        return reply(self._digest, "not_understood", game, restated, verdict, unread=unread, related=related)

    def related(self) -> list[Json]:
        """Three entries, then checks, each with the facts that were read."""
        search = partial(self._entries, self._hearing.text)
        entries = nearest_entries(self._digest, self._hearing, self._game, search)[:_MOST_RELATED]
        checks: dict[str, Json] = {}
        for link in self._prefilled(entries):
            checks.setdefault(link["id"], link | {"mentions": self._mentioned(link["id"])})
        links = [entry_link(self._digest, entry) for entry in entries]
        return [*links[:3], *checks.values(), *links[3:]][:_MOST_RELATED]

    def _mentioned(self, check_id: str) -> list[str]:
        """The check's facts that the question speaks of. They must not be assumed, though they were not read."""
        declared = self._digest.check(check_id).facts.declared.values()
        names = {
            name for fact in declared for name in (fact.of.declared if isinstance(fact, One | Many) else [fact.name])
        }
        return sorted(names & {term.concept for term in self._hearing.terms})

    def _entries(self, words: str) -> list[str]:
        known = self._digest.references.titles
        return [entry for entry in self._search(words, self._game) if entry in known][:_MOST_RELATED]

    def _nearest(self, entries: Sequence[str] = ()) -> list[Parse]:
        def merit(parse: Parse) -> float:
            entry = self._digest.checks[parse.reading.check].entry
            found = 3 / (1 + entries.index(entry)) if entry in entries else 0
            return parse.weight - len(parse.unread) / 2 + found

        return sorted((parse for parse in self._hearing.parses if parse.fits), key=merit, reverse=True)

    def _prefilled(self, entries: Sequence[str]) -> Iterator[Json]:
        for parse in self._nearest(entries)[:2]:
            try:
                facts = self._digest.check(parse.reading.check).facts.accept(parse.facts, Place())
            except ArbitreError:
                facts = {}
            yield check_link(self._digest, parse.reading.check, facts)
        for entry in entries[:2]:
            checks = [id for id, listed in self._digest.checks.items() if listed.entry == entry]
            yield from (check_link(self._digest, id, {}) for id in checks[:1])

    def _asking(self) -> list[Term]:
        scenes = self._hearing.scenes
        terms = scenes[0].focus[0].terms if scenes and scenes[0].focus else self._hearing.terms
        return [term for term in terms if term.kind not in (Kind.FREE, Kind.STOP)]

    def _quoted(self, terms: Sequence[Term]) -> list[str]:
        said = (" ".join(self._hearing.text[term.start : term.end].split())[:_LONGEST_QUOTE] for term in terms)
        return list(dict.fromkeys(said))[:_MOST_QUOTED]


def _game_of(id: str) -> str:
    return id.partition("/")[0]
