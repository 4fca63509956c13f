"""The texts that the user has imported, under an entry or a ruling."""

from typing import Any

from cli.output import say, styled


def print_author_lines(lines: list[dict[str, Any]]) -> None:
    if lines:
        say("\n" + styled("Texte de l'auteur", bold=True, fg="yellow"))
    for line in lines:
        place = f"[ligne {line['line']}{', qui diffère du texte que nous avons lu' * line['differs']}]"
        say(f"{styled(line['text'])} {styled(place, dim=True)}", "  ")


def offer_official_rules(rules: list[dict[str, Any]]) -> None:
    if numbers := [rule["number"] for rule in rules if rule["number"]]:
        others = f" (ou {', '.join(numbers[1:])})" * (len(numbers) > 1)
        say(f"Texte officiel : {styled(f'arbitre voir {numbers[0]}', fg='cyan')}{others}")
    for rule in rules:
        if rule["warning"]:
            say(styled(f"Attention : {rule['warning'][0].lower()}{rule['warning'][1:]}", fg="yellow"))
