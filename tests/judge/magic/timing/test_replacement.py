from itertools import permutations, product

import arbitre


def every_order(amount, doublers, bonus, prevented):
    effects = [(2, 0)] * doublers + [(1, bonus), (1, -prevented)]
    for order in permutations(effects):
        total = amount
        for times, plus in order:
            total = max(0, total * times + plus) if total else 0
        yield total


def test_extremes_against_every_order():
    for amount, doublers, bonus, prevented in product((1, 2, 3), range(3), range(3), range(5)):
        totals = list(every_order(amount, doublers, bonus, prevented))
        facts = {"quantite": amount, "doubleurs": doublers, "bonus": bonus}
        ruling = arbitre.check("magic/blessures-doublees", facts | {"prevention": prevented})
        assert (ruling["answer"], ruling["outcome"]) == (min(totals), {"least": min(totals), "most": max(totals)})
        if not prevented:
            assert arbitre.check("magic/marqueurs-ou-jetons-doubles", facts)["answer"] == max(totals)


def test_the_affected_player_chooses():
    for affected in (False, True):
        assert arbitre.check("magic/qui-ordonne-les-remplacements", {"affecte": affected})["answer"] is affected
