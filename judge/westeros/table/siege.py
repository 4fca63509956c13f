"""The Cœur attacks a player."""

from collections.abc import Mapping, Sequence
from functools import partial

from french.wording import listing
from judge.westeros.defence import removals
from judge.westeros.table import deaths, ending, horde, renown
from judge.westeros.table.judge import Judge
from judge.westeros.table.questions import CONFIRM, Asking, Button, Field, Question, choose, how_many
from judge.westeros.table.state import Creature, Json, Player

_RETARGET = Button("retarget", "Désigner la cible de nouveau", 0)


def attack(judge: Judge) -> Asking[None]:
    state = judge.state
    number = judge.tell("creatures-qui-attaquent", state.horde()).answer
    if not number:
        return
    attackers = [each for each in state.creatures if number == len(state.creatures) or not each.knelt]
    horde.commit(judge, attackers, "attaque")
    yield from horde.settle_strength(judge, attackers)
    button = _RETARGET.id
    while button == _RETARGET.id:
        target = yield from _target(judge)
        button, values = yield partial(_first_defence, judge, attackers, target, _scores(judge))
    if button == "redirect":
        target = next(each for each in state.players if each.gardien)
        judge.note("attire l'attaque du Cœur : c'est sa seule redirection de la partie.", target, "gardien-du-nord")
        target.redirected = True
        button, values = yield partial(_defence, judge, attackers, target)
    defended = button == CONFIRM.id
    totals = {
        "attaque": values["heart"] if defended else horde.strength(judge, attackers),
        "defense": values.get("force", 0),
    }
    winner = judge.tell("defendre-contre-le-coeur", totals).outcome["winner"]
    if winner == "attacker":
        yield from _claim(
            judge, target, unopposed=bool(judge.verdict("sans-opposition", totals).answer), defended=defended
        )
    if defended and not ending.is_over(judge):
        yield from renown.settle(judge, target, values["renown"] if winner else 0, won=winner == "defender")
        yield from _deadly(judge, target, attackers, untouched=winner != "attacker")


def _target(judge: Judge) -> Asking[Player]:
    players = judge.state.players
    verdict = yield from judge.rule("joueur-attaque", partial(_scores, judge))
    if "target" in verdict.outcome:
        return players[int(verdict.outcome["target"]) - 1]
    tied = {str(rank - 1): players[rank - 1].name for rank in verdict.outcome["tied"]}
    return players[int((yield from choose("drawn", "Tirez au sort. Qui le Cœur attaque-t-il ?", tied)))]


def _scores(judge: Judge) -> Json:
    return {"joueurs": [each.score() for each in judge.state.players]}


def _first_defence(judge: Judge, attackers: Sequence[Creature], target: Player, scores: Json) -> Question:
    """A count corrected since the target was chosen may change it."""
    if scores != _scores(judge):
        return Question("retarget", "Les pouvoirs ont changé depuis le choix de la cible", [_RETARGET])
    return _defence(judge, attackers, target)


def _defence(judge: Judge, attackers: Sequence[Creature], target: Player) -> Question:
    total = horde.strength(judge, attackers)
    buttons = [CONFIRM, Button("none", "Aucun défenseur")]
    for player in judge.state.players:
        may = judge.verdict("rediriger-l-attaque", {"deja-redirige": player.redirected}).answer
        if player.gardien and player is not target and may:
            buttons.append(Button("redirect", f"{player.name} attire l'attaque (Gardien)"))
    fields = [Field("force", "FOR de ses défenseurs"), renown.field("renown"), horde.strength_field(total)]
    title = f"Le Cœur attaque {target.name} avec {total} de FOR"
    return Question("defence", title, buttons, fields, entry="westeros/defendre-contre-le-coeur")


def _claim(judge: Judge, player: Player, *, unopposed: bool, defended: bool) -> Asking[None]:
    state = judge.state
    owner, claim = state.players.index(player), judge.number("prise-du-coeur", {"complots": state.plots})
    title = f"{player.name} a combien de personnages en jeu ?"
    available = yield from how_many("characters", title, least=min(claim, int(defended)), most=claim, or_more=True)
    killed = int(
        judge.tell("morts-de-la-prise", {"complots": state.plots, "personnages": available}, player).answer or 0
    )
    yield from deaths.kill(judge, "Qui meurt pour la prise ?", {owner: killed})

    title = f"Combien de Revenants reste-t-il en jeu à {player.name} ?"
    left = yield from how_many("revenants-left", title, most=deaths.MOST_AT_ONCE if killed else 0)
    revenants = yield from deaths.describe(state, "Quels sont ces Revenants ?", {owner: left}, revenants=True)
    for each in revenants:
        deaths.strip(player, each)

    def debt() -> Json:
        return {"complots": state.plots, "sans-opposition": unopposed, **player.purse()}

    def owed() -> int:
        unpaid = judge.number("payer-la-prise", debt() | {"hiver-depenses": 0})
        return min(unpaid, player.character_winter)

    paid = (yield from judge.rule("payer-la-prise", debt, player, owed)).outcome
    player.lose(house_winter=paid["house_winter"], house_power=paid["house_power"])
    judge.note(_to_remove(paid), player, "payer-la-prise")
    if revenants:
        judge.tell("revenants-apres-une-defaite", {}, player)
        yield from deaths.join(judge, revenants)
    player.lose(character_winter=paid["character_winter"])
    state.breaches += paid["breaches"]


def _to_remove(paid: Mapping[str, int]) -> str:
    house = listing(removals(paid["house_winter"], paid["house_power"]))
    characters = f" Retirez {paid['character_winter']} Hiver de ses personnages." * bool(paid["character_winter"])
    return (f"Retirez {house} de sa Maison." if house else "Sa Maison n'a rien à donner.") + characters


def _deadly(judge: Judge, player: Player, attackers: Sequence[Creature], *, untouched: bool) -> Asking[None]:
    autres = sum(each.is_autre for each in attackers)
    facts = {"complots": judge.state.plots, "attaquantes": len(attackers), "autres": autres}
    if (yield from judge.rule("tueur-du-coeur", facts | ({"defenseur": True} if untouched else {}), player)).answer:
        yield from deaths.kill(judge, "Quel défenseur meurt à cause de Tueur ?", {judge.state.players.index(player): 1})
