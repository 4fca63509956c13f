"""A question that names cards. Each name gives way to a description, and the question is read as any other."""

from collections.abc import Mapping, Sequence
from typing import Any

from french.wording import listing, quoted
from judge.asking.asker import Asker
from judge.asking.replies import Json, check_link, entry_link, reply
from judge.asking.unanswered import Search
from judge.cards.card import Named, name_key
from judge.cards.cast import SET_ASIDE, Cast
from judge.cards.deciding import decide
from judge.cards.mentions import Mention
from judge.cards.printed import SHOW, Stated, barred, printed_question
from judge.cards.shown import entries
from judge.cards.traits import PRINTED, check_facts, names_both_halves, own_limit
from judge.cards.wording import Reworded, Rewording
from judge.engine.explore import Step
from judge.engine.readings import House
from judge.engine.ruling import rule_on, step_json

_UNDERSTOOD = ("ruled", "disputed", "needs_facts")
_PAYING = ("magic/payer-un-cout", "magic/x-maximal", "magic/cout-total", "magic/cout-du-commandant")
_MANA = "judge.magic.mana."  # A description says too little for these checks.
_MANA_VALUE = "magic/valeur-de-mana"
_COPIES = "magic/exemplaires-permis"
_DECK_BUILDING = (_COPIES, "magic/peut-etre-commandant", "magic/carte-permise-par-le-commandant")


class NamedQuestion:
    def __init__(
        self,
        asker: Asker,
        text: str,
        mentions: Sequence[Mention],
        cast: Cast,
        setting: tuple[str | None, House, Search],
    ) -> None:
        self._asker, self._digest, self._text, self._cast = asker, asker.digest, text, cast
        self._game, self._house, self._search = setting
        self._cards = [cast.card(each.typed, each.cards) for each in mentions]
        self._rewording = Rewording(text, list(zip(mentions, self._cards, strict=True)))
        self._is_undivided = any(
            names_both_halves(each.typed, named.card) for each, named in zip(mentions, self._cards, strict=True)
        )
        self._names = listing(dict.fromkeys(quoted(each.typed) for each in mentions))

    def answer(self, plain: Json) -> Json | None:
        """`plain` is the answer without cards. None leaves it as it is."""
        asked = printed_question(self._rewording.without_names(), self._cards[0]) if len(self._cards) == 1 else None
        if self._cast.unknown and (asked or plain["status"] == "not_covered"):
            return self._checked(_MANA_VALUE, {}) if asked == _MANA_VALUE else None
        if plain["status"] == "not_covered" and asked in (None, SHOW):
            return self._cast.completed(plain)
        if not self._cast.unknown and (printed := self._about_the_card(asked) or self._about_a_deck_or_a_zone()):
            return self._finished(printed, is_printed=True)
        if self._is_undivided:
            return self._refusal(plain) | {"verdict": "Je ne tranche pas : nommez la moitié de la carte qui est jouée."}
        readings = [self._about_the_game(each) for each in self._rewording.singular().genders()]
        understood = [(text, read) for text, read in readings if read and read["status"] in _UNDERSTOOD]
        if not understood:
            return self._refusal(readings[0][1] or plain) if self._cast.known else None
        text, read = understood[0]
        if any(_gist(other) != _gist(read) for _, other in understood):
            doubt = "Je ne tranche pas : « il » ou « elle » peut désigner plusieurs cartes. Répétez plutôt le nom."
            return self._refusal(read) | {"verdict": doubt}
        return self._finished(self._read(text, self._cast.facts) if self._cast.facts else read, is_printed=False)

    def _about_the_game(self, rewording: Rewording) -> tuple[str, Json | None]:
        """The first wording that is understood, with its answer; or else the nearest refusal."""
        nearest = None
        for reworded in filter(self._keeps_cards_apart, rewording.described()):
            read = self._read(reworded.text, {})
            if read["status"] not in _UNDERSTOOD:
                nearest = nearest or read
            elif not (read["check"] and self._digest.checks[read["check"]].module.startswith(_MANA)):
                return reworded.text, read
        for text in rewording.costed():
            if (read := self._read(text, {}))["check"] in _PAYING:
                return text, read
        return "", nearest

    def _read(self, text: str, facts: Mapping[str, Any]) -> Json:
        return self._asker.ask(text, self._game or "magic", facts, self._house, self._search)

    def _keeps_cards_apart(self, reworded: Reworded) -> bool:
        """To the reader, « ma 4/4 » said twice is one creature. Two cards must stay two, and one card one."""
        for scene in self._asker.hear(reworded.text, "magic")[0].scenes:
            things: dict[str, list[object]] = {}
            for start, name, is_echo in reworded.places:
                thing = next((term.of for term in scene.terms if term.start == start and term.of), None)
                own = things.setdefault(name, [])
                if thing and thing not in own and (is_echo or (thing.stats and thing.stats.start < start)):
                    return False
                if thing and any(thing in others for other, others in things.items() if other != name):
                    return False
                own.append(thing)
        return True

    def _finished(self, ruling: Json, *, is_printed: bool) -> Json:
        if ruling["check"] and not any(each["fact"].endswith(("force", "endurance")) for each in ruling["understood"]):
            self._cast.missing[:] = [each for each in self._cast.missing if each["type"] != "integer"]
        if instead := self._cast.withheld(is_printed=is_printed):
            kept = {name: ruling[name] for name in ("related", "restated")}
            if self._cast.unknown and instead["missing"] and instead["missing"][0]["name"] != SET_ASIDE:
                # The name is a word that was not read. The form in `missing` is the way on.
                form = [check_link(self._digest, ruling["check"], {})] if ruling["check"] else []
                instead |= {
                    "status": "not_understood",
                    "unread": self._cast.unknown,
                    "related": [*kept["related"], *form],
                }
            ruling = reply(self._digest, "", ruling["game"], "", "") | kept | instead
        return self._cast.completed(ruling, is_printed=is_printed)

    def _refusal(self, nearest: Json) -> Json:
        """It quotes only the user's own words."""
        unread = [words for words in nearest["unread"] if words in self._rewording.without_names()]
        is_quotable = nearest["status"] == "not_understood" and unread == nearest["unread"]
        verdict = nearest["verdict"] if is_quotable else "Je ne tranche pas, car je ne comprends pas toute la question."
        if self._cast.with_text and not self._cast.answers.get(SET_ASIDE):
            verdict += f" Je ne sais pas non plus appliquer le texte de {listing(map(quoted, self._cast.with_text))}."
        parts = {"unread": unread or [self._cards[0].name], "related": nearest["related"]}
        return self._cast.completed(
            reply(self._digest, "not_understood", "magic", "une partie seulement de la question.", verdict, **parts)
        )

    def _about_the_card(self, asked: Stated | str | None) -> Json | None:
        if not isinstance(asked, str):
            return asked and self._stated(asked)
        facts = check_facts(asked, self._cards[0], self._cast.facts.get("zone"))
        is_usable = facts is not None and self._digest.check(asked).facts.accepts(facts)
        return (
            self._unless_barred(self._checked(asked, facts or {}), self._cards[0]) if is_usable else self._stated(SHOW)
        )

    def _about_a_deck_or_a_zone(self) -> Json | None:
        """The name becomes « une carte », and the card gives its facts to the check that the reader finds."""
        for text, subject in self._rewording.as_a_card():
            read = self._read(text, {})
            if read["check"] == _COPIES:
                own = _copies_facts(subject, read["facts"])
                read["facts"].pop("carte", None)
            elif read["check"] in PRINTED:
                own = check_facts(read["check"], subject, read["facts"].get("zone"))
            else:
                continue
            if (
                own is None
                or own.keys() & read["facts"].keys()
                or not self._digest.check(read["check"]).facts.accepts(own)
            ):
                return self._stated(SHOW)
            return self._unless_barred(self._read(text, own | self._cast.facts), subject)
        return None

    def _unless_barred(self, ruling: Json, named: Named) -> Json:
        """The rules may allow a card that the format does not."""
        if ruling["check"] not in _DECK_BUILDING or not isinstance(ruling["answer"], bool):
            return ruling
        pools = [
            word
            for word in name_key(self._text).replace("moderne", "modern").split()
            if word in (named.card.legalities or ())
        ]
        pool = min(pools, key=lambda each: each == "commander", default="commander" * (ruling["check"] != _COPIES))
        stated = barred(named, pool, ruling["facts"].get("exemplaires", 1))
        by_the_rules = decide(self._digest, ruling["check"], ruling["facts"])
        if stated and by_the_rules and by_the_rules.verdict.answer:
            return self._stated(stated._replace(answer=not ruling["answer"]))
        return ruling

    def _checked(self, check_id: str, facts: Json) -> Json:
        check = self._digest.check(check_id)
        ruling = rule_on(check, facts | self._cast.facts, self._digest.references, self._house)
        return ruling | {"restated": f"J'ai compris : vous demandez « {check.title} » pour {self._names}."}

    def _stated(self, stated: Stated) -> Json:
        references, restated = self._digest.references, f"une question sur la carte {self._names}."
        links = [entry_link(self._digest, stated.cite.entry)]
        if not stated.text:
            links = [*entries(self._cards[0].card, references.titles), *links]
            return reply(self._digest, "explained", "magic", restated, "Voici le texte de la carte.", related=links)
        steps = [step_json(Step(stated.text, (stated.cite,)), references)]
        parts = {"answer": stated.answer, "outcome": stated.outcome, "steps": steps, "related": links}
        return reply(self._digest, "ruled", "magic", restated, stated.text, **parts)


def _gist(ruling: Json) -> object:
    return ruling["status"], ruling["answer"], ruling["verdict"]


def _copies_facts(named: Named, said: Json) -> Json | None:
    limit = own_limit(named.card)
    if limit is None:
        return {"carte": "ordinaire"}
    copies = said.get("exemplaires")
    return {"carte": "sans-limite"} if copies and copies + said.get("exemplaires-en-reserve", 0) <= limit else None
