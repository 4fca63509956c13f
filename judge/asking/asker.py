"""Hear a question in each game that it may be about, and answer it."""

from collections.abc import Iterable, Mapping
from typing import Any

from french.errors import ArbitreError
from french.wording import listing, quoted
from judge import questions
from judge.asking import replies
from judge.asking.meanings import Meaning, competing, mean
from judge.asking.replies import Json
from judge.asking.unanswered import Search, Unanswered
from judge.digest import Digest
from judge.engine.readings import House
from judge.engine.ruling import rule_on
from judge.reader import Parse
from judge.reader.language import Hearing, Language
from judge.reader.spelling import composed, cut
from judge.reader.terms import Term

_MOST_SLIPS = 4


class Asker:
    def __init__(self, digest: Digest) -> None:
        self.digest = digest
        self._languages: dict[str, Language] = {}

    def ask(self, question: str, game: str | None, facts: Mapping[str, Any], house: House, search: Search) -> Json:
        """`facts` complete or correct those of the question. "sens" chooses among its meanings."""
        hearings = self.hear(question, game)
        answer, hearing = self._answer(hearings, game, facts, house, search)
        slips = [f"J'ai lu « {meant} » pour « {typed} »." for typed, meant in dict.fromkeys(hearing.slips)]
        known = {link["id"] for link in answer["related"]}
        outdated = [replies.entry_link(self.digest, rule.entry) for rule in hearing.obsolete]
        answer["related"] += [link for link in outdated if link["id"] not in known]
        return answer | {"question": question, "notices": [*(rule.text for rule in hearing.obsolete), *slips]}

    def hear(self, question: str, game: str | None) -> list[Hearing]:
        """The likeliest game first: the one with the fewest unknown words."""
        text = composed(question)
        words = cut(text)
        names = [name for name, games in questions.LANGUAGES.items() if game is None or game in games]
        hearings = [Hearing(self.language(name), words, text, game) for name in names]
        fewest = min(len(hearing.unknown) for hearing in hearings)
        for hearing in hearings:
            if 0 < fewest <= len(hearing.unknown) <= min(fewest + 1, _MOST_SLIPS):
                hearing.mend()
        return sorted(hearings, key=lambda hearing: hearing.faults)

    def terms(self, text: str, name: str) -> list[Term]:
        """As typed: a card's name must not be taken for a typo."""
        return Hearing(self.language(name), cut(text), text, None).terms

    def language(self, name: str) -> Language:
        if name not in self._languages:
            self._languages[name] = questions.load(name, self.digest.vocabularies)
        return self._languages[name]

    def _answer(
        self, hearings: list[Hearing], game: str | None, facts: Mapping[str, Any], house: House, search: Search
    ) -> tuple[Json, Hearing]:
        best = hearings[0]
        rivals = [hearing for hearing in hearings if hearing.faults == best.faults]
        heard = {parse: hearing for hearing in rivals for parse in hearing.whole}
        meanings, refusals = self._meanings(heard, house)
        if all(meaning.result is None for meaning in meanings):
            plainer = {parse: hearing for hearing in rivals for parse in hearing.whole_once_rephrased}
            others, _ = self._meanings(plainer, house)
            if not meanings or any(meaning.result is not None for meaning in others):
                heard, meanings = plainer, others
        unanswered = Unanswered(self.digest, best, game, search)
        is_vague = not any(meaning.result is not None or meaning.facts for meaning in meanings)
        if is_vague and (explanation := unanswered.explanation()):
            return explanation, best
        if not meanings:
            contradiction = {"verdict": f"Je ne tranche pas. {refusals[0]}"} if refusals else {}
            return unanswered.refusal() | contradiction, best
        meanings = _chosen(competing(meanings), facts.get("sens"))
        if len(meanings) > 1:
            return replies.which(self.digest, meanings), best
        corrections = {name: value for name, value in facts.items() if name not in ("jeu", "sens")}
        meaning = mean(meanings[0].parse, self.digest, house, corrections) if corrections else meanings[0]
        return self._ruling(meaning, house), heard[meaning.parse]

    def _meanings(self, parses: Iterable[Parse], house: House) -> tuple[list[Meaning], list[str]]:
        """With the reasons why checks refused the others' facts."""
        meanings, refusals = [], []
        for parse in parses:
            try:
                meanings.append(mean(parse, self.digest, house))
            except ArbitreError as refusal:
                refusals.append(str(refusal))
        return meanings, refusals

    def _ruling(self, meaning: Meaning, house: House) -> Json:
        ruling = rule_on(meaning.check, meaning.facts, self.digest.references, house)
        is_outcome = meaning.parse.asked.ask.form == "outcome"
        ruling["answer"] = None if is_outcome else ruling["answer"]
        ruling["flips"] = [flip for flip in ruling["flips"] if (flip["answer"] is None) == is_outcome]
        return ruling | {"restated": f"J'ai compris : {replies.restate(self.digest, meaning)}"}


def _chosen(meanings: list[Meaning], sense: object) -> list[Meaning]:
    if sense is None or len(meanings) == 1:
        return meanings
    ranks = [str(rank) for rank in range(1, len(meanings) + 1)]
    if str(sense).strip() not in ranks:
        raise ArbitreError(f"Le sens de la question est {listing(ranks, 'ou')}, pas {quoted(sense)}.")
    return [meanings[int(str(sense)) - 1]]
