"""Where a question comes in: it is checked, read as it stands, then read again if it names cards."""

import re
from collections.abc import Mapping

from french.errors import ArbitreError
from french.tokens import fold
from french.wording import listing, quoted
from judge.asking import replies
from judge.asking.asker import Asker
from judge.asking.replies import Json
from judge.asking.unanswered import Search
from judge.cards.card import Lookup
from judge.cards.cast import SET_ASIDE, Cast
from judge.cards.mentions import Finder
from judge.engine.readings import House
from judge.reader.spelling import composed

LONGEST_QUESTION = 2000
_WITHOUT_CARDS = ("emergo", "westeros")

_ASIDE = re.compile(
    r"[,(]? ?\b(?:(?:sans (?:tenir compte|compter)|en (?:ignorant|oubliant|faisant abstraction)|(?:on )?ignorez?|"
    r"ignorons|hors|sans)(?: d[eu]s?)?(?: (?:les?|son|ses|leurs?))?(?: reste d[eu](?: son| leur)?| autres?)? textes?"
    r"(?: de (?:la carte|r[èe]gles?)| des cartes)?|textes? (?:mis [àa] part|mis de c[ôo]t[ée]|ignor[ée]s?))\b ?[,):]?",
    re.IGNORECASE,
)


def ask(
    asker: Asker, question: str, game: str | None, facts: object, house: House, search: Search, lookup: Lookup
) -> Json:
    if len(question) > LONGEST_QUESTION:
        raise ArbitreError(f"La question fait {len(question)} caractères ; la limite est de 2 000.")
    if not question.strip():
        raise ArbitreError("La question est vide.")
    if not isinstance(facts, Mapping):
        raise ArbitreError('Les faits doivent former un objet JSON, comme {"nom-du-fait": 3}.')
    game = _game(facts.get("jeu") or game)
    text, asides = _ASIDE.subn(" , ", composed(question))
    cast = Cast({SET_ASIDE: True, **facts} if asides else facts)
    plain = asker.ask(question, game, {}, house, search)
    is_understood = plain["status"] not in ("not_understood", "not_covered")
    is_elsewhere = (game or plain["game"]) in _WITHOUT_CARDS
    if not (is_elsewhere and (game or is_understood)):
        mentions = Finder(text, asker.terms(text, "magic")).mentions(lookup)
        # What the reader took for a word of a game, or mended as a typo, stays that.
        if is_understood or (
            is_elsewhere and not any(each.cards and each.typed != each.typed.lower() for each in mentions)
        ):
            mentions = [each for each in mentions if each.is_unmistakable and (is_understood or " " in each.typed)]
        if mentions:
            from judge.asking.named import NamedQuestion

            if answer := NamedQuestion(asker, text, mentions, cast, (game, house, search)).answer(plain):
                return {"notices": []} | answer | {"question": question}
    return asker.ask(question, game, cast.facts, house, search) if cast.facts else plain


def _game(typed: object) -> str | None:
    game = fold(str(typed)).strip() if typed else None
    if game is not None and game not in replies.GAME_NAMES:
        raise ArbitreError(f"Jeu {quoted(typed)} inconnu. Au choix : {listing(replies.GAME_NAMES, 'ou')}.")
    return game
