from pathlib import Path
from typing import Any

import click

import arbitre
from cli.completion import complete_files
from cli.french_click import Group
from cli.output import json_option, print_json, print_verbatim, say, styled, warn
from cli.ruling import print_doubts, print_steps

Json = dict[str, Any]

_ACTS = {1: "I", 2: "II", 3: "III", 4: "IV"}

_file = click.argument("file", metavar="FICHIER", shell_complete=complete_files)


def _read_act(_ctx: click.Context, _param: click.Parameter, typed: str | None) -> int | None:
    act = next((act for act, roman in _ACTS.items() if (typed or "").upper() in (str(act), roman)), None)
    if typed is not None and act is None:
        raise click.BadParameter("l'Acte va de 1 à 4, ou de I à IV.")
    return act


_act = click.option("--act", metavar="N", callback=_read_act, help="L'Acte, de 1 à 4 ou de I à IV.")
_act_2_date = click.option("--act-2-date", metavar="DATE", help="Le premier jour où l'Acte II s'impose.")
_act_4_date = click.option("--act-4-date", metavar="DATE", help="Le premier jour où l'Acte IV est possible.")
_percee = click.option("--percee", metavar="N", type=int, help="Le niveau de Percée.")
_gardien = click.option("--gardien", metavar="NOM", help="Le Gardien du Nord.")
_victimes = click.option(
    "--victime", "victimes", metavar="NOM", multiple=True, help="Une Victime du Nord. Nommez-les toutes."
)
_next_date = click.option("--next-date", metavar="DATE", help="La date du prochain tournoi, dont l'Acte peut dépendre.")


@click.group(
    cls=Group,
    aliases={
        "new": "creer",
        "add": "ajouter",
        "remove": "retirer",
        "override": "imposer",
        "dates": "calendrier",
        "undo": "annuler",
        "status": "etat",
        "template": "modele",
        "report": "rapport",
    },
    epilog="\b\nExemple :\n  arbitre campagne creer saison.json\n  arbitre campagne modele saison.json soiree.csv\n"
    "  arbitre campagne ajouter saison.json --date 05/12/2026 --results soiree.csv\n"
    "  arbitre campagne rapport saison.json saison.html",
)
def campaign() -> None:
    """Tenir le registre d'une saison de L'Hiver de Westeros."""


@campaign.command()
@_file
@click.option("--name", metavar="NOM", default="L'Hiver de Westeros", help="Le nom de la saison.")
@_act
@_percee
@_gardien
@click.option("--gardien-house", metavar="MAISON", help="La Maison avec laquelle le Gardien a gagné son titre.")
@_victimes
@click.option("--exceeded-two", is_flag=True, help="La Percée a déjà dépassé 2.")
@_act_2_date
@_act_4_date
@json_option
def new(file: str, as_json: bool, **start: Any) -> None:
    """Commencer une saison, au début de la campagne ou en cours de route.

    Sans dates, les Actes II et IV viennent à la mi-janvier et à la fin mars qui suivent le premier tournoi.
    """
    _print(arbitre.campaign_new(file, **start), as_json, "La saison est créée.")


@campaign.command()
@_file
@click.option("--date", "day", metavar="DATE", help="La date du tournoi, si la feuille ne la donne pas.")
@click.option("--results", metavar="CSV", shell_complete=complete_files, help="La feuille de résultats.")
@click.option("--games", metavar="N", type=int, help="Sans feuille : le nombre de parties, toutes tables confondues.")
@click.option("--breaches", metavar="N", type=int, help="Sans feuille : le total des Brèches en fin de partie.")
@click.option("--heart-wins", metavar="N", type=int, help="Sans feuille : les parties gagnées par le Cœur.")
@click.option("--removed", metavar="N", type=int, help="Sans feuille : les Brèches retirées en cours de partie.")
@click.option("--replace", is_flag=True, help="Corriger le tournoi déjà enregistré à cette date.")
@json_option
def add(file: str, as_json: bool, **results: Any) -> None:
    """Enregistrer un tournoi, ou en corriger un."""
    standing = arbitre.campaign_add(file, **results)
    added = standing["added"]
    read = f"Parties : {added['games']}. Brèches : {added['breaches']}. Victoires du Cœur : {added['heart_wins']}."
    _print(standing, as_json, f"Le tournoi est enregistré. {read}")
    if not as_json and len(standing["tournaments"]) == 1 and standing["outcome"] == "ongoing":
        say(f"{standing['calendar']} Pour en changer : arbitre campagne calendrier")


@campaign.command()
@_file
@click.option("--date", "day", metavar="DATE", required=True, help="La date du tournoi.")
@json_option
def remove(file: str, day: str, as_json: bool) -> None:
    """Retirer un tournoi passé."""
    _print(arbitre.campaign_remove(file, day), as_json, "Le tournoi est retiré.")


@campaign.command()
@_file
@click.option("--reason", metavar="TEXTE", required=True, help="Pourquoi ; ce sera dit avec l'état.")
@_act
@_percee
@_gardien
@click.option("--no-gardien", is_flag=True, help="Il n'y a pas de Gardien.")
@_victimes
@click.option("--no-victime", is_flag=True, help="Il n'y a pas de Victime.")
@click.option("--date", "day", metavar="DATE", help="Pour les tournois qui suivent cette date, ou sinon le dernier.")
@json_option
@click.pass_context
def override(ctx: click.Context, /, file: str, no_gardien: bool, no_victime: bool, as_json: bool, **state: Any) -> None:
    """Imposer l'Acte, la Percée ou les titres, en donnant une raison."""
    if (no_gardien and state["gardien"]) or (no_victime and state["victimes"]):
        ctx.fail("Un titre ne peut pas être à la fois donné et retiré.")
    state |= {
        "gardien": "" if no_gardien else state["gardien"],
        "victimes": () if no_victime else state["victimes"] or None,
    }
    _print(arbitre.campaign_override(file, **state), as_json, "La décision est enregistrée.")


@campaign.command()
@_file
@_act_2_date
@_act_4_date
@json_option
def dates(file: str, as_json: bool, **days: Any) -> None:
    """Fixer les dates des Actes II et IV pour cette saison."""
    standing = arbitre.campaign_dates(file, **days)
    _print(standing, as_json, standing["calendar"] or "Les dates sont enregistrées.")


@campaign.command()
@_file
@json_option
def undo(file: str, as_json: bool) -> None:
    """Annuler la dernière saisie, correction ou décision."""
    standing = arbitre.campaign_undo(file)
    _print(standing, as_json, f"Annulé : {standing['undone']}.")


@campaign.command()
@_file
@_next_date
@json_option
def status(file: str, next_date: str | None, as_json: bool) -> None:
    """Dire où en est la campagne, et pourquoi."""
    standing = arbitre.campaign_status(file, next_date=next_date)
    _print(standing, as_json, standing["name"])
    if as_json:
        return
    if standing["players"]:
        say(f"\n{styled('Mise en place', bold=True)}")
    for player in standing["players"]:
        extras = [f"{player['winter']} marqueurs Hiver", "Gardien"] * player["gardien"] + ["Victime"] * player[
            "victime"
        ]
        say(styled(f"- {player['name']} : {', '.join([str(player['gold']) + ' or', *extras])}"), "  ")
    if standing["tournaments"]:
        say(f"\n{styled('Tournoi      Acte  Percée  Parties  Brèches  Victoires du Cœur', bold=True)}")
    for each in standing["tournaments"]:
        figures = f"{each['percee']:>6}  {each['games']:>7}  {each['breaches']:>7}  {each['heart_wins']:>17}"
        print_verbatim(f"{'/'.join(reversed(each['date'].split('-')))}   {_ACTS[each['act']]:<4}  {figures}")
    print_steps(standing["steps"])


@campaign.command()
@click.argument("files", metavar="[FICHIER] [FEUILLE.csv]", nargs=-1, shell_complete=complete_files)
@json_option
@click.pass_context
def template(ctx: click.Context, files: tuple[str, ...], as_json: bool) -> None:
    """Écrire une feuille de résultats, avec les joueurs de la saison si son fichier est donné.

    Une ligne par joueur et par partie. Les Brèches et la victoire du Cœur peuvent ne figurer qu'une fois par table.
    """
    if len(files) > 2:
        ctx.fail("Donnez au plus le fichier de la saison, puis la feuille à écrire.")
    names_a_season = len(files) == 2 or (files and Path(files[0]).is_file() and not files[0].lower().endswith(".csv"))
    file, out = (*files, None)[:2] if names_a_season else (None, files[0] if files else None)
    written = arbitre.campaign_template(out, file=file)
    if as_json:
        print_json(written)
    elif out:
        say(styled(f"La feuille est prête : {out}"))
    else:
        print_verbatim(written["sheet"].encode())


@campaign.command()
@_file
@click.argument("out", metavar="PAGE.html", shell_complete=complete_files)
@_next_date
@json_option
def report(file: str, out: str, next_date: str | None, as_json: bool) -> None:
    """Écrire une page à imprimer ou à publier, avec l'annonce du prochain tournoi."""
    written = arbitre.campaign_report(file, out, next_date=next_date)
    if as_json:
        print_json(written)
    else:
        say(styled(f"La page est prête : {out}"))


def _print(standing: Json, as_json: bool, lead: str) -> None:
    warn(standing["warnings"])
    if as_json:
        print_json(standing)
        return
    say(f"{styled(lead)}\n{styled(standing['verdict'], bold=True)}")
    for later in standing["depends_on_date"]:
        say(styled(later["text"], fg="yellow"))
    print_doubts(standing)
