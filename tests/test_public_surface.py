"""Whatever was released keeps working: tests/fixtures/public-surface.txt may gain lines, and never loses one.

After adding to the surface on purpose, record it with `python -m tests.test_public_surface`.
"""

import inspect
import os
import tempfile
from pathlib import Path

import click

import arbitre
from cli.main import program
from tests.cards import made
from tests.support import FIXTURES

RECORD = FIXTURES / "public-surface.txt"


def functions():
    for name in arbitre.__all__:
        yield f"python {name}"
        if inspect.isfunction(function := getattr(arbitre, name)):
            for index, parameter in enumerate(inspect.signature(function).parameters.values()):
                place = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else index
                default = "required" if parameter.default is parameter.empty else repr(parameter.default)
                yield f"python {name} {parameter.name} {place} {default}"


def commands(command, path):
    yield f"command {path}"
    for parameter in command.params:
        if isinstance(parameter, click.Option):
            yield from (f"command {path} {flag}" for flag in parameter.opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        yield from (f"command {path} {alias}" for alias in command.aliases.values())
        # A check's flags are its facts, which are recorded below; one check stands for the flags that all share.
        for name in command.list_commands(context) if command.name != "check" else ["magic/combat"]:
            yield from commands(command.get_command(context, name), f"{path} {name}")


def facts(declared, path):
    for fact in declared:
        yield f"fact {path}{fact['name']} {fact['type']}"
        yield from (f"fact {path}{fact['name']}={choice}" for choice in fact["choices"] or ())
        yield from facts(fact.get("facts", ()), f"{path}{fact['name']}.")


def fields(value, path):
    if isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield f"json {path}.{key}"
            if key not in ("example", "labels", "value", "outcome", "legalities") and (key, path[:6]) != (
                "facts",
                "check",
            ):
                yield from fields(inner, f"{path}.{key}")


def answers(folder):
    yield "search", arbitre.search("vol")
    yield "books", arbitre.books()
    yield "export", arbitre.export("planechase")
    yield from ((f"show-{kind}", arbitre.show(target)) for kind, target in SHOWN.items())
    yield "import", arbitre.import_book(FIXTURES / "book-v1.md", "club")
    yield "remove", arbitre.remove_book("club")
    yield "site", arbitre.build_site(folder / "site")
    yield "diff", arbitre.diff("emergo", "planechase")
    (folder / "cards.json").write_bytes(made.encoded(made.atomic()))
    yield "cards-import", arbitre.cards_import(folder / "cards.json")
    yield from (("card", arbitre.card(name)) for name in ("Belfry Seraph", "Étincelle vive"))
    (folder / "deck.txt").write_text("1 Tin Herron\n99 Forest")
    yield "deck", arbitre.deck(folder / "deck.txt", format="commander")
    yield "checks", arbitre.checks()
    yield "check", arbitre.check("magic/pietinement", {"attaquant": "5/5", "bloqueurs": ["2/2"]})
    yield "check", arbitre.check("westeros/victoire-du-coeur")
    yield "check", arbitre.check("emergo/coup-obligatoire", DISPUTED)
    yield "emergo-moves", arbitre.emergo_moves("hex")
    yield "emergo-replay", arbitre.emergo_replay("d4 d5")
    yield "emergo-perft", arbitre.emergo_perft("hex", 1)
    yield "emergo-show", arbitre.emergo_show("hex")
    arbitre.campaign_new(season := folder / "season.json")
    yield "campaign", arbitre.campaign_add(season, "2026-12-01", games=6, breaches=5, removed=1, heart_wins=0)
    yield "campaign", arbitre.campaign_status(FIXTURES / "campaign-v1.json")
    yield "campaign-report", arbitre.campaign_report(season, folder / "report.html")
    yield "campaign-template", arbitre.campaign_template()
    yield "campaign-undo", {"undone": arbitre.campaign_undo(season)["undone"]}
    arbitre.house_set("no_entry", "step")
    yield "house", arbitre.house_note("emergo/aucune-pose-possible", "Une note.")
    yield "check", arbitre.check("emergo/coup-obligatoire", DISPUTED)


SHOWN = {"entry": "magic/vol", "book": "emergo", "rule": "702.19b"}
DISPUTED = {"capture-possible": False, "pions-en-main": 1, "pose-possible": False}


def surface(folder):
    lines = {*functions(), *commands(program, "arbitre")}
    lines |= {line for name, answer in answers(folder) for line in fields(answer, name)}
    for point in arbitre.house()["ambiguities"]:
        lines |= {f"reading {point['id']} {reading['id']}" for reading in point["readings"]}
    for check in arbitre.checks()["checks"]:
        lines.add(f"check {check['id']}")
        lines |= set(facts(check["facts"], f"{check['id']} "))
        lines |= {f"outcome {check['id']} {key}" for key in arbitre.check(check["id"], check["example"])["outcome"]}
    pages = (folder / "site").rglob("*.html")
    return lines | {f"page {page.relative_to(folder / 'site').as_posix()}" for page in pages}


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


def test_the_public_surface_is_the_recorded_one(home, offline, tmp_path):
    current = surface(tmp_path)
    assert sorted(recorded() - current) == [], "released, and now gone"
    assert sorted(current - recorded()) == [], "new: record it if it is meant to be public for good"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ARBITRE_HOME"] = scratch
        RECORD.write_text("\n".join(sorted(recorded() | surface(Path(scratch)))) + "\n", encoding="utf-8")
