"""The order in which the stack resolves, and what is left of a countered spell."""

from french.wording import count
from judge.engine import Case, Choice, Cite, Facts, Impossible, Number, Verdict, YesNo, check, statement
from judge.magic.timing.moment import WhoseTurn

LAST_IN = Cite("magic/pile", ("405.2", "405.5", "117.7"))
APNAP = Cite("magic/ordre-des-declenchements", ("603.3b", "101.4"))


class Stacked(Facts):
    size = Number("objets", "Objets sur la pile", "Combien de sorts et de capacités y a-t-il sur la pile ?", least=1)
    rank = Number("rang", "Rang d'arrivée", "À quel rang celui-ci y est-il arrivé (1 pour le premier) ?", least=1)


@check(
    "magic/ordre-de-resolution",
    "À quel rang ce sort se résout-il ?",
    entry="magic/pile",
    facts=Stacked,
    example={"objets": 3, "rang": 1},
)
def resolution_order(stack: Stacked, case: Case) -> Verdict:
    if stack.rank > stack.size:
        raise Impossible(f"Le rang d'arrivée doit être au plus {stack.size}, le nombre d'objets sur la pile.")
    place = stack.size - stack.rank + 1
    case.step("La pile se résout du dernier arrivé au premier, et chacun peut agir entre deux résolutions.", LAST_IN)
    when = "en premier" if place == 1 else f"en {place}e position"
    return Verdict(place, f"Si rien ne s'ajoute à la pile, ce sort ou cette capacité se résout {when}.")


class Race(Facts):
    toughness = Number("endurance", "Endurance", "Quelle est l'endurance de la créature, sans le bonus ?", least=1)
    damage = Number("blessures", "Blessures", "Combien de blessures le sort lui inflige-t-il ?")
    bonus = Number("bonus", "Bonus d'endurance", "De combien le bonus augmente-t-il son endurance ?")
    response = Choice(
        "reponse",
        "Joué en réponse",
        "Qu'est-ce qui est joué en réponse à l'autre ?",
        choices={"bonus": "le bonus", "blessures": "les blessures"},
    )


@check(
    "magic/bonus-ou-blessures-en-reponse",
    "La créature survit-elle quand un bonus et des blessures se répondent ?",
    entry="magic/pile",
    facts=Race,
    example={"endurance": 2, "blessures": 3, "bonus": 3, "reponse": "blessures"},
)
def survives_the_race(race: Race, case: Case) -> Verdict:
    in_time = race.response == "bonus"
    toughness = race.toughness + (race.bonus if in_time else 0)
    first = "Le bonus, joué en réponse, s'applique" if in_time else "Les blessures, jouées en réponse, sont infligées"
    case.step(
        f"{first} d'abord : la créature subit {count(race.damage, 'blessure')} pour {toughness} d'endurance.", LAST_IN
    )
    if race.damage < toughness:
        return Verdict(True, "La créature survit, et reçoit le bonus.")
    return Verdict(False, f"La créature meurt {'malgré le' if in_time else 'avant de recevoir le'} bonus.")


class TwoTriggers(WhoseTurn):
    third_party = YesNo(
        "tour-d-un-tiers", "C'est le tour d'un troisième joueur", "Est-ce le tour d'un troisième joueur ?", assume=False
    )
    plays_sooner = YesNo(
        "joue-avant",
        "Il précède l'adversaire, en partant du joueur actif",
        "En partant du joueur actif, vient-il avant cet adversaire dans l'ordre du tour ?",
        seldom=True,
    )


@check(
    "magic/ordre-des-declenchements",
    "Sa capacité déclenchée se résout-elle avant celle de l'adversaire ?",
    entry="magic/ordre-des-declenchements",
    facts=TwoTriggers,
    example={"son-tour": True},
)
def trigger_resolves_first(triggers: TwoTriggers, case: Case) -> Verdict:
    if triggers.third_party and triggers.own_turn:
        raise Impossible("Le tour est soit celui du joueur, soit celui d'un troisième joueur, pas les deux.")
    case.step("Le joueur actif empile ses capacités simultanées, puis chaque autre dans l'ordre du tour.", APNAP)
    stacks_first = triggers.plays_sooner if triggers.third_party else triggers.own_turn
    if TwoTriggers.plays_sooner.is_given(triggers) and triggers.plays_sooner != stacks_first:
        raise Impossible("Le joueur actif vient toujours en premier : précisez si c'est le tour d'un troisième joueur.")
    last = "de l'adversaire" if stacks_first else "du joueur"
    case.step(f"La capacité {last} est empilée la dernière : elle se trouve au-dessus.", LAST_IN)
    when = "après" if stacks_first else "avant"
    return Verdict(not stacks_first, f"La capacité du joueur se résout {when} celle de l'adversaire.")


STATEMENTS = [
    statement(
        "magic/reponse-en-premier",
        "Une réponse se résout-elle avant le sort auquel elle répond ?",
        True,
        "Une réponse se résout avant ce à quoi elle répond, sort ou capacité.",
        "Elle se place au sommet de la pile, et le dernier arrivé se résout en premier.",
        LAST_IN,
    ),
    statement(
        "magic/ordonner-ses-declenchements",
        "Choisit-on l'ordre de ses propres capacités déclenchées ?",
        True,
        "Un joueur choisit l'ordre de ses propres capacités déclenchées en même temps.",
        "Il les empile dans l'ordre qu'il veut : la dernière empilée se résout en premier.",
        APNAP,
    ),
    statement(
        "magic/cout-rembourse",
        "Récupère-t-on le coût d'un sort contrecarré ?",
        False,
        "Les coûts d'un sort ou d'une capacité contrecarrés restent payés.",
        "Contrecarrer annule l'effet, mais ne rend ni le mana, ni les points de vie, ni les sacrifices.",
        Cite("magic/contrecarrer", ("701.6b",)),
    ),
    statement(
        "magic/sort-contrecarre-au-cimetiere",
        "Sauf effet contraire, un sort contrecarré va-t-il au cimetière ?",
        True,
        "Un sort contrecarré va au cimetière de son propriétaire, sauf effet contraire comme le flashback.",
        "Il quitte la pile sans se résoudre.",
        Cite("magic/contrecarrer", ("701.6a",)),
    ),
    statement(
        "magic/arrivee-d-un-sort-contrecarre",
        "Une créature contrecarrée déclenche-t-elle ses capacités d'arrivée ou de mort ?",
        False,
        "Une créature contrecarrée ne déclenche ni ses capacités d'arrivée ni ses capacités de mort.",
        "Elle va de la pile au cimetière, sans passer par le champ de bataille.",
        Cite("magic/contrecarrer", ("701.6a",)),
    ),
    statement(
        "magic/lancement-d-un-sort-contrecarre",
        "Une capacité déclenchée par le lancement se résout-elle si le sort est contrecarré ?",
        True,
        "Une capacité déclenchée par le lancement d'un sort se résout même si ce sort est contrecarré.",
        "Le sort a bien été lancé, et la capacité est sur la pile indépendamment de lui.",
        Cite("magic/contrecarrer", ("601.2i", "113.7a")),
    ),
    statement(
        "magic/un-paiement-pour-deux-couts",
        "Un même paiement peut-il servir à deux coûts ?",
        False,
        "Un même paiement ne sert qu'à un seul sort ou à une seule capacité.",
        "Chaque coût se paie séparément : sacrifier une créature n'active pas deux capacités.",
        Cite("magic/couts-et-effets", ("118.10",)),
    ),
]
