"""A whole challenge against the Cœur: winner, then discards, Repoussé and rewards, or deaths and Autres."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from french.tokens import slugify
from french.wording import count, listing
from judge.engine import Case, Cite, Facts, Impossible, Many, Number, Verdict, Written, YesNo, check
from judge.westeros import assault, deaths
from judge.westeros.assault_losses import Loser, Onlookers, autres_drawn, fates
from judge.westeros.challenges import CHALLENGES, DEADLY, explained_winner, is_unopposed
from judge.westeros.creatures import MOST_CREATURES, Creature, total_strength
from judge.westeros.declaration import SUPPORT
from judge.westeros.immunity import defender_is_neutralised

RENOWN = Cite("westeros/renom")

DEATHS: dict[deaths.Fate | None, str] = {
    "heart": "tue 1 de ses attaquants, qui rejoint le Cœur",
    "dead_pile": "tue 1 de ses attaquants, qui va dans la pile des morts",
    "phantom": "désigne 1 de ses attaquants, qui échappe à la mort mais ajoute sa FOR à la pile des morts",
    "saved": "désigne 1 de ses attaquants, qui est sauvé",
}


class Picks(tuple[int, ...]):
    """Créatures by their rank in the list, from 1: one per point of claim."""

    @classmethod
    def read(cls, text: str) -> "Picks":
        if slugify(text) in ("aucun", "aucune", "rien", "0"):
            return cls()
        words = re.split(r"\s*(?:[+,]|et)\s*|\s+", text)
        if not all(re.fullmatch("[1-9][0-9]?", word) for word in words):
            raise ValueError("il faut des numéros de Créatures, ou « aucune »")
        return cls(map(int, words))

    def __str__(self) -> str:
        return "+".join(map(str, self)) or "aucune"


class Defender(Creature):
    duplicates = Number("sauvegardes", "Sauvegardes", assume=0)
    neutralised = YesNo("neutralisee", "Écartée du défi par un effet ciblant les Revenants", assume=False)


class Party(Facts):
    strength = Number("force", "Force de ses attaquants", "Quelle FOR ses attaquants totalisent-ils ?")
    claim = Number("prise", "Prise", "Quelle est la prise de son complot révélé ?")
    picks = Written(
        "defausse",
        "Créatures choisies pour la défausse",
        "Quelles Créatures choisit-il de défausser (un numéro par point de prise, ou « aucune ») ?",
        read=Picks.read,
        example="1+3",
    )
    takes_part = YesNo("participant", "Il lui reste un participant", assume=True)


class Attacker(Loser, Party):
    shorthand = "4, prise 2, défausse 1+3, pile des morts 3, hiver 1"


class Challenge(Onlookers):
    players = Many(
        "joueurs",
        "Joueurs",
        "Quels joueurs attaquent, en commençant par celui qui lance le défi ?",
        item=("joueur", "Joueur"),
        of=Attacker,
        most=6,
    )
    creatures = Many(
        "creatures",
        "Créatures",
        "Quelles Créatures le Cœur contient-il ?",
        item=("creature", "Créature"),
        of=Defender,
        most=MOST_CREATURES,
    )


class Result(NamedTuple):
    """What happens to one player."""

    killed: int = 0
    discarded: int = 0
    duplicates_discarded: int = 0
    repelled: int = 0
    winter: int = 0
    power_lost: int = 0
    fate: deaths.Fate | None = None

    def __str__(self) -> str:
        parts = [
            (self.killed, DEATHS.get(self.fate, "")),
            (self.discarded, f"défausse {count(self.discarded, 'Créature')}"),
            (self.duplicates_discarded, f"retire {count(self.duplicates_discarded, 'Sauvegarde')}"),
            (self.repelled, f"pose {self.repelled} Repoussé"),
            (self.winter, f"prend {count(self.winter, 'marqueur')} Hiver"),
            (self.power_lost, "perd 1 pouvoir de sa Maison s'il en a"),
        ]
        return listing(text for number, text in parts if number)


@check(
    "westeros/resoudre-un-defi-contre-le-coeur",
    "Que se passe-t-il quand des joueurs attaquent le Cœur ?",
    entry="westeros/resoudre-un-defi-contre-le-coeur",
    facts=Challenge,
    example={
        "complots": 0,
        "acte": 2,
        "joueurs": [{"force": 2, "prise": 2, "defausse": "1"}, {"force": 1, "prise": 1, "defausse": "aucune"}],
        "creatures": [{"origine": "mise-en-place", "repousse": 1}, {"origine": "personnage-tue", "repousse": 0}],
    },
)
def resolve(challenge: Challenge, case: Case) -> Verdict:
    if not challenge.creatures or not challenge.players:
        raise Impossible("Un défi contre le Cœur demande au moins 1 joueur et 1 Créature.")
    numbered = dict(enumerate(challenge.players, 1))
    present = {number: player for number, player in numbered.items() if player.takes_part}
    defenders = challenge.creatures
    case.step("Toutes les Créatures défendent, même inclinées ou repoussées.", assault.RESOLVING)
    if any(creature.neutralised for creature in defenders) and defender_is_neutralised(case):
        defenders = [creature for creature in defenders if not creature.neutralised]
    attack, defence = sum(player.strength for player in present.values()), total_strength(defenders, challenge, case)
    side = explained_winner(attack, defence, case, assault.RESOLVING)
    unopposed = is_unopposed(attack, defence)

    if challenge.plots or any(creature.is_autre for creature in defenders):
        case.step("Les Créatures défendent : leur Tueur ne fait mourir personne.", DEADLY)

    results, autres = dict.fromkeys(numbered, Result()), 0
    if side == "attacker":
        if unopposed:
            case.step("Face à une défense de 0 de FOR, le défi est sans opposition.", CHALLENGES)
        results |= _spoils(present, challenge.creatures, case, unopposed=unopposed)
        case.step("Chaque attaquant avec Renom reçoit 1 marqueur Hiver, au lieu d'un pouvoir.", RENOWN)
    elif side == "defender":
        case.step("Chaque joueur tue 1 de ses attaquants, quelle que soit la prise du Cœur.", assault.LOST)
        ends = fates(present, challenge.creatures, challenge, case)
        autres = autres_drawn(numbered, ends, challenge.creatures, challenge, case)
        case.step("Une attaque ratée ne donne pas de Brèche.", assault.NO_BREACH)
        case.step(
            "Ensuite, chaque survivant avec Renom perd 1 de ses marqueurs Hiver, sinon 1 de ses pouvoirs.", RENOWN
        )
        results |= {number: Result(killed=1, fate=fate) for number, fate in ends.items()}
    if absent := [number for number in numbered if number > 1 and number not in present]:
        case.step("Un soutien sans participant à la résolution perd 1 pouvoir de sa Maison.", SUPPORT)
        results |= dict.fromkeys(absent, Result(power_lost=1))

    who = {"attacker": "Les joueurs gagnent", "defender": "Le Cœur gagne", None: "Personne ne gagne"}[side]
    parts = [f"le joueur {number} {result}" for number, result in results.items() if any(result)]
    effects = " ; ".join(parts + [count(autres, "Autre arrive", "Autres arrivent")] * bool(autres))
    outcome = {"winner": side, "unopposed": unopposed, "players": [result._asdict() for result in results.values()]}
    return Verdict(None, f"{who} le défi{f' : {effects}' if effects else ''}.", outcome | {"autres": autres})


def _spoils(
    players: Mapping[int, Attacker], creatures: Sequence[Defender], case: Case, *, unopposed: bool
) -> dict[int, Result]:
    case.step("Chaque point de prise défausse 1 Créature déjà repoussée, ou pose ensuite 2 Repoussé.", assault.WON)
    hits: Counter[int] = Counter()
    results = {}
    for number, player in players.items():
        picks = player.picks if Attacker.picks.is_given(player) or _has_choice(player, creatures, hits) else Picks()
        if len(picks) > player.claim:
            raise Impossible(f"Le joueur {number} peut choisir au plus {count(player.claim, 'défausse')} : sa prise.")
        discarded = sum(_discard(rank, creatures, hits, case) for rank in picks)
        results[number] = Result(
            discarded=discarded,
            duplicates_discarded=len(picks) - discarded,
            repelled=assault.markers_placed(player.claim, len(picks)),
            winter=assault.reward(discarded, unopposed=unopposed),
        )
    if not _remaining(creatures, hits) and any(result.repelled for result in results.values()):
        case.step("Il ne reste aucune Créature sur laquelle poser des Repoussé.", assault.WON)
        results = {number: result._replace(repelled=0) for number, result in results.items()}
    only_duplicates = any(result.duplicates_discarded and not result.discarded for result in results.values())
    assault.note_reward(case, unopposed=unopposed, only_duplicates=only_duplicates)
    return results


def _remaining(creatures: Sequence[Defender], hits: Counter[int]) -> list[Defender]:
    return [each for rank, each in enumerate(creatures, 1) if not hits[rank] or hits[rank] <= each.duplicates]


def _is_discardable(creature: Defender) -> bool:
    return assault.is_discardable(creature.repelled, autre=creature.is_autre)


def _has_choice(player: Attacker, creatures: Sequence[Defender], hits: Counter[int]) -> bool:
    return player.claim > 0 and any(map(_is_discardable, _remaining(creatures, hits)))


def _discard(rank: int, creatures: Sequence[Defender], hits: Counter[int], case: Case) -> bool:
    """Spend one point on this Créature. False if a Sauvegarde goes instead."""
    if rank > len(creatures):
        raise Impossible(f"Il n'y a pas de Créature {rank} : on attend un numéro de 1 à {len(creatures)}.")
    creature = creatures[rank - 1]
    if not _is_discardable(creature):
        raise Impossible(f"Pour être défaussée, la Créature {rank} doit déjà porter 1 Repoussé (5 pour un Autre).")
    if hits[rank] > creature.duplicates:
        raise Impossible(f"La Créature {rank} est déjà défaussée : il faut en choisir une autre.")
    if creature.is_autre and not hits[rank]:
        assault.note_surplus(creature.repelled, case)
    hits[rank] += 1
    gone = hits[rank] > creature.duplicates
    case.step(f"La Créature {rank} {'est défaussée' if gone else 'reste, et perd 1 Sauvegarde'}.", assault.WON)
    return gone
