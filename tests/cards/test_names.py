"""Card names in questions and checks."""

import pytest

import arbitre
from cards.store import opened_store
from judge.cards.abilities import abilities
from tests.support import cases

NEWT = "Mon Sly Newt bloque son Gorse Mammoth. Le Gorse Mammoth meurt ?"
RULED = [
    ("mon Gorse Mammoth est bloqué par un Quince Badger, combien passe ?", 4),
    ("Mammouth des ajoncs est bloqué par deux Blaireaux des coings, combien passe ?", 2),
    ("Gorse Mammoth est bloqué par Quince Badger et Quince Badger, combien passe ?", 2),
    ("Gorse Mammoth est bloqué par mon Quince Badger et mon Tin Heron, combien passe ?", 2),
    ("Gorse Mammoth est bloqué par ma 2/2 et mon Tin Heron, combien passe ?", 2),
    ("Belfry Seraph bloque Gorse Mammoth. Belfry Seraph meurt ?", True),
    ("le blaireau des coings peut bloquer le héron d'étain ?", False),
    ("[[Tin Heron]] peut bloquer « Belfry Seraph » ?", True),
    ("Mon Quince Badger a le vol, il peut bloquer Belfry Seraph ?", True),
    ("Mon Quince Badger 3/3 prend 2 blessures, il meurt ?", False),
    ("mon chevalier blanc peut être bloqué par une créature noire ?", False),
    ("j'ai 2 plaines et 3 îles, je peux lancer Belfry Seraph ?", True),
    ("j'ai 1 plaine et 4 îles, je peux lancer le Séraphin du beffroi ?", False),
    (f"Sans tenir compte du texte, {NEWT}", True),
    ("Le Gorse Mammoth est bloqué par un Quince Badger, ce dernier meurt ?", True),
    ("Gorse Mammoth peut bloquer Opal Lancer ?", False),
    ("Gorse Mammoth est bloqué par les Chacals des dunes, combien passe ?", 5),
    ("mon Araignée d'ambre est bloquée par un Quince Badger, est-ce qu'elle meurt ?", False),
    ("mon Araignée d'ambre est bloquée par un Gorse Mammoth, est-ce qu'il meurt ?", False),
    ("mon Gorse Mammoth est bloqué par le Croisé d'opale, est-ce que le Croisé meurt ?", False),
    ("Sans tenir compte du texte, Quince Badger peut bloquer Slow Pupil ?", True),
    ("Je peux jouer 4 Cursed Abacus en modern ?", False),
    ("Je peux jouer 2 Cursed Abacus en vintage ?", False),
    ("Je peux jouer 4 Tin Heron en modern ?", True),
    ("Quelle est la valeur de mana de Sel // Poivre ?", 3),
    ("Quelle est la force de Sly Newt ?", 1),
    ("Belfry Seraph a la vigilance ?", True),
    ("Gorse Mammoth a le vol ?", False),
    ("Zeth arrive avec combien de loyauté ?", 3),
    ("Zeth peut être mon commandant ?", False),
    ("Je peux jouer Sly Newt dans mon deck Odrana ?", False),
    ("Je peux jouer Quince Badger dans mon deck Odrana ?", True),
    ("Je peux jouer 20 Mole Swarm dans mon deck ?", True),
    ("Le Boulier maudit est légal en Modern ?", False),
]


def wanted(ruling):
    return ruling["status"], [fact["name"] for fact in ruling["missing"]]


def test_names_stand_for_their_cards(made_cards):
    rulings = [arbitre.ask(question) for question, _ in RULED]
    assert [(each["question"], each["answer"]) for each in rulings] == RULED
    assert all(each["status"] == "ruled" and each["cards"] for each in rulings)


@pytest.mark.parametrize(
    "question",
    [
        "Sly Newt a le vol ?",
        "Slow Pupil a le vol ?",
        "Combien de Cursed Abacus je peux jouer en vintage ?",
        "Sans tenir compte du texte, je peux payer Salt // Pepper avec deux montagnes ?",
        "Mes Chacals des dunes sont bloqués par un Gorse Mammoth, ils meurent ?",
        "mon Quince Badger est bloqué par le Croisé d'opale, est-ce que le Croisé meurt ?",
        "mon Araignée d'ambre bloque un Gorse Mammoth, il meurt ?",
        "mon Gorse Mammoth 7/7 avec un marqueur +1/+1 est bloqué par une 1/1, combien passe ?",
        "Quelle est la force de Mire Ooze ?",
        "Quelle est la valeur de mana de Poivre ?",
        "Belfry Seraph n'a pas le vol ?",
        "Je lance Spark Jab sur son Quince Badger, il meurt ?",
        "Je peux jouer 7 Six Bakers en construit ?",
        "J'ai 1 marais, je peux lancer Sly Newt ?",
        "Quince Badger Omega peut bloquer Belfry Seraph ?",
        "Odrana, reine des zorglubs peut être mon commandant ?",
    ],
)
def test_what_a_cards_text_may_change_gets_no_ruling(made_cards, question):
    assert arbitre.ask(question)["status"] != "ruled"


def test_other_text_is_shown_and_must_be_set_aside(made_cards, run):
    assert wanted(arbitre.ask(NEWT)) == ("needs_facts", ["ignorer-le-texte"])
    assert "Sly Newt gains flying." in run("ask", NEWT).out
    assert arbitre.ask(NEWT, facts={"ignorer-le-texte": "non"})["status"] == "not_covered"
    ruling = arbitre.ask(NEWT, facts={"ignorer-le-texte": True})
    assert ruling["answer"] is True
    assert "sans tenir compte du texte de « Sly Newt »" in ruling["verdict"]


def test_a_shared_name_asks_which(made_cards):
    question = "Quelle est la valeur de mana d'Étincelle vive ?"
    assert arbitre.ask(question)["missing"][0]["choices"] == ["spark-jab", "spark-stab"]
    assert arbitre.ask(question, facts={"cartes.0.nom": "Spark Stab"})["answer"] == 2


def test_an_unknown_name_leads_to_a_form(home):
    form = {"cartes.0.force": 5, "cartes.0.endurance": 5, "cartes.0.mots-cles": ["pietinement"]}
    for rule in (
        lambda facts: arbitre.ask("Mon Zorglub des abysses est bloqué par une 2/2, combien passe ?", facts=facts),
        lambda facts: arbitre.check("magic/pietinement", {"attaquant": "Zorglub", "bloqueurs": "2/2"} | facts),
    ):
        assert (rule({})["answer"], wanted(rule({}))[1]) == (None, list(form))
        assert wanted(rule(form)) == ("needs_facts", ["ignorer-le-texte"])
        assert rule(form | {"ignorer-le-texte": True})["answer"] == 3
    assert wanted(arbitre.ask("Quelle est la valeur de mana de Zorglub ?")) == ("needs_facts", ["cout"])


def test_checks_take_names(made_cards, run):
    flags = ["--attaquant", "Gorse Mammoth", "--bloqueur", "Odrana, Moss Queen, 1 blessure", "--bloqueur", "tin heron"]
    asked = run("check", "magic/pietinement", *flags, "--json").json()
    assert wanted(asked) == ("needs_facts", ["ignorer-le-texte"])
    assert run("check", "magic/pietinement", *flags, "--ignorer-le-texte", "--json").json()["answer"] == 2
    again = arbitre.check("magic/pietinement", asked["facts"] | {"ignorer-le-texte": True, "attaquant.force": 9})
    assert (again["answer"], again["facts"]["attaquant"]) == (5, {"force": 9, "nom": "Gorse Mammoth"})
    assert arbitre.check("magic/identite-couleur", {"nom": "Sly Newt"})["outcome"]["colours"] == ["bleu", "noir"]
    with pytest.raises(arbitre.ArbitreError, match="pas une créature"):
        arbitre.check("magic/pietinement", {"attaquant": "Spark Jab"})


def test_a_creatures_keyword_is_not_taken_for_its_foes(made_cards):
    facts = {"nom": "Sly Newt", "blessures": 0, "ignorer-le-texte": True}
    assert {each["fact"] for each in arbitre.check("magic/creature-meurt", facts)["understood"]} == {
        "endurance",
        "blessures",
    }


def test_real_cards_change_no_ruling_on_a_question_without_names(home, shared):
    questions = [case["question"] for case in cases("questions/*") if case["status"] == "ruled"][::12]
    before = [arbitre.ask(question) for question in questions]
    for file in (shared / "data" / "cards").iterdir():
        arbitre.cards_import(file)
    assert len(questions) > 300
    assert [
        each["question"] for each in before if each["status"] == "ruled" and arbitre.ask(each["question"]) != each
    ] == []


def test_every_real_creature_reads_alike_in_a_question_and_in_a_check(home, shared):
    for file in (shared / "data" / "cards").iterdir():
        arbitre.cards_import(file)
    with opened_store(home) as store:
        cards = [store.card(*row) for row in store.database.execute("SELECT source, card FROM cards")]
    distinct = {
        str(abilities(card.front).facts): card
        for card in cards
        if card.front.is_a("Creature") and card.front.power.isdigit() and card.front.toughness not in "0*"
    }
    aside, compared = {"ignorer-le-texte": True}, 0
    for card in distinct.values():
        asked = arbitre.ask(f"Une 2/2 rouge peut bloquer [[{card.front.name}]] ?", facts=aside)
        if asked["check"] == "magic/blocage":
            checked = arbitre.check(
                "magic/blocage", aside | {"attaquant": {"nom": card.front.name}, "bloqueurs": "2/2 rouge"}
            )
            said = [
                {each["fact"]: each["value"] for each in ruling["understood"] if each["owner"] == "Attaquant"}
                for ruling in (asked, checked)
            ]
            assert (said[0], asked["answer"]) == (said[1], checked["answer"]), card.name
            compared += 1
    assert compared > 0.9 * len(distinct) > 40
