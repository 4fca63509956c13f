"""The resolver against brute force: every legal division of damage, in both steps, by a separate simulation."""

import itertools
import random
from collections import Counter

import pytest

from judge.catalogue import all_checks
from judge.engine import Place
from judge.engine.explore import Exploration, deciding, leaves

KEYWORDS = ["initiative", "double-initiative", "contact-mortel", "lien-de-vie", "indestructible", "infection"]


def creature(chance, *more):
    facts = {"force": chance.randint(0, 4), "endurance": chance.randint(1, 4)}
    facts |= {keyword: chance.random() < 0.3 for keyword in (*KEYWORDS, *more)}
    return facts | {"blessures": chance.randrange(facts["endurance"] + facts["indestructible"]) * chance.randint(0, 1)}


def random_combat(chance):
    attackers = [creature(chance, "pietinement") for _ in range(chance.choice([1, 1, 2]))]
    for attacker in attackers:
        attacker["toxique"] = chance.choice([0, 0, 0, 2])
        attacker["double-initiative"] |= chance.random() < 0.2
        attacker["pietinement"] |= chance.random() < 0.2
    blockers = [
        creature(chance)
        | {"contre": chance.randint(1, len(attackers)), "protection": ["tout"] * (chance.random() < 0.2)}
        for _ in range(chance.randint(0, 3))
    ]
    return {"attaquants": attackers, "bloqueurs": blockers}


def hit(victim, source, amount):
    if not amount or victim.get("protection"):
        return victim, 0
    changes = {"touched": victim.get("touched") or source["contact-mortel"]}
    if source["infection"]:
        changes |= {"force": victim["force"] - amount, "endurance": victim["endurance"] - amount}
    else:
        changes["blessures"] = victim["blessures"] + amount
    return victim | changes, amount


def dead(body):
    destroyed = body.get("touched") or body["blessures"] >= body["endurance"]
    return body["endurance"] <= 0 or bool(destroyed and not body["indestructible"])


def strikes(body, step):
    return not dead(body) and (body["double-initiative"] or body["initiative"] == (step == 0))


def divisions(attacker, blockers, power):
    alive = [index for index, blocker in enumerate(blockers) if not dead(blocker)]
    if blockers and not alive and not attacker["pietinement"]:
        yield {}, 0
        return
    for amounts in itertools.product(range(power + 1), repeat=len(alive)):
        shares, through = dict(zip(alive, amounts, strict=True)), power - sum(amounts)
        lethal = all(
            share + blockers[index]["blessures"] >= blockers[index]["endurance"]
            or (share and attacker["contact-mortel"])
            for index, share in shares.items()
        )
        if through == 0 or (through > 0 and (not blockers or (attacker["pietinement"] and lethal))):
            yield shares, through


def endings(attacker, blockers, step=0):
    """Each way that one fight can go: what each step does to the players, and the creatures afterwards."""
    if step == 2:
        yield [], attacker, blockers
        return
    for shares, through in divisions(attacker, blockers, max(0, attacker["force"]) * strikes(attacker, step)):
        toll = Counter(damage=through, gain=through * attacker["lien-de-vie"])
        toll["poison"] = through * attacker["infection"] + bool(through) * attacker["toxique"]
        toll["lost"] = through * (not attacker["infection"])
        struck, others = attacker, []
        for index, blocker in enumerate(blockers):
            body, dealt = hit(blocker, attacker, shares.get(index, 0))
            others.append(body)
            toll["gain"] += dealt * attacker["lien-de-vie"]
            if strikes(blocker, step) and not dead(attacker):
                struck, dealt = hit(struck, blocker, max(0, blocker["force"]))
                toll["healed"] += dealt * blocker["lien-de-vie"]
        for later, *bodies in endings(struck, others, step + 1):
            yield [toll, *later], *bodies


def fights(combat):
    return [
        list(endings(attacker, [blocker for blocker in combat["bloqueurs"] if blocker["contre"] == number]))
        for number, attacker in enumerate(combat["attaquants"], 1)
    ]


def total(ending, name):
    return sum(toll[name] for toll in ending[0])


def can_lose(combat, life, poison):
    options = [
        {tuple((t["lost"] - t["healed"], t["poison"]) for t in end[0]) for end in fight} for fight in fights(combat)
    ]
    for chosen in itertools.product(*options):
        for steps in (1, 2):
            tolls = [toll for fight in chosen for toll in fight[:steps]]
            if sum(net for net, _ in tolls) >= life or poison + sum(given for _, given in tolls) >= 10:
                return True
    return False


def verdict(check_id, facts):
    check = all_checks()[f"magic/{check_id}"]
    tree = Exploration(check, check.facts.accept(facts, Place())).tree
    assert not deciding(tree)
    assert leaves(tree)[0].steps
    return leaves(tree)[0].verdict


@pytest.fixture(params=range(4))
def combats(request):
    chance = random.Random(request.param)
    return chance, [random_combat(chance) for _ in range(200)]


def test_totals_are_the_best_that_any_division_gives(combats):
    for combat in combats[1]:
        ways = fights(combat)
        for check_id, extra, name, pick in [
            ("blessures-au-joueur", {}, "damage", max),
            ("poison-au-combat", {}, "poison", max),
            ("lien-de-vie", {"joueur": "attaquant"}, "gain", max),
            ("lien-de-vie", {"joueur": "defenseur"}, "healed", min),
        ]:
            amounts = [[total(ending, name) for ending in fight] for fight in ways]
            found = verdict(check_id, combat | extra)
            assert found.answer == sum(map(pick, amounts)), (check_id, extra, combat)
            if check_id == "lien-de-vie" and " au " not in found.text:
                assert all(len(set(fight)) == 1 for fight in amounts), (extra, combat)


def test_deaths_are_those_that_some_division_gives(combats):
    for combat in combats[1]:
        ways = fights(combat)
        most = sum(max(sum(map(dead, blockers)) for _, _, blockers in fight) for fight in ways)
        assert verdict("bloqueurs-tues", combat).answer == most, combat
        for number, fight in enumerate(ways, 1):
            fates = {dead(attacker) for _, attacker, _ in fight}
            found = verdict("mort-au-combat", combat | {"creature": "attaquant", "numero": number})
            assert found.answer == all(fates), combat
            assert found.outcome["dies"] == "avoidable" or len(fates) == 1, combat
            own = [n for n, blocker in enumerate(combat["bloqueurs"], 1) if blocker["contre"] == number]
            for index, blocker_number in enumerate(own):
                fates = {dead(blockers[index]) for _, _, blockers in fight}
                found = verdict("mort-au-combat", combat | {"creature": "bloqueur", "numero": blocker_number})
                assert found.answer == any(fates), combat
                assert found.outcome["dies"] == "can" or len(fates) == 1, combat


def test_the_defender_loses_if_any_division_makes_it_so(combats):
    chance, drawn = combats
    for combat in drawn:
        life, poison = chance.randint(1, 5), chance.randint(5, 9)
        facts, expected = combat | {"pv": life, "poison": poison}, can_lose(combat, life, poison)
        assert verdict("defaite-au-combat", facts).answer == expected, facts
        assert verdict("combat", facts).outcome["defender_loses"] == expected, facts


def test_the_whole_outcome_is_one_legal_ending_and_conserves_damage(combats):
    for combat in combats[1]:
        combat = {
            "attaquants": combat["attaquants"][:1],
            "bloqueurs": [b for b in combat["bloqueurs"] if b["contre"] == 1],
        }
        outcome = verdict("combat", combat).outcome
        paths = ["attaquants.0", *(f"bloqueurs.{index}" for index in range(len(combat["bloqueurs"])))]
        possible = [
            (
                [path for path, body in zip(paths, [end[1], *end[2]], strict=True) if dead(body)],
                *(total(end, name) for name in ("damage", "poison", "gain", "healed")),
            )
            for end in fights(combat)[0]
        ]
        found = (outcome["dead"], outcome["player_damage"], outcome["poison"], *outcome["life_gained"].values())
        assert found in possible, combat
        assert outcome["choice"] or all(each == found for each in possible), combat

        attacker = combat["attaquants"][0]
        first = sum(hit["damage"] for hit in outcome["assignment"] if (hit["step"], hit["from"]) == ("first", paths[0]))
        assert first == attacker["force"] * strikes(attacker, 0)


def test_the_order_of_blockers_is_irrelevant(combats):
    for combat in combats[1][:60]:
        turned = combat | {"bloqueurs": combat["bloqueurs"][::-1]}
        for check_id, extra in [
            ("blessures-au-joueur", {}),
            ("bloqueurs-tues", {}),
            ("lien-de-vie", {"joueur": "attaquant"}),
        ]:
            assert verdict(check_id, combat | extra).answer == verdict(check_id, turned | extra).answer
