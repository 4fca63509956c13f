"""Attacks and alliances at a table of several players, and Two-Headed Giant."""

from judge.questions.magic.formats.common import TALK, among, several_players
from judge.questions.magic.table import players
from judge.questions.shared import Facts, contrary
from judge.reader import ME, UNSAID, Can, HowMany, Is, Must, Parse, Reading, What

_TROLL = "troll-a-deux-tetes"
_TABLE = TALK + "multijoueur|commander|joueur|a-cote, tout-le-monde survivre,"
_COMBAT = _TABLE + "combat|attaquer|envoyer|declarer|attaquant|meme|simultane|different|ce-tour|tour|vanille,"
_TEAM = TALK + f"{_TROLL}|equipe|equipier|partenaire|allie|joueur,"
_PLAYERS = "joueur|adversaire"


def _free_for_all(parse: Parse) -> Facts:
    size = players(parse)
    if size == 2 or (size is UNSAID and not parse.find("multijoueur|commander")):
        parse.refuse()
    return {}


def _spread(parse: Parse) -> Facts:
    """Several creatures, sent at no more opponents than there are."""
    size = players(parse)
    attacked = [match.number or 0 for match in parse.take(f"{_PLAYERS}#")]
    is_alone = parse.head.of and not parse.head.of.is_player and parse.head.of.count == 1
    creatures = among(parse.scene.terms, "creature|stats|attaquant")
    is_one = len(creatures) == 1 and creatures[0].of and creatures[0].of.count == 1 and not parse.find("nombre*, autre")
    is_reversed = any(term.is_counted or "pluriel" in term.flags for term in among(parse.head.around(-1), _PLAYERS))
    if is_reversed or is_alone or is_one or size == 2 or (size is not UNSAID and max(attacked, default=0) >= size):
        parse.refuse()
    return {}


def _attacks_me(parse: Parse) -> Facts:
    blocked = parse.head.to
    is_aimed = any(match.head.of is blocked for match in parse.find("stats|creature > sur|contre > moi"))
    if not is_aimed and len(parse.find("attaquer|envoyer")) + len(parse.find(f"sur|contre > {_PLAYERS}")) > 1:
        parse.refuse()
    if parse.find(f"attaquer:-passif >> {_PLAYERS}, bloquer > pour, sa-place"):
        parse.refuse()
    return {"attaquant": {}, "bloqueurs": [{}]}


def _attacks_another(parse: Parse) -> Facts:
    """The creature that the speaker would block was sent at somebody else."""
    _free_for_all(parse)
    blocked = parse.head.to
    aims = [term for term in among(parse.scene.terms, "attaquer|envoyer") if not term.negated]
    at_me = parse.find("sur|contre > moi, me > attaquer, attaquer|envoyer/moi, mon > planeswalker")
    at_me = [
        match
        for match in at_me
        if not (
            match.head.to
            and match.head.to.is_player
            and match.head.clause.has("adversaire")
            and not match.head.clause.has("moi", "me")
        )
    ]
    if parse.find("je > attaquer:passif"):
        return _attacks_me(parse)
    if parse.head.who != ME or parse.find(_TROLL) or any(aim.who == ME for aim in aims):
        parse.refuse()
    if at_me:
        aimed = [match for match in parse.find(f"stats > sur|contre > {_PLAYERS}") if match.head.of is blocked]
        if not aimed:
            return _attacks_me(parse)
    elif not parse.take(
        f"attaquer|envoyer >> {_PLAYERS}, {_PLAYERS} > attaquer:passif, bloquer sa-place, bloquer > pour > {_PLAYERS}"
    ):
        return {"attaque-un-autre-joueur": None} if aims else parse.refuse()
    if not parse.find("multijoueur") and parse.find("equipier|partenaire|equipe"):
        parse.refuse()
    return {"attaque-un-autre-joueur": True}


def _drain(parse: Parse) -> Facts:
    reach = {
        "chaque-adversaire": "chaque > adversaire",
        "chaque-joueur": "tout-le-monde",
        "un-joueur": "joueur|adversaire > cibler",
    }
    if parse.head.who == ME or parse.choice(reach) is UNSAID:
        parse.refuse()
    return {"touche": parse.choice(reach), "pv-perdus": parse.number("pv|blessure#")}


def _team_total(parse: Parse) -> Facts:
    """What the team has left, once each of its players has lost that much."""
    totals = parse.take("etre|avoir > pv|nombre#")
    if len(totals) != 1 or totals[0].number is None:
        parse.refuse()
    before = totals[0].number
    parse.answer_with(lambda verdict: before - (verdict.answer or 0))
    return _drain(parse)


_SEVERAL = (
    f"{_PLAYERS}=2, {_PLAYERS}=3, plusieurs > {_PLAYERS}, {_PLAYERS}* > different, sur > chaque,"
    f"sur|avec > un > autre, {_PLAYERS} >> et > autre,"
    f"tous > {_PLAYERS}"
)
_RESOURCES = {"pv": "pv", "poison": "poison", "mana": "mana*", "permanents": "terrain|creature|permanent"}

READINGS = [
    Reading(
        "magic/attaquer-plusieurs-adversaires",
        Can("attaquer|envoyer|repartir"),
        Must(
            f"attaquer|envoyer|aller >> meme > {_PLAYERS}, attaquer|envoyer {_PLAYERS}=1:-article",
            answer=contrary,
        ),
        about=f"{_SEVERAL}, doit & {_PLAYERS}*",
        unless="puis|ensuite|apres|de-nouveau|blessure|gauche|droite",
        facts=_spread,
        context=_COMBAT + "creature|stats|nombre|attaquant*, autre|entre|tous|planeswalker",
    ),
    Reading(
        "magic/une-creature-deux-joueurs",
        Can(f"attaquer@creature >> {_PLAYERS}=2, attaquer@creature >> plusieurs > {_PLAYERS}"),
        unless="creature|stats:pluriel, creature|stats & creature|stats, creature|stats#:-article",
        facts=several_players,
        context=_COMBAT + "creature|stats|repartir, blessure*",
    ),
    Reading(
        "magic/objectif-d-attaque",
        Can(f"attaquer|engager >> {_PLAYERS}, attaquer > n-importe"),
        about="adverse|n-importe, !adversaire, pas > adversaire",
        facts=_free_for_all,
        defaults={"objectif": "adversaire"},
        context=_TABLE + "adverse|n-importe, !adversaire, pas > adversaire",
    ),
    Reading(
        "magic/blocage",
        Can("bloquer, mettre devant"),
        facts=_attacks_another,
        context=_COMBAT + "creature|stats|planeswalker|bloqueur*,"
        "degager|devant|aider|proteger|degager|allie|letal|prendre|subir|survivre|mourir|sa-place, pas > moi",
    ),
    Reading(
        "magic/blocage",
        Can("bloquer"),
        about="!attaquer/joueur:passif",
        unless="planeswalker|bataille",
        facts=_free_for_all,
        defaults={"attaque-un-autre-joueur": True},
        context=_COMBAT + "creature|aider|proteger|autre, !planeswalker|bataille",
    ),
    Reading(
        "magic/blocage",
        Can("bloquer"),
        about=f"{_TROLL} & attaquer equipier|partenaire",
        unless="attaquer@moi, equipier|partenaire > attaquer:-passif",
        defaults={"attaquant": {}, "bloqueurs": [{}]},
        context=_TEAM + "creature|attaquant|aider|proteger|vanille",
    ),
    Reading(
        "magic/attaquer-plusieurs-adversaires",
        Is(f"limite|limiter {_PLAYERS}=1 attaquer?", answer=contrary),
        about="attaquer",
        facts=_free_for_all,
        context=_COMBAT,
    ),
    Reading(
        "magic/declarer-en-multijoueur",
        Can("rediriger|changer, declarer|attaquer autre|supplementaire|de-nouveau"),
        about="rediriger|changer & attaquer|attaquant & conceder|apres|bloquer,attaquer & bloquer & puis|ensuite|apres",
        unless="sort|effet|capacite|tour-suivant, combat > supplementaire",
        facts=_free_for_all,
        context=_COMBAT + "creature|stats|autre|regarder|comment|bloquer|bloqueur|conceder|apres|cibler|eliminer, ^2",
    ),
    Reading(
        "magic/blocages-en-multijoueur",
        Is("declarer|bloquer simultane"),
        What("comment|quoi|ordre bloquer|bloqueur declarer|venir?, lequel bloquer"),
        about=f"attaquer {_PLAYERS}#, attaquer plusieurs, envoyer sur & sur > {_PLAYERS}",
        unless=f"bloquer@moi, attaquer {_PLAYERS}=1:article & simultane:question",
        facts=_free_for_all,
        context=_COMBAT + f"{_PLAYERS}|creature|stats*, bloqueur|ordre|quel",
    ),
    Reading(
        "magic/tenir-sa-promesse",
        Must("tenir parole|promettre?"),
        about="promettre|parole",
        facts=several_players,
        context=_TABLE
        + "promettre, ~attaquer|contrecarrer|detruire|bloquer|cibler|tuer, commandant|creature|sort|tour|ce-tour|allie",
    ),
    Reading(
        "magic/allie-et-adversaire",
        Is("compter|considerer|rester adversaire"),
        about="allie|promettre",
        facts=_free_for_all,
        context=_TABLE + "effet|sort",
    ),
    Reading(
        "magic/partage-en-troll",
        Is("partager|repartir"),
        Can("preter|donner|passer|utiliser mana*, payer|utiliser|engager mana|terrain* equipier|partenaire"),
        about=_TROLL,
        unless="blessure",
        facts={"ressource": _RESOURCES},
        context=_TEAM + "completer|payer|lancer|sort|marqueur|reserve",
    ),
    Reading(
        "magic/perte-de-vie-en-troll",
        HowMany("perdre|prendre|subir equipe", unit="pv|blessure"),
        about=_TROLL,
        facts=_drain,
        context=_TEAM + "sort|effet|capacite|ephemere|rituel|perdre|infliger|lancer",
        personal=False,
    ),
    Reading(
        "magic/montrer-sa-main-en-troll",
        Can("reveler|regarder main equipier|partenaire"),
        about=_TROLL,
        unless="adversaire|adverse",
        context=_TEAM,
    ),
    Reading(
        "magic/tour-commun-en-troll",
        Can("jouer terrain=1 chaque, piocher chaque"),
        about=_TROLL,
        context=_TEAM + "tour|etape-de-pioche",
    ),
    Reading(
        "magic/continuer-seul-en-troll",
        Can("continuer", opposite="perdre@moi"),
        about=f"{_TROLL} & equipier|partenaire conceder|perdre|mourir|eliminer",
        unless="pv*, perdre/chose, mourir@chose",
        context=_TEAM + "jouer",
    ),
    Reading(
        "magic/perte-de-vie-en-troll",
        HowMany("tomber|finir|passer|retrouver|etre|avoir combien", unit="pv"),
        about=_TROLL,
        unless="gagner, pv|nombre#@moi/nul",
        facts=_team_total,
        context=_TEAM + "sort|effet|capacite|ephemere|rituel|perdre|infliger|lancer",
        personal=False,
    ),
]
