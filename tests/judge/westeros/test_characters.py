from itertools import product

import pytest

from tests.judge.westeros.campaign_rulings import asked, is_base_game, rule


def test_who_may_take_part():
    for trait, against, plots in product(
        ("aucun", "revenant", "sauvageon", "garde-de-nuit"), ("coeur", "joueur"), (0, 1)
    ):
        barred = {("revenant", "coeur", plots), ("sauvageon", "joueur", 1), ("garde-de-nuit", "joueur", 1)}
        ruling = rule("participer-a-un-defi", trait=trait, contre=against, complots=plots)
        assert ruling["answer"] is ((trait, against, plots) not in barred)
        assert not is_base_game(ruling)
    assert asked(rule("participer-a-un-defi", trait="sauvageon", contre="joueur")) == ["complots"]


@pytest.mark.parametrize(
    ("check", "facts", "answer"),
    [
        ("participer-a-un-defi", {"trait": "aucun", "incline": True}, False),
        ("participer-a-un-defi", {"trait": "aucun", "icone": False}, False),
        ("force-d-un-revenant", {"force": 2, "phase": "defis"}, 3),
        ("force-d-un-revenant", {"force": 2, "phase": "hegemonie"}, 2),
        ("creature-quittant-le-coeur", {"origine": "mise-en-place"}, False),
        ("creature-quittant-le-coeur", {"origine": "autre"}, True),
        ("copie-d-une-creature-unique", {"depuis": "jeu", "vers": "defausse"}, True),
        ("copie-d-une-creature-unique", {"depuis": "main"}, False),
        ("copie-d-une-creature-unique", {"vers": "ailleurs"}, False),
        ("rejouer-un-unique", {"exemplaire": "coeur"}, False),
        ("rejouer-un-unique", {"exemplaire": "defausse"}, True),
    ],
)
def test_small_rules(check, facts, answer):
    assert rule(check, **facts)["answer"] == answer
