"""The head judge's choices among readings, and the club's notes on entries: the file `house.json`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from arbitre._sources import author_lines
from codex.decoding import decode
from codex.locations import home
from codex.storage import explained, locked, read_bytes, write_atomically
from french.errors import ArbitreError
from french.wording import quoted

FORMAT = 1
LONGEST_NOTE = 2000
_MEGABYTES = 10


class Stored(NamedTuple):
    readings: dict[str, str]  # By ambiguity id.
    notes: dict[str, str]  # By entry id.


def house() -> dict[str, Any]:
    """Every open point with its readings and the one chosen, and the club's notes: `{ambiguities, notes}`."""
    from judge.catalogue import all_ambiguities

    stored = read_house()
    ambiguities = [
        {
            "id": each.id,
            "game": each.entry.partition("/")[0],
            "entry": each.entry,
            "question": each.question,
            "readings": [
                {"id": reading, "text": text, "default": index == 0}
                for index, (reading, text) in enumerate(each.readings.items())
            ],
            "author_lines": author_lines(each.entry),
            "chosen": each.reading(stored.readings[each.id]) if each.id in stored.readings else None,
        }
        for each in all_ambiguities().values()
    ]
    return {"ambiguities": ambiguities, "notes": [{"entry": id, "text": text} for id, text in stored.notes.items()]}


def house_set(ambiguity: str, reading: str) -> dict[str, Any]:
    """Settle an open point for later rulings. `reading` is its id, its rank, "defaut" or "autre"."""
    from judge.catalogue import find_ambiguity

    found = find_ambiguity(ambiguity)
    chosen = found.reading(reading)
    with _editing() as stored:
        stored.readings[found.id] = chosen
    return house()


def house_clear(ambiguity: str | None = None) -> dict[str, Any]:
    """Reopen one point, or all of them. Notes stay."""
    from judge.catalogue import find_ambiguity

    with _editing() as stored:
        if ambiguity is None:
            stored.readings.clear()
        else:
            stored.readings.pop(find_ambiguity(ambiguity).id, None)
    return house()


def house_note(entry: str, text: str | None) -> dict[str, Any]:
    """Attach the club's note to an entry, in place of any earlier one. None removes it."""
    from arbitre._books import show

    if text is not None and not 0 < len(text.strip()) <= LONGEST_NOTE:
        raise ArbitreError("Une note doit faire de 1 à 2 000 caractères.")
    with _editing() as stored:
        if text is None and entry in stored.notes:  # Its book may be gone.
            del stored.notes[entry]
        elif (shown := show(entry))["type"] != "entry":
            raise ArbitreError(f"{quoted(entry)} n'est pas une entrée. Exemple : magic/pietinement.")
        elif text is None:
            stored.notes.pop(shown["id"], None)
        else:
            stored.notes[shown["id"]] = decode(text.encode(errors="replace"), "La note").strip()
    return house()


def _path() -> Path:
    return home() / "house.json"


def read_house() -> Stored:
    """A file that cannot be read is an error: ruling without it could contradict the head judge."""
    path = _path()
    with explained("de lire", path):
        if not path.exists():
            return Stored({}, {})
    try:
        data = json.loads(decode(read_bytes(path, _MEGABYTES), str(path)))
    except json.JSONDecodeError as error:
        raise _damaged(f"ligne {error.lineno}") from error
    except (RecursionError, ValueError) as error:
        raise _damaged("ce n'est pas du JSON lisible") from error
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int:
        raise _damaged("il manque « format »")
    if version > FORMAT:
        raise ArbitreError(f"{path} vient d'une version plus récente d'arbitre. Mettez-la à jour ; rien n'est modifié.")
    for name in Stored._fields:
        part = data.setdefault(name, {})
        if not isinstance(part, dict) or not all(isinstance(value, str) for value in part.values()):
            raise _damaged(f"« {name} » doit associer un texte à chaque nom")
    return Stored(data["readings"], data["notes"])


def _damaged(why: str) -> ArbitreError:
    return ArbitreError(f"Le fichier des décisions {_path()} est abîmé ({why}). Corrigez-le, ou déplacez-le.")


@contextmanager
def _editing() -> Iterator[Stored]:
    with explained("d'écrire dans", home()), locked(home()):
        stored = read_house()
        yield stored
        content = json.dumps({"format": FORMAT, **stored._asdict()}, ensure_ascii=False, indent=2)
        write_atomically(_path(), f"{content}\n".encode(errors="replace"))
