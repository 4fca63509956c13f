import pytest

from tests.judge.westeros.campaign_rulings import answers, asked, rule


@pytest.mark.parametrize(
    ("effect", "attacking", "defending", "idle"),
    [
        *(
            (effect, [False], [False], [False])
            for effect in ("tuer", "retirer-icone", "donner-icone", "donner-pouvoir", "attacher")
        ),
        ("ecarter", [False], [True, False], [False]),
        ("annuler-force", [False], [True, False], [True]),
        ("baisser-force", [False], [True, False], [True]),
        ("incliner", [True], [True], [True]),
    ],
)
def test_effects_and_when_o8_divides(effect, attacking, defending, idle):
    for role, expected in (("attaque", attacking), ("defend", defending), ("hors-defi", idle)):
        assert answers(rule("effet-sur-une-creature", cible_les_revenants=True, effet=effect, role=role)) == expected
    assert rule("effet-sur-une-creature", cible_les_revenants=False, effet=effect)["answer"] is False


def test_killing_fails_whatever_the_effect_targets():
    assert rule("effet-sur-une-creature", effet="tuer")["answer"] is False
    assert asked(rule("effet-sur-une-creature", effet="incliner")) == ["cible-les-revenants"]
