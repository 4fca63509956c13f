"""What is said when no check rules, in the JSON form of a ruling."""

from collections.abc import Sequence
from typing import Any

from french.wording import listing, lower_first
from judge.asking.meanings import Meaning
from judge.digest import Digest
from judge.engine.ruling import blank_ruling

Json = dict[str, Any]

GAME_NAMES = {"magic": "Magic", "planechase": "Planechase", "emergo": "Emergo", "westeros": "L'Hiver de Westeros"}


def reply(digest: Digest, status: str, game: str | None, restated: str, verdict: str, **parts: object) -> Json:
    return blank_ruling(digest.references, status, game, verdict) | parts | {"restated": f"J'ai compris : {restated}"}


def entry_link(digest: Digest, entry: str) -> Json:
    return {"kind": "entry", "id": entry, "title": digest.references.titles[entry]}


def check_link(digest: Digest, check_id: str, facts: Json) -> Json:
    return {"kind": "check", "id": check_id, "title": digest.checks[check_id].title, "facts": facts}


def restate(digest: Digest, meaning: Meaning) -> str:
    """The check's own question, and how the user's relates to it."""
    asked, title = meaning.parse.asked, f"« {digest.checks[meaning.check.id].title} »"
    if asked.ask.form == "outcome":
        words = title if title.startswith("« Que ") else f"ce qui se passe, d'après {title}"
    elif asked.expected is not None:
        words = f"{title} et si la réponse {'diffère de' if asked.inverted else 'est bien'} {asked.expected}"
    elif asked.ask.answer:
        words = f"une question qui découle de {title}"
    else:
        words = f"l'inverse de {title}" if asked.inverted else title
    scene = meaning.parse.scene
    pronouns = [f"« {scene.said(word)} » désigne « {scene.name(thing)} »" for word, thing in scene.doubts]
    return f"vous demandez {words}{', où ' + listing(pronouns) if pronouns else ''}."


def which(digest: Digest, meanings: Sequence[Meaning]) -> Json:
    """The question has several meanings, whose answers differ."""
    games = list(dict.fromkeys(meaning.check.game for meaning in meanings))
    related = [check_link(digest, meaning.check.id, meaning.facts) for meaning in meanings]
    if len(games) == len(meanings):
        missing = _choice("jeu", "De quel jeu s'agit-il ?", {game: GAME_NAMES[game] for game in games})
        restated = "une question qui vaut pour plusieurs jeux."
    else:
        senses = (restate(digest, meaning).removeprefix("vous demandez ").removesuffix(".") for meaning in meanings)
        missing = _choice("sens", "Que demandez-vous ?", {str(at): sense for at, sense in enumerate(senses, 1)})
        restated = "une question qui peut se lire de plusieurs façons."
    verdict = f"La réponse dépend de ce point : {lower_first(missing['question'])}"
    game = games[0] if len(games) == 1 else None
    return reply(digest, "needs_facts", game, restated, verdict, missing=[missing], related=related)


def _choice(name: str, question: str, choices: dict[str, str]) -> Json:
    return {
        "name": name,
        "label": name.capitalize(),
        "question": question,
        "type": "choice",
        "choices": list(choices),
        "labels": choices,
        "assume": None,
        "seldom": False,
    }
