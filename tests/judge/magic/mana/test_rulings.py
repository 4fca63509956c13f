import itertools

import pytest

import arbitre
from french.errors import ArbitreError

COLOURS = {"W": "blanc", "U": "bleu", "B": "noir"}
SUBSETS = [set(some) for size in range(4) for some in itertools.combinations(COLOURS, size)]
BOTH = [False, True]


def rule(check, **facts):
    return arbitre.check(f"magic/{check}", {name.replace("_", "-"): value for name, value in facts.items()})


def result(check, **facts):
    """The answer, or the names of the facts asked for."""
    ruling = rule(check, **facts)
    return ruling["answer"] if ruling["status"] == "ruled" else [fact["name"] for fact in ruling["missing"]]


def named(letters):
    return [COLOURS[letter] for letter in letters]


@pytest.mark.parametrize(
    ("cost", "facts", "expected"),
    [
        ("{W/U}{W/B}", {"mana": "WU"}, True),
        ("{W/U}{W/B}", {"mana": "WG"}, False),
        ("WU", {"mana": "1 blanc ou bleu"}, False),
        ("WU", {"mana": "1 blanc ou bleu, 1 Plaine"}, True),
        ("C", {"mana": "1 de n'importe quelle couleur"}, False),
        ("S", {"mana": "1 Forêt"}, False),
        ("S", {"mana": "1 Forêt enneigée"}, True),
        ("{2/W}", {"mana": "1 Île"}, False),
        ("{2/W}", {"mana": "2 Îles"}, True),
        ("0", {}, True),
        ("aucun", {}, False),
        ("1", {}, ["mana"]),
        ("{B/P}", {"mana": "B"}, True),
        ("{B/P}", {"mana": "G"}, ["pv"]),
        ("{B/P}", {"pv": 2}, True),
        ("{B/P}", {"pv": 1}, ["mana"]),
        ("{B/P}{B/P}", {"mana": "aucun", "pv": 3}, False),
        ("{B/P}{B/P}", {"mana": "aucun", "pv": 4}, True),
        ("XR", {"mana": "3 Îles"}, False),
        ("XR", {"mana": "3 Montagnes"}, ["x"]),
        ("XXR", {"mana": "5 Montagnes", "x": 2}, True),
        ("XXR", {"mana": "4 Montagnes", "x": 2}, False),
        ("4", {"mana": "4 terrains"}, True),
        ("2WU", {"mana": "3 terrains"}, False),
        ("2WU", {"mana": "4 terrains"}, ["detail-du-mana"]),
        ("2WU", {"mana": "4 terrains", "detail_du_mana": "WWUU"}, True),
        ("{W/U}{2/W}{U/P}{W/B}" * 25, {"mana": "50 Plaines, 25 Îles, 999999000 Forêts", "pv": 1}, True),
    ],
)
def test_paying(cost, facts, expected):
    assert result("payer-un-cout", cout=cost, **facts) == expected


def test_a_payment_shows_its_assignment_and_warns_of_the_last_life():
    ruling = rule("payer-un-cout", cout="1{G/P}{G/P}", mana="1 Forêt, 1 Île", pv=2)
    assert [tuple(part.values()) for part in ruling["outcome"]["payment"]] == [
        ("{G/P}", "1 Forêt"),
        ("{1}", "1 Île"),
        ("{G/P}", "2 PV"),
    ]
    assert "perdre la partie" in ruling["verdict"]


@pytest.mark.parametrize("cost", ["XR", "XX1R", "X{2/W}{2/R}", "X{R/P}{W/P}", "XU"])
def test_the_largest_x_is_the_last_that_can_be_paid(cost):
    for lands, life in itertools.product(range(7), (1, 3, 5)):
        facts = {"cout": cost, "mana": f"{lands} Montagnes", "pv": life}
        payable = [x for x in range(8) if result("payer-un-cout", x=x, **facts)]
        assert result("x-maximal", **facts) == max(payable, default=None)


@pytest.mark.parametrize(
    ("check", "facts", "expected"),
    [
        ("x-maximal", {"cout": "XR", "mana": "1000000000 Montagnes"}, 999999999),
        ("x-maximal", {"cout": "XR", "mana": "1 Montagne, 4 terrains"}, 4),
        ("convocation", {"cout": "1"}, True),
        ("convocation", {"cout": "C"}, False),
        ("convocation", {"cout": "G"}, ["couleurs"]),
        ("convocation", {"cout": "{G/W}", "couleurs": "blanc"}, True),
        ("convocation", {"engagee": True}, False),
        ("payer-avec-la-convocation", {"cout": "1G", "creatures": "2 vertes"}, True),
        ("payer-avec-la-convocation", {"cout": "2G", "creatures": "2 vertes"}, ["mana"]),
        ("payer-avec-la-convocation", {"cout": "2G", "creatures": "2 créatures", "mana": "G"}, True),
        ("payer-avec-la-convocation", {"cout": "1G", "creatures": "1", "mana": "W"}, ["detail-des-creatures"]),
        ("payer-avec-la-convocation", {"cout": "C", "creatures": "1 incolore", "mana": "aucun"}, False),
        ("reste-apres-convocation", {"cout": "3G", "creatures": "3 créatures"}, 1),
        ("reste-apres-convocation", {"cout": "3G", "creatures": "4 créatures"}, ["detail-des-creatures"]),
        ("reste-apres-convocation", {"cout": "3G", "creatures": "5 blanches"}, 1),
        ("cout-total", {"gratuit": True, "augmentation": 1}, 1),
        ("cout-total", {"cout": "XR", "gratuit": True, "cout_supplementaire": 2}, 2),
        ("cout-total", {"cout": "XR"}, ["x"]),
        ("cout-total", {"cout": "XR", "x": 3, "reduction": 2}, 2),
        ("cout-total", {"cout": "aucun", "augmentation": 1}, None),
        ("cout-total", {"cout": "aucun", "cout_alternatif": "2U", "reduction": 1}, 2),
        ("cout-total", {"cout": "2WW", "reduction": "W"}, 3),
        ("cout-total", {"cout": "2WW", "reduction": "WU"}, ["reduction-du-colore-seulement"]),
        ("cout-total", {"cout": "2WW", "reduction": "WU", "reduction_du_colore_seulement": False}, 2),
        ("cout-total", {"cout": "2WW", "reduction": "WU", "reduction_du_colore_seulement": True}, 3),
        ("cout-total", {"cout": "2W", "reduction": "1WW", "reduction_du_colore_seulement": True}, 1),
        ("cout-total", {"cout": "XR", "gratuit": True, "cout_supplementaire": "X", "x": 3}, 0),
        ("cout-total", {"cout": "XR", "cout_alternatif": "R", "cout_supplementaire": "X", "x": 3}, 1),
        ("cout-total", {"cout": "XR", "cout_alternatif": "XRR", "x": 3}, 5),
        ("cout-total", {"cout": "4G", "gratuit": True, "cout_supplementaire": "X", "x": 3}, 3),
        ("cout-total", {"gratuit": True, "cout_supplementaire": "X", "x": 3}, ["cout"]),
        ("cout-total", {"cout": "CS", "reduction": 2}, 2),
        ("valeur-de-mana", {"cout": "{W/P}{G/U/P}{C}{S}{C/W}"}, 5),
        ("valeur-de-mana", {"cout": "aucun"}, 0),
        ("valeur-de-mana", {"nature": "jeton"}, 0),
        ("valeur-de-mana", {"nature": "copie"}, ["cout"]),
        ("valeur-de-mana", {"nature": "face-cachee", "cout": "4G"}, 0),
        ("valeur-de-mana", {"cout": "XXR", "x": 3}, ["zone"]),
        ("valeur-de-mana", {"cout": "XXR", "x": 3, "zone": "pile"}, 7),
        ("valeur-de-mana", {"cout": "XXR", "gratuit": True}, 1),
        ("valeur-de-x", {"situation": "copie", "x": 3}, 3),
        ("valeur-de-x", {"situation": "sans-lancer"}, 0),
        ("valeur-de-x", {"gratuit": True}, 0),
        ("valeur-de-x", {"gratuit": True, "x_dans_le_cout_de_mana": False, "situation": "pile", "x": 3}, 3),
        ("valeur-de-mana-carte-double", {"cout": "1R", "zone": "pile", "moitie": "premiere"}, 2),
        ("valeur-de-mana-carte-double", {"zone": "champ-de-bataille", "moitie": "aucune"}, 0),
        ("valeur-de-mana-carte-double", {"cout": "1R", "cout_seconde_moitie": "2U", "zone": "exil"}, 5),
        ("valeur-de-mana-carte-double", {"cout": "1R", "cout_seconde_moitie": "2U", "zone": "pile"}, ["moitie"]),
        ("carte-de-cette-couleur", {"terrain": True, "couleur": "vert"}, False),
        ("carte-de-cette-couleur", {"cout": "{B/P}", "couleur": "noir"}, True),
        ("carte-de-cette-couleur", {"cout": "{2/W}", "couleur": "multicolore"}, False),
        ("carte-de-cette-couleur", {"cout": "{G/W}", "couleur": "multicolore"}, True),
        ("carte-de-cette-couleur", {"carence": True, "couleur": "incolore"}, True),
        ("carte-de-cette-couleur", {"indicateur": "rouge", "couleur": "rouge"}, True),
        ("carte-de-cette-couleur", {"cout": "R", "devient": "bleu", "couleur": "rouge"}, False),
        ("carte-de-cette-couleur", {"cout": "R", "devient": "bleu", "en_plus": True, "couleur": "rouge"}, True),
        ("carte-permise-par-le-commandant", {"cout": "3"}, True),
        ("carte-permise-par-le-commandant", {"couleurs": "incolore"}, True),
        ("carte-permise-par-le-commandant", {"couleurs": "incolore", "carence": True, "commandant": "vert"}, ["cout"]),
        ("carte-permise-par-le-commandant", {"couleurs": "rouge"}, ["commandant"]),
        ("carte-permise-par-le-commandant", {"commandant": "w,u,b,r,g"}, True),
        ("carte-permise-par-le-commandant", {"texte": "B", "commandant": "vert"}, False),
        ("carte-permise-par-le-commandant", {"texte": "B", "commandant": "noir"}, ["cout"]),
        ("carte-permise-par-le-commandant", {"cout": "W", "verso": "rouge", "commandant": "blanc"}, False),
        ("carte-permise-par-le-commandant", {"cout": "WU", "commandant": "blanc", "partenaire": "bleu"}, True),
        ("carte-permise-par-le-commandant", {"types_de_terrain": "Plaine, Île", "commandant": "blanc"}, False),
        ("carte-permise-par-le-commandant", {"types_de_terrain": "Plaine", "commandant": "blanc"}, True),
        ("garder-son-mana", {}, ["depuis"]),
        ("garder-son-mana", {"depuis": "etape"}, False),
        ("garder-son-mana", {"depuis": "source-partie"}, True),
        ("garder-son-mana", {"effet_conserve": True}, True),
        ("terrain-de-base", {"terrain": "enneige"}, True),
        ("terrain-de-base", {"terrain": "biland"}, False),
        ("chercher-un-terrain", {"cherche": "foret", "types_de_terrain": "foret, ile"}, True),
        ("chercher-un-terrain", {"cherche": "marais", "types_de_terrain": "foret, ile"}, False),
        ("chercher-un-terrain", {"cherche": "foret", "types_de_terrain": "foret", "de_base_exige": True}, ["de-base"]),
        ("chercher-un-terrain", {"cherche": "terrain-de-base", "de_base": False}, False),
        ("carte-de-cette-couleur", {"cout": "R", "devient": "incolore", "couleur": "rouge"}, False),
        ("carte-de-cette-couleur", {"devient": "incolore", "couleur": "incolore"}, True),
    ],
)
def test_rulings_and_what_is_asked(check, facts, expected):
    assert result(check, **facts) == expected


def test_the_total_adds_then_reduces_then_meets_the_minimum():
    for generic, more, less, floor in itertools.product(range(3), range(3), range(5), (0, 3)):
        total = result("cout-total", cout=f"{generic}UU", augmentation=more, reduction=less, minimum=floor)
        assert total == max(floor, 2 + max(0, generic + more - less))


def test_identity_is_a_subset_test():
    for cost, text, commander in itertools.product(SUBSETS, repeat=3):
        facts = {"cout": "1" + "".join(cost), "texte": "".join(text) or "aucun"}
        allowed = result("carte-permise-par-le-commandant", commandant=named(commander), **facts)
        assert allowed == (cost | text <= commander)
        assert set(rule("identite-couleur", **facts)["outcome"]["colours"]) == set(named(cost | text))
        assert set(rule("couleurs-d-une-carte", cout=facts["cout"])["outcome"]["colours"]) == set(named(cost))


def test_faces_and_halves():
    for zone, back, modal, copy in itertools.product(("pile", "champ-de-bataille", "main"), BOTH, BOTH, BOTH):
        facts = {"zone": zone, "face": "verso" if back else "recto", "modale": modal, "copie": copy}
        expected = 2 if zone == "main" or not back else 5 if modal else 0 if copy else 2
        assert result("valeur-de-mana-recto-verso", cout="1G", cout_verso="4U", **facts) == expected
    for modal, played, told in itertools.product(BOTH, repeat=3):
        assert result("jouer-le-verso", modale=modal, jouee=played, transformee=told) == (told or (modal and played))
    for zone, fuse in itertools.product(("main", "cimetiere", "exil"), BOTH):
        assert result("lancer-les-deux-moities", zone=zone, fusion=fuse) == (fuse and zone == "main")


@pytest.mark.parametrize(
    ("check", "facts", "message"),
    [
        ("payer-un-cout", {"cout": "WU", "mana": "2", "detail_du_mana": "WUU"}, "chacune des sources"),
        ("x-maximal", {"cout": "2R"}, "doit contenir"),
        ("couleurs-d-une-carte", {"devient": "incolore, bleu"}, "pas une couleur"),
        ("couleurs-d-une-carte", {"terrain": True, "cout": "G"}, "pas de coût"),
        ("identite-couleur", {"couleurs": "vert", "cout": "GU"}, "toutes les couleurs de son coût"),
        ("carte-permise-par-le-commandant", {"types_de_terrain": "foret", "cout": "U"}, "pas de coût"),
        ("convocation", {"cout": "2G"}, "un seul symbole"),
        ("cout-total", {"gratuit": True, "cout_alternatif": "1"}, "qu'un coût alternatif"),
        ("cout-total", {"cout": "2", "reduction": "{W/U}"}, "symboles simples"),
        ("valeur-de-mana", {"nature": "terrain", "cout": "2"}, "pas de coût"),
        ("valeur-de-mana-carte-double", {"zone": "pile", "moitie": "aucune"}, "au moins une moitié"),
    ],
)
def test_impossible_facts(check, facts, message):
    with pytest.raises(ArbitreError, match=message):
        rule(check, **facts)


def test_a_cost_that_cannot_be_paid_flips_at_the_nearest_one_that_can():
    flips = rule("payer-un-cout", cout="3WW", mana="WWG")["flips"]
    assert [(flip["value"], flip["answer"]) for flip in flips] == [("{1}{W}{W}", True)]
