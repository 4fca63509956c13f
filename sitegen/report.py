"""A season's report: one page that stands alone, and the announcement of the next tournament."""

from datetime import date
from typing import Any

from codex.bundled import bundled_book
from codex.model import Entry
from french.dates import in_words
from french.wording import count, listing
from judge.westeros.campaign import ACTS
from judge.westeros.season.chart import chart
from sitegen.pages import templates

Json = dict[str, Any]

REPORT_MARK = '<meta name="generator" content="arbitre">'

# The entries whose summaries say what is special about each Act.
_IN_FORCE = {
    1: ["tuer-un-personnage", "niveau-de-percee"],
    2: ["acte-2-mise-en-place", "acte-2-or-des-complots", "acte-2-tuer", "acte-2-percee"],
    3: [
        "acte-3-mise-en-place",
        "acte-3-or-des-complots",
        "acte-3-lieux",
        "acte-3-bonus-de-force",
        "arrivee-d-un-autre",
        "acte-3-tuer",
    ],
    4: ["acte-4-tuer", "acte-4-percee"],
}


def render_report(status: Json) -> str:
    points, grid = chart(status)
    return (
        templates()
        .get_template("pages/report.html")
        .render(
            status=status,
            acts=ACTS,
            points=points,
            grid=grid,
            rules=rules_in_force(status),
            announcement=announcement(status),
            day=_day,
            edition=bundled_book("westeros").edition,
        )
    )


def rules_in_force(status: Json) -> list[Entry]:
    entries = bundled_book("westeros").entries
    return [entries[f"westeros/{slug}"] for slug in _IN_FORCE[status["act"]] if status["outcome"] == "ongoing"]


def _day(iso: str) -> str:
    return in_words(date.fromisoformat(iso))


def announcement(status: Json) -> str:
    played = len(status["tournaments"])
    if status["outcome"] != "ongoing":
        return f"{status['name']}\n\n{status['verdict']} La saison a compté {count(played, 'tournoi')}."
    when = f"le {_day(status['next_date'])}" if status["next_date"] else "à une date à préciser"
    exceptions = [f"{each['gold']} pour {each['name']}" for each in status["players"] if each["gold"] != status["gold"]]
    lines = [
        f"{status['name']} : tournoi n° {played + 1}, {when}",
        "",
        status["verdict"],
        *(each["text"] for each in status["depends_on_date"]),
        *(f"Reste à trancher. {each['text']}" for each in status["readings"]),
        "",
        f"Créatures face cachée dans le Cœur au départ : {status['percee'] or 'aucune'}.",
        f"Or de mise en place : {status['gold']}{f' ({listing(exceptions)})' if exceptions else ''}.",
        *(
            ["Le Gardien a aussi 2 marqueurs Hiver ; il perd ses avantages s'il change de Maison."]
            * bool(status["gardien"])
        ),
        "",
        "Règles de l'Acte :",
        *(f"- {entry.summary}" for entry in rules_in_force(status)),
        *(f"- {each['text']}" for each in status["house"]),
    ]
    return "\n".join(lines)
