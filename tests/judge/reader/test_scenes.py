"""The stages that know no check: words, clauses, numbers, negation and roles."""

import pytest

from judge.reader import Kind


@pytest.fixture
def scene(asker):
    return lambda question: asker.hear(question, "magic")[0].scenes[0]


def only(scene, concept):
    (term,) = scene.by_concept[concept]
    return term


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("trois", 3),
        ("21", 21),
        ("vingt et un", 21),
        ("soixante-quinze", 75),
        ("quatre-vingt-dix-neuf", 99),
        ("zéro", 0),
    ],
)
def test_a_number_goes_to_the_noun_that_it_counts(scene, written, value):
    assert only(scene(f"J'ai {written} PV, je perds ?"), "pv").count == value


@pytest.mark.parametrize(
    "written", ["piétinement", "PIETINEMENT", "trample", "piétinnement", "pietinment", "pie\u0301tinement"]
)
def test_spellings_of_one_keyword(scene, written):
    assert only(scene(f"ma 3/3 {written} attaque ?"), "pietinement").of.stats.stats == (3, 3)


def test_a_capital_inside_a_sentence_is_never_corrected(asker):
    (hearing,) = asker.hear("Je lance Pietinment ?", "magic")
    assert [term.word for term in hearing.unknown] == ["pietinment"]


@pytest.mark.parametrize(
    "said", ["sans vol", "n'a pas le vol", "a pas le vol", "ne vole pas", "n'a ni le vol ni la portée"]
)
def test_a_negation_lands_on_what_it_denies(scene, said):
    built = scene(f"Ma 2/2 {said}. Elle attaque ?")
    assert only(built, "vol").negated
    assert not only(built, "attaquer").negated


@pytest.mark.parametrize(
    "question",
    [
        "Sa 1/1 bloque ma 2/2, ça va ?",
        "Ma 2/2 est bloquée par sa 1/1, ça va ?",
        "Ma 2/2 se fait bloquer par sa 1/1, ça va ?",
        "Ma 2/2 attaque et sa 1/1 la bloque, ça va ?",
    ],
)
def test_active_and_passive_give_the_same_roles(scene, question):
    block = only(scene(question), "bloquer")
    assert (block.of.stats.word, block.of.owner, block.to.stats.word, block.to.owner) == ("1/1", "lui", "2/2", "moi")


def test_a_doubtful_pronoun_gives_a_scene_for_each_thing(asker):
    (hearing,) = asker.hear("J'ai une 2/2 et une 3/3. Elle meurt ?", "magic")
    assert {only(scene, "mourir").of.stats.word for scene in hearing.scenes} == {"2/2", "3/3"}


@pytest.mark.parametrize(
    ("question", "asks"),
    [
        ("Ma 2/2 attaque, elle meurt ?", "mourir"),
        ("Elle meurt si elle attaque ?", "mourir"),
        ("Est-ce qu'elle meurt quand elle attaque ?", "mourir"),
        ("Elle attaque donc elle meurt, c'est bien ça ?", "mourir"),
        ("elle attaque elle meurt ou pas", "mourir"),
        ("Elle meurt. Puis-je attaquer ?", "attaquer"),
    ],
)
def test_the_clause_that_asks(scene, question, asks):
    assert [term.concept for term in scene(question).focus[0].terms if term.is_action] == [asks]


def test_two_questions_have_no_focus(scene):
    assert scene("Elle attaque ? Elle meurt ?").focus == []


def test_a_clause_of_pronouns_is_not_taken_for_a_tag(scene):
    focus = scene("Ma créature meurt, elle est à moi ?").focus
    assert [term.kind for clause in focus for term in clause.terms] == [Kind.FREE] * 4


@pytest.mark.parametrize(
    "asked",
    [
        "Il me reste combien de pouvoirs après avoir payé ?",
        "Combien de pouvoirs me reste-t-il après paiement ?",
        "J'aurai combien de pouvoirs après le paiement ?",
        "Combien de pouvoirs ai-je après les avoir payés ?",
        "J'ai combien de pouvoirs avant de payer ?",
    ],
)
def test_a_verb_that_only_tells_when_is_not_what_is_asked(rule, asked):
    told = "Le Cœur m'attaque sans opposition, prise 1. Sur ma maison j'ai 1 marqueur Hiver et 4 pouvoirs. "
    assert rule(told + "Je paie combien de pouvoirs ?")["answer"] == 1
    assert rule(told + asked)["answer"] in ((4, None) if "avant" in asked else (3, None))


@pytest.mark.parametrize(
    "question",
    [
        "La 4/5 est bloquée par une 1/1, cette dernière meurt ?",
        "Le 4/5 est bloqué par un 1/1, ce dernier meurt ?",
        "Ma 4/5 bloque une 1/1, celle-ci meurt ?",
        "Mon 4/5 bloque un 1/1, celui-ci meurt ?",
    ],
)
def test_the_latter_is_the_last_one_named(rule, question):
    assert rule(question, "magic")["answer"] is True
