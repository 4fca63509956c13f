import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from arbitre._digest import cached_digest
from arbitre._sources import with_sources
from cards.store import opened_store
from codex.locations import home
from codex.storage import explained
from french.errors import ArbitreError
from french.wording import quoted
from judge.cards.card import Named, name_key
from judge.cards.shown import dated, entries, shown

File = str | os.PathLike[str]
Json = dict[str, Any]
Progress = Callable[[str, int, int], object]

NO_CARDS = (
    "Aucune carte n'est importée. Téléchargez-les avec « arbitre cartes telecharger », ou importez un fichier de "
    "MTGJSON ou de Scryfall avec « arbitre cartes importer FICHIER »."
)
_LONGEST_NAME = 2000


def cards_import(file: File, *, replace: bool = False, on_progress: Progress | None = None) -> Json:
    """Add a file of MTGJSON or Scryfall to the card store, or with `replace` start it afresh."""
    from cards.importing import import_cards

    return import_cards(home(), Path(file), replace=replace, progress=on_progress or (lambda *_: None))


def cards_download(*, url: str | None = None, replace: bool = False, on_progress: Progress | None = None) -> Json:
    """Fetch MTGJSON's AtomicCards, or a mirror's, check it against `url`.sha256, and import it."""
    from tempfile import TemporaryDirectory

    from arbitre import __version__
    from cards.download import ATOMIC_CARDS, download

    with explained("d'écrire", Path("un fichier temporaire")), TemporaryDirectory() as folder:
        file = Path(folder) / "AtomicCards"
        download(url or ATOMIC_CARDS, file, f"arbitre/{__version__}", on_progress or (lambda *_: None))
        try:
            return cards_import(file, replace=replace, on_progress=on_progress)
        except ArbitreError as error:
            raise ArbitreError(str(error).replace(str(file), url or ATOMIC_CARDS)) from error


def card(name: str, *, english: bool = False) -> Json:
    """`status` is `found`, `needs_facts` with `choices` if several cards may be meant, or `not_found`.

    `english` sets aside the cards of which this is only the French name.
    """
    if len(name) > _LONGEST_NAME or not name_key(name):
        raise ArbitreError(f"Le nom {quoted(name)} doit avoir des lettres, et au plus 2 000 caractères.")
    with opened_store(home()) as store:
        if store is None:
            raise ArbitreError(NO_CARDS)
        exact = [each for each in store.named(name) if not english or each.has_english_name(name)]
        found = exact or store.nearest(name) or store.containing(name) or store.nearest(name, anywhere=True)
        answer = {"query": name, "choices": [shown(each) for each in found] if found[1:] else [], "notices": []}
        if len(found) != 1:
            return answer | {"status": "needs_facts" if found else "not_found", "name": None}
        notices = [] if exact else [f"J'ai lu « {found[0].name} » pour {quoted(name)}."]
        return answer | {"status": "found", "notices": notices} | _whole(found[0], store.details(found[0].card)[1])


def _whole(named: Named, rulings: list[Any]) -> Json:
    own = named.card
    return shown(named) | {
        "legalities": own.legalities and dict(own.legalities),
        "date": own.date or None,
        "is_dated": own.is_dated,
        "source": dated(own),
        "rulings": [{"date": day, "text": text} for day, text in rulings],
        "related": entries(own, cached_digest(home()).references.titles),
    }


def deck(file: File, *, format: str, commander: str | Iterable[str] = (), players: int | None = None) -> Json:
    """A ruling, with `counts`, `problems`, `unchecked` and `notices`. `players` share a planar deck."""
    from cards.decks.ruling import rule_on_deck

    named = [commander] if isinstance(commander, str) else list(commander or ())
    with opened_store(home()) as store:
        return with_sources(rule_on_deck(Path(file), format, named, players, store, cached_digest(home())))
