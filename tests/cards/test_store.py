"""Importing card files, downloading one, and finding a card."""

import bz2
import gzip
import hashlib
import io
import json
import lzma
import random
import shutil
import sqlite3
import threading
import zipfile
from contextlib import closing, suppress
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

import arbitre
from arbitre._checks import digest
from cards import stream
from cards.store import opened_store
from judge.cards.card import Named
from judge.cards.deciding import decide
from judge.cards.traits import BASIC_TYPES, check_facts, colour_names, is_meld_result
from tests.cards import made
from tests.support import FIXTURES

ATOMIC = made.encoded(made.atomic())
META = {"date": "2030-05-06"}


def zipped(content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("AtomicCards.json", content)
    return buffer.getvalue()


def essentials(name):
    card = arbitre.card(name, english=True)
    return [card[key] for key in ("name", "french_names", "faces", "mana_value", "colour_identity", "legalities")]


@pytest.mark.parametrize(
    "content",
    [
        *(pack(ATOMIC) for pack in (gzip.compress, bz2.compress, lzma.compress, zipped)),
        *(ATOMIC.decode().encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
        json.dumps(made.atomic(), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
        made.encoded({"meta": META, "data": made.one_set()}),
        made.encoded(
            {"meta": META, "data": {"ONE": made.one_set(made.FACES[:18]), "TWO": made.one_set(made.FACES[9:])}}
        ),
        made.encoded(list(made.scryfall())),
        made.encoded({"object": "list", "data": list(made.scryfall())}),
        gzip.compress(b"\r\n\r\n".join(map(made.encoded, made.scryfall()))),
    ],
    ids=range(12),
)
def test_every_layout_gives_the_same_cards(card_file, made_cards, content):
    expected = list(map(essentials, made.NAMES))
    report = card_file(content, replace=True)
    assert (report["cards"], report["warnings"]) == (len(made.NAMES), [])
    assert report["date"] == ("2030-05-06" if report["source"].startswith("MTGJSON") else "2020-02-03")
    assert list(map(essentials, made.NAMES)) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "JSON"),
        (b"4 Foudre", "JSON"),
        (b'{"a": 1}', "ni de MTGJSON ni de Scryfall"),
        (b"[1, 2]", "aucune carte"),
        (ATOMIC[:-200], "incomplet"),
        (gzip.compress(ATOMIC)[:-50], "abîmée"),
        (bz2.compress(ATOMIC)[:20] + bytes(99), "abîmée"),
        (zipped(ATOMIC)[:-30], "abîmée"),
        (b"[" * 100_000, "imbriqué"),
        (gzip.compress(b'[{"name": "' + b"a" * 20_000_000), "trop gros"),
    ],
    ids=range(10),
)
def test_a_bad_file_leaves_the_store_whole(card_file, made_cards, home, content, message):
    before = (home / "cards.sqlite").read_bytes()
    with pytest.raises(arbitre.ArbitreError, match=message):
        card_file(content, replace=True)
    assert (home / "cards.sqlite").read_bytes() == before
    assert not list(home.glob("*.tmp"))


def test_a_file_past_the_limit_is_refused(card_file, monkeypatch):
    monkeypatch.setattr(stream, "LARGEST", len(ATOMIC) - 1)
    with pytest.raises(arbitre.ArbitreError, match="8 Go"):
        card_file(gzip.compress(ATOMIC))


@pytest.mark.parametrize("stage", ["Lecture", "Noms"])
def test_an_interrupted_import_leaves_the_store_whole(card_file, made_cards, stage):
    def interrupt(label, *_):
        if label == stage:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        card_file(made.encoded(made.atomic(made.FACES[:1])), replace=True, on_progress=interrupt)
    assert arbitre.card("Tin Heron")["status"] == "found"


def test_odd_values_are_skipped_or_refused(card_file):
    chance, values = random.Random(9), [None, 3, -1e300, "", "é\x1b[2J", [], [1], {}, {"a": []}, True, " // "]
    imported = 0
    for _ in range(150):
        source = chance.choice([made.FACES, list(made.scryfall())])
        cards = [each | {chance.choice(list(each)): chance.choice(values)} for each in chance.sample(source, 4)]
        with suppress(arbitre.ArbitreError):
            card_file(made.encoded({"data": made.one_set(cards)} if source is made.FACES else cards), replace=True)
            imported += any(arbitre.card(name)["status"] == "found" for name in made.NAMES)
    assert imported > 100


def test_an_unreadable_card_is_reported(card_file):
    report = card_file(made.encoded([*made.scryfall(), {"name": "Nothing else"}]))
    assert "1 objet illisible" in report["warnings"][0]


def test_imports_add_up_and_the_later_data_wins(card_file, made_cards):
    heron = made.face("Tin Heron", "Héron de fer-blanc", "{2}", "Artifact", legalities={"modern": "Banned"})
    assert card_file(made.encoded(made.atomic([heron], "2020-01-01")))["cards"] == len(made.NAMES)
    assert arbitre.card("heron de fer blanc")["legalities"]["modern"] == "legal"
    card_file(made.encoded(made.atomic([heron], "2031-01-01")))
    card_file(made.encoded(made.atomic([heron | {"legalities": None}], "2032-01-01")))
    card = arbitre.card("Héron d'étain")
    assert (card["legalities"], card["date"]) == ({"modern": "banned"}, "2031-01-01")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("SERAPHIN DU BEFFROI", "Belfry Seraph"),
        ("héron d’étain", "Tin Heron"),
        ("poivre", "Salt // Pepper"),
        ("Salt/Pepper", "Salt // Pepper"),
        ("odrana", "Odrana, Moss Queen"),
        ("Bellfry Serap", "Belfry Seraph"),
        ("mammoth", "Gorse Mammoth"),
    ],
)
def test_a_card_is_found_as_people_name_it(made_cards, typed, name):
    assert arbitre.card(typed)["name"] == name


def test_the_command_shows_a_card_or_asks_which(made_cards, run):
    shown = run("carte", "séraphin", "du", "beffroi").out
    for part in ("Flying, vigilance", "Valeur de mana : 5", "blanc", "6 mai 2030", "magic/vol", "It flies."):
        assert part in shown
    shared = run("card", "étincelle vive", "--json").json()
    assert (shared["status"], [each["name"] for each in shared["choices"]]) == (
        "needs_facts",
        ["Spark Jab", "Spark Stab"],
    )
    assert "Aucune carte" in run("card", "zzzz", status=1).out


def test_without_cards_the_error_says_how_to_get_them(home, run):
    assert "cartes telecharger" in run("card", "Foudre", status=2).err


def test_a_version_1_store_opens_whole(home):
    """Never edit this fixture: it stands for the files that users already have."""
    home.mkdir()
    shutil.copy(FIXTURES / "cards-v1.sqlite", home / "cards.sqlite")
    card = arbitre.card("seraphin du beffroi")
    assert (card["name"], card["mana_value"], card["date"]) == ("Belfry Seraph", 5, "2030-05-06")
    assert (card["faces"][0]["text"], card["rulings"]) == ("Flying, vigilance", made.RULING)
    assert arbitre.card("Boulier maudit")["legalities"] == {
        "commander": "not_legal",
        "duel": "not_legal",
        "modern": "banned",
        "vintage": "restricted",
    }
    assert arbitre.card("Poivre")["face"] == 1


def test_a_newer_store_is_left_alone_and_a_damaged_one_can_be_replaced(card_file, made_cards, home):
    with closing(sqlite3.connect(store := home / "cards.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    newer = store.read_bytes()
    for action in (lambda: arbitre.card("Tin Heron"), lambda: card_file(ATOMIC, replace=True)):
        with pytest.raises(arbitre.ArbitreError, match="format 2"):
            action()
    assert store.read_bytes() == newer
    store.write_bytes(b"?" * 5000)
    for action in (lambda: arbitre.card("Tin Heron"), lambda: card_file(ATOMIC)):
        with pytest.raises(arbitre.ArbitreError, match="--replace"):
            action()
    ruling = arbitre.ask("Une 2/2 engagée peut bloquer ?")
    assert (ruling["answer"], "illisibles" in ruling["notices"][0]) == (False, True)
    assert card_file(ATOMIC, replace=True)["cards"] == len(made.NAMES)


def test_a_download_must_match_its_checksum(home, run, tmp_path):
    (file := tmp_path / "AtomicCards.json.xz").write_bytes(lzma.compress(ATOMIC))
    checksum = tmp_path / f"{file.name}.sha256"
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/{file.name}"
        download = partial(run, "cards", "download", "--json", "--url", url, env={"no_proxy": "127.0.0.1"})
        assert "404" in download(status=2).err
        checksum.write_text(hashlib.sha256(b"another").hexdigest())
        assert "somme de contrôle" in download(status=2).err
        assert not (home / "cards.sqlite").exists()
        checksum.write_text(f"{hashlib.sha256(file.read_bytes()).hexdigest()}\n")
        assert download().json()["cards"] == len(made.NAMES)
        server.shutdown()


def test_a_stub_does_not_erase_a_card(card_file, made_cards):
    card_file(
        made.encoded(made.atomic([{"name": "Belfry Seraph", "layout": "normal", "type": "Creature"}], "2040-01-01"))
    )
    card = arbitre.card("Belfry Seraph")
    assert (card["faces"][0]["text"], card["mana_value"], card["colour_identity"]) == (
        "Flying, vigilance",
        5,
        ["blanc"],
    )


@pytest.mark.parametrize(
    ("name", "total"),
    [
        ("mtgjson-atomic-2022.json.gz", 1087),
        ("mtgjson-atomic-2026.json", 85),
        ("scryfall-2019.json.gz", 963),
        ("scryfall-2025.jsonl.gz", 538),  # Two more names are reversible printings of these.
        ("scryfall-odd-layouts.json", 48),  # One more is a token's.
    ],
)
def test_our_checks_agree_with_real_data(home, shared, name, total):
    """docs/cards.md explains each kind of exception."""
    report, checks = arbitre.cards_import(shared / "data" / "cards" / name), digest()
    assert (report["cards"], report["warnings"]) == (total, [])
    with opened_store(home) as store:
        cards = [store.card(*row) for row in store.database.execute("SELECT source, card FROM cards")]
    differing = []
    for card in cards:
        if is_meld_result(card):
            continue
        value = decide(
            checks, "magic/valeur-de-mana", check_facts("magic/valeur-de-mana", Named(card)) | {"zone": "main"}
        )
        identity = decide(checks, "magic/identite-couleur", check_facts("magic/identite-couleur", Named(card)))
        basics = {
            colour for kind, colour in zip(BASIC_TYPES, "WUBRG", strict=True) if any(f.is_a(kind) for f in card.faces)
        }
        ours = (
            value and value.verdict.answer,
            identity and {*identity.verdict.outcome["colours"], *colour_names(basics)},
        )
        if ours != (card.mana_value, set(colour_names(card.identity))):
            differing.append((card.name, ours, card.mana_value, card.identity))
    assert differing == []
