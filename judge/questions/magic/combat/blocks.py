"""Whether a block is legal, and whether one is compulsory."""

from judge.questions.magic.combat.common import BEFORE_BLOCKS, BY_A_SPELL, DECLARED, TALK
from judge.questions.magic.combat.fights import Fights, Side
from judge.questions.magic.combat.mentions import named_after
from judge.questions.magic.context import COLOURS, COMBAT_KEYWORDS, CREATURES, LIFE
from judge.questions.magic.table import players
from judge.questions.shared import Facts, contrary
from judge.reader import ME, UNSAID, Can, HowMany, Is, Kind, Must, Parse, Reading, Thing

_BLOCKS = Can(
    "bloquer, suffire bloquer|arreter, arriver > bloquer, servir|utiliser bloquer, arreter/chose,mettre devant,"
    "mettre bloquer, bloquer avoir? suffire"
)
_CONTEXT = TALK + "combat|declarer|simultane|tous|ce-tour|de-quoi|suffire|en-defense, !capacite, !mot-cle,"
_ARRIVING = (
    "lancer|jouer|creer/creature|jeton, arriver@chose, arriver/chose, champ-de-bataille|a-l-instant|present,"
    "tour|tour-precedent|tour-suivant, ~mal-d-invocation, empecher mal-d-invocation,"
)


def _block(parse: Parse) -> Facts:
    verb = next((term for term in parse.asked.match.terms if term.concept in ("bloquer", "arreter")), parse.head)
    fights = Fights(parse, blocking=verb)
    (_, attacker), *others = fights.attackers
    is_late = parse.find("lancer|jouer|creer|arriver:-passe:-passif & combat|attaquer|attaquant")
    if fights.changed and not parse.take(BEFORE_BLOCKS + "avant > attaquer|combat"):
        parse.refuse()
    if others or (is_late and not parse.find(BEFORE_BLOCKS + DECLARED + "flash & attaquer")):
        parse.refuse()
    if fights.sides.target and "bataille" in fights.sides.target.kinds:
        parse.refuse()
    size = players(parse)
    if parse.find("attaquer > adversaire, sur > adversaire") and fights.sides.defending_player == ME:
        parse.refuse()
    is_a_crowd = parse.find("multijoueur|commander") or size not in (UNSAID, 2)
    if is_a_crowd and parse.find("un > adversaire|joueur >> attaquer") and not parse.find("attaquer/moi, sur > moi"):
        parse.refuse()  # Who is attacked decides.
    if parse.find("bloquer:nom declarer, !bloquer:passif:question:-epithete & engager/bloqueur"):
        parse.refuse()
    if fights.blockers and not parse.find("tous:question"):
        parse.take(f"avec > ={len(fights.blockers)}:defini")
    _note_earlier_attacks(fights)
    for thing, blocker in fights.blockers:
        if attacker.get("vol") and not thing.stats and not thing.qualities:
            blocker |= {"vol": None, "portee": None}  # Nothing at all is said of it.
    if not fights.blockers and parse.take("a-plusieurs"):
        fights.blockers = [(Thing(), {}), (Thing(), {})]
    if not fights.blockers:
        is_evasive = attacker.get("menace") or attacker.get("vol")
        return {"attaquant": attacker} | ({} if is_evasive else {"bloqueurs": [{}]})
    if parse.find("suffire|combien > creature|bloqueur"):
        parse.take("creature|bloqueur")
        return {"attaquant": attacker}
    alone = [match.head for match in parse.find("seul:question, =1:question:-article")]
    if len(fights.blockers) > 1 and any(named_after(word) is not fights.attackers[0][0] for word in alone):
        parse.refuse()
    is_a_pool = all(thing in fights.sides.idle for thing, _ in fights.blockers) and not parse.find("tous, =2:defini")
    return {"attaquant": attacker, "bloqueurs": _best(parse, attacker, fights.blockers, is_a_pool)}


def _best(parse: Parse, attacker: Facts, blockers: Side, is_a_pool: bool) -> list[Facts]:
    """A player who only lists creatures may leave out those that cannot block."""
    offered = [facts for _, facts in blockers]
    if not is_a_pool or len(offered) == 1:
        return offered
    if attacker.get("protection") and any(facts != offered[0] for facts in offered):
        parse.refuse()
    able = [
        facts
        for facts in offered
        if not facts.get("engagee")
        and (not attacker.get("vol") or facts.get("vol", False) is not False or facts.get("portee"))
    ]
    return able if len(able) > bool(attacker.get("menace")) else offered


def _note_earlier_attacks(fights: Fights) -> None:
    attacks = fights.sides.earlier_attacks
    if attacks and len(fights.blockers) != 1:
        fights.parse.refuse()
    for verb in attacks:
        blocker = fights.blockers[0][1]
        blocker.setdefault("engagee", not blocker.get("vigilance"))
        fights.parse.use(verb)
        if fights.parse.find("tour-suivant|tour-precedent"):
            fights.parse.refuse()
        fights.parse.take("survivre, rester, rien degager")


def _needs_evasion(parse: Parse) -> Facts:
    """ "Il faut le vol ou la portée pour la bloquer ?"."""
    asked = [term for term in parse.scene.focus[0].terms if term.kind is Kind.QUALITY and term.index < parse.head.index]
    told = [term for term in parse.scene.terms if term.kind is Kind.QUALITY and term not in asked]
    names = {term.concept for term in asked}
    flies = any(term.concept == "vol" and not term.negated for term in told)
    if not told or not names <= {"vol", "portee"} or any(term.negated for term in asked):
        parse.refuse()
    parse.use(*asked, *(term for term in told if term.concept in ("vol", "portee", "au-sol")))
    if flies and names != {"vol", "portee"}:
        parse.refuse()
    parse.answer_with(contrary)
    return {"attaquant": {"vol": flies}, "bloqueurs": [{"vol": False, "portee": False}]}


def _needs_two(parse: Parse) -> Facts:
    """ "Il faut deux créatures pour la bloquer ?"."""
    parse.answer_with(contrary)
    return {"attaquant": parse.read({"menace": "menace"}), "bloqueurs": [{}]}


def _no_number_asked(parse: Parse) -> Facts:
    focus = parse.scene.focus[0]
    if any(term.is_counted for term in focus.terms) or parse.find("pour >> bloquer"):
        parse.refuse()
    return {}


def _one_for_two(parse: Parse) -> Facts:
    blocker = parse.head.means or parse.head.of
    if blocker is None or blocker.count != 1 or (blocker.is_player and not parse.find("creature|stats=1, seul")):
        parse.refuse()
    if (
        blocker.listed_with
        or any(thing.listed_with is blocker for thing in parse.scene.things)
        or parse.find("avec > =2")
    ):
        parse.refuse()
    if blocker.is_player and len([thing for thing in parse.scene.things if thing.owner == blocker.owner]) != 1:
        parse.refuse()
    return {}


_ANY_CREATURE = _CONTEXT + CREATURES + COLOURS + COMBAT_KEYWORDS + LIFE + "attaquer, ~defenseur, degager,"

READINGS = [
    Reading(
        "magic/blocage",
        _BLOCKS,
        unless="!bloqueur|bloquer:cite, dire:passe !bloqueur|bloquer",
        facts=_block,
        context=_CONTEXT
        + _ARRIVING
        + BEFORE_BLOCKS
        + DECLARED
        + BY_A_SPELL
        + LIFE
        + "tous-les-deux degager, degager:epithete, a-plusieurs|mana|tous-les-deux, attaquer au-sol,"
        "mettre plusieurs, me|se > mettre,avant > declarer > attaquant, carte*, rien engager:passe",
    ),
    Reading(
        "magic/blocage",
        Must("bloquer pour vol|portee"),
        facts=_needs_evasion,
        context=_CONTEXT + CREATURES + "attaquer|ou",
    ),
    Reading(
        "magic/blocage",
        Must("bloquer pour creature|bloqueur=2"),
        about="menace",
        unless="!menace, seulement:question",
        facts=_needs_two,
        context=_CONTEXT + CREATURES + "attaquer|au-moins|minimum",
    ),
    Reading(
        "magic/obligation-de-bloquer",
        Must("bloquer"),
        Can("laisser passer", answer=contrary),
        unless="effet|sort|capacite|dire",
        facts=_no_number_asked,
        context=_ANY_CREATURE + "si-possible:-cite, prendre|subir blessure",
    ),
    Reading(
        "magic/bloquer-deux-attaquants",
        Can(
            "bloquer|arreter > =2:defini, bloquer|arreter > attaquant|creature|stats=2, bloquer tous-les-deux,"
            "bloquer|arreter > plusieurs > attaquant|creature, bloquer|arreter > attaquant|creature|stats=3,"
            "bloquer|arreter > =3:defini"
        ),
        unless="effet|sort|capacite|dire, bloquer:passif",
        facts=_one_for_two,
        context=_ANY_CREATURE + "meme|taille",
    ),
    Reading(
        "magic/bloquer-engage",
        Is("engager bloquer|bloqueur, engager & bloquer", "rester degager & bloquer"),
        unless="engager:epithete, engager/chose@joueur peut, attaquer:question, engager & peut,"
        "bloquer:question:-nom doit",
        context=_CONTEXT + CREATURES + "~vigilance",
    ),
    Reading(
        "magic/bloqueurs-pour-la-menace",
        HowMany("bloquer|arreter pour, bloqueur|creature doit", unit="bloqueur|creature"),
        about="menace",
        unless="maximum, creature|stats|attaquant=2, creature|stats|attaquant=3",
        context=_CONTEXT + "creature|stats|attaquant|attaquer|minimum|au-moins|doit",
    ),
    Reading(
        "magic/plusieurs-bloqueurs",
        Is("", opposite="limite|limiter bloqueur|creature*"),
        about="bloqueur|bloquer* & attaquant|attaquer",
        unless="menace, effet|sort|capacite",
        context=_CONTEXT + "attaquant|bloquer|creature|maximum",
    ),
    Reading(
        "magic/qui-choisit-les-bloqueurs",
        Can("", opposite="choisir@moi >> bloquer|bloqueur*, doit@moi >> bloquer"),
        about="attaquer@moi",
        unless="effet|sort|capacite|repartir|assigner|blessure",
        context=_CONTEXT + CREATURES + "lequel",
    ),
    Reading(
        "magic/planeswalker-bloque",
        Can("bloquer|attaquer@planeswalker"),
        unless="creature@planeswalker, devenir|animer",
        context=_CONTEXT + CREATURES + "planeswalker|attaquer|mettre|devant, loyaute*",
    ),
    Reading(
        "magic/bloquer-pour-une-bataille",
        Can("bloquer"),
        about="protecteur & bataille",
        unless="!protecteur, vol|menace|imblocable, engager, bloquer@moi & adversaire protecteur,"
        "bloquer@lui & je protecteur",
        context=_CONTEXT + CREATURES + "attaquer|lancer|jouer|choisir|controleur|envoyer|dessus|degager|bataille",
    ),
]
