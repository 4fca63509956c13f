"""Proliferate."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Number, Verdict, YesNo, check, statement

PROLIFERATE = Cite("magic/proliferer", ("701.34a",))


class Proliferating(Facts):
    counters = Number(
        "marqueurs",
        "Marqueurs de cette sorte",
        "Combien de marqueurs de cette sorte a-t-il avant de proliférer ?",
        unit=("marqueur", "marqueurs"),
    )
    holder = Choice(
        "porteur",
        "Qui les porte",
        choices={"permanent": "un permanent", "joueur": "un joueur", "carte": "une carte hors du champ de bataille"},
        spellings={"permanent": "creature planeswalker saga bataille", "carte": "exil"},
        assume="permanent",
    )
    chosen = YesNo("choisi", "Il est choisi", "Le joueur qui prolifère le choisit-il ?", assume=True)
    times = Number("fois", "Proliférations", "Combien de fois le joueur prolifère-t-il ?", least=1, assume=1)


def _added(holder: Proliferating, case: Case) -> int:
    if not holder.counters:
        case.step("Proliférer n'ajoute que des marqueurs d'une sorte déjà présente.", PROLIFERATE)
        return 0
    if holder.holder == "carte":
        case.step("Proliférer ne concerne que les permanents et les joueurs.", PROLIFERATE)
        return 0
    if not holder.chosen:
        case.step("Seuls les permanents et les joueurs choisis reçoivent un marqueur.", PROLIFERATE)
        return 0
    total = f"{holder.counters} + {holder.times} = {holder.counters + holder.times}"
    case.step(f"Chaque prolifération ajoute 1 seul marqueur de chaque sorte présente : {total}.", PROLIFERATE)
    return holder.times


@check(
    "magic/proliferer-combien",
    "Combien de marqueurs y a-t-il après avoir proliféré ?",
    entry="magic/proliferer",
    facts=Proliferating,
    example={"marqueurs": 3},
)
def counters_after(holder: Proliferating, case: Case) -> Verdict:
    added = _added(holder, case)
    total = holder.counters + added
    return Verdict(
        total, f"Après la prolifération, il y a {count(total, 'marqueur')} de cette sorte.", {"added": added}
    )


STATEMENTS = [
    statement(
        "magic/proliferer-cible",
        "La défense talismanique, le linceul ou la parade gênent-ils la prolifération ?",
        False,
        "La défense talismanique, le linceul et la parade ne font rien contre la prolifération.",
        "Proliférer fait choisir des permanents et des joueurs, sans les cibler.",
        Cite("magic/proliferer", ("701.34a", "115.10a")),
    ),
    statement(
        "magic/proliferer-sortes",
        "Peut-on ne proliférer qu'une des sortes de marqueurs d'un permanent ou d'un joueur ?",
        False,
        "Un permanent ou un joueur choisi reçoit 1 marqueur de chaque sorte qu'il a déjà, bonne ou mauvaise.",
        "Le joueur qui prolifère choisit qui est touché, pas les sortes de marqueurs.",
        PROLIFERATE,
    ),
    statement(
        "magic/proliferer-choix",
        "Est-on obligé de proliférer sur tout ce qui a un marqueur ?",
        False,
        "Le joueur prolifère sur les permanents et les joueurs de son choix, voire sur aucun.",
        "Il en choisit autant qu'il veut parmi ceux qui ont un marqueur, chez lui comme chez ses adversaires.",
        PROLIFERATE,
    ),
]
