"""Whether a creature may or must attack, what it may attack, and whether it taps."""

from judge.questions.magic.combat.arrival import arrival, is_a_creature, is_tapped, keywords, the_permanent
from judge.questions.magic.combat.common import DECLARED, TALK
from judge.questions.magic.combat.sickness import ABOUT_A_NEWCOMER
from judge.questions.magic.context import COLOURS, COMBAT_KEYWORDS, CREATURES
from judge.questions.magic.creatures import is_creature
from judge.questions.magic.table import players
from judge.questions.shared import Facts
from judge.reader import ME, THEM, UNSAID, Can, Is, Must, Parse, Reading, Term, Thing, What

_KEYWORDS = ("celerite", "defenseur", "vigilance")
_SENDING = ("envoyer", "envoie", "lancer", "lance")  # "L'envoyer à l'attaque."
_DOWNED = "perdre|enlever defenseur"


def _attacker(parse: Parse) -> Facts:
    things, head = the_permanent(parse), parse.head
    is_its_object = head.concept == "attaquer" and head.to in things and head.to is not head.means
    is_its_object &= head.word not in _SENDING and not head.word.startswith("declar")
    if is_its_object or parse.find("vehicule") or any(thing.listed_with for thing in things):
        parse.refuse()
    if head.concept == "engager" and (not head.word.startswith("tap") or parse.find("mana|capacite|symbole-t")):
        parse.refuse()  # Only "taper" may mean to attack.
    facts = arrival(parse, things) | keywords(parse, *_KEYWORDS)
    if parse.take(_DOWNED):
        facts["defenseur"] = False
    if is_a_creature(parse, things) is False:
        facts["creature"] = False
    if (tapped := is_tapped(parse)) is not UNSAID:
        facts["engagee"] = tapped
    if facts.get("vigilance"):
        parse.take("!engager, attaquer:-question > pour?, pour > attaquer")
    if "arrivee" not in facts and not things and not any(facts.values()):
        parse.refuse()
    return facts


def _compelled(parse: Parse) -> Facts:
    if parse.find("pour >> attaquer, payer"):
        parse.refuse()
    required = bool(parse.take("attaquer si-possible"))
    if not required and parse.find("effet|sort|capacite|dire|si-possible"):
        parse.refuse()
    if not required:
        parse.take(f"{CREATURES} tous|degager, nombre*:defini, attaquer|envoyer, ~vigilance|celerite")
    return (_attacker(parse) if required else {}) | {"si-possible": required}


def _target(head: Term) -> Thing | None:
    if head.concept == "attaquer":
        return head.to if head.word not in _SENDING and not head.word.startswith("declar") else None
    after = next((term for term in head.around(1) if term.concept == "sur"), None)
    named = after and next((term for term in after.around(1) if term.of and term in term.of.mentions), None)
    return named.of if named else None


def _aim(parse: Parse) -> Facts:
    head = parse.asked.match.terms[parse.head.concept == "choisir"]
    target, attacker = _target(head), head.of.owner if head.of else None
    if target is None or target is head.means or target is head.of:
        return parse.refuse()
    players(parse)
    parse.use(*target.mentions, *(each for each in target.qualities if each.concept in _NO_SHELTER))
    if target.kinds == {"bataille"}:
        return {"objectif": "bataille"} | _protector(parse, target, attacker or ME)
    if target.kinds == {"planeswalker"}:
        parse.take("parade > nombre|symboles*, loyaute*")
        return {"objectif": "planeswalker", "son-planeswalker": attacker is not None and target.owner == attacker}
    if target.is_player:
        parse.take("defense-talismanique|linceul, enchantement|planeswalker|controler|ignorer")
        is_another = target.owner != attacker and parse.find("defense-talismanique|linceul|planeswalker")
        return {"objectif": "adversaire"} if is_another else parse.refuse()
    is_anothers = target.owner != attacker or attacker is None
    if not is_creature(target) or not is_anothers or head.beside(1) == "avec" or head.beside(1, "cela") == "avec":
        parse.refuse()
    if target.mentions[0].index < head.index and not (target.owner and attacker):
        parse.refuse()
    parse.use(*(match.head for match in parse.find("engager|degager:passif") if match.head.to is target))
    parse.take("choisir|precis")
    return {"objectif": "creature"}


_NO_SHELTER = ("defense-talismanique", "linceul", "parade", "indestructible")


def _protector(parse: Parse, battle: Thing, attacker: str) -> Facts:
    """A Siege is protected by an opponent of the player who cast it."""
    if parse.take("je >> !protecteur"):
        parse.take("!controleur")
        return {"protecteur": False} if attacker == ME else parse.refuse()
    for match in parse.take("protecteur, proteger"):
        terms = match.head.clause.terms
        named = [term.of.owner for term in terms if term.concept in ("moi", "je", "adversaire", "lui") and term.of]
        guard = match.head.who if match.head.concept == "proteger" else named[0] if named else None
        parse.take("lancer|jouer|controler|choisir")
        if match.head.clause.terms[0].concept == "que":  # "Un autre joueur que moi."
            guard = THEM if guard == ME else None
        if guard is None and match.head.beside(-1) == "le" and "question" in match.head.flags:
            guard = attacker  # "Le protecteur peut-il l'attaquer ?"
        return {"protecteur": guard == attacker} if guard else parse.refuse()
    casters = {match.head.who for match in parse.take("lancer|jouer/bataille")} or {battle.owner}
    if casters == {attacker}:
        return {"protecteur": False}
    return {"protecteur": True} if None not in casters and parse.take("duel") else {}


def _vigilance(parse: Parse) -> Facts:
    has_it = parse.flag("vigilance")
    if has_it is True and parse.take("donner|gagner vigilance"):
        is_late = parse.take(DECLARED + "apres >> attaquer, attaquer:passe")
        parse.take("engager:-question, engager:passif")
        return {"vigilance": "ensuite"} if is_late else parse.refuse()
    if has_it is UNSAID:
        return {"vigilance": "non"} if parse.find("vanille") else {}
    return {"vigilance": "oui" if has_it else None if has_it is None else "non"}


READINGS = [
    Reading(
        "magic/attaquer",
        Can("attaquer, envoyer attaquer, declarer|servir|utiliser attaquer, permettre attaquer"),
        Can("engager@creature/nul:-passif & arriver|lancer|jouer|mal-d-invocation|celerite"),
        facts=_attacker,
        context=ABOUT_A_NEWCOMER + "combat|declarer|mana|cimetiere, declarer > attaquant, passer|arriver > combat",
    ),
    Reading(
        "magic/obligation-d-attaquer",
        Must("attaquer, envoyer attaquer?"),
        unless="planeswalker|bataille, attaquer/joueur|chose",
        facts=_compelled,
        context=ABOUT_A_NEWCOMER + "combat|declarer|capacite|tour",
    ),
    Reading(
        "magic/objectif-d-attaque",
        Can("attaquer, envoyer|aller|engager sur, choisir >> envoyer sur, choisir >> attaquer"),
        facts=_aim,
        context=TALK + CREATURES + "a-la-place|cibler|choisir|combat|declarer|champ-de-bataille|degager|gener",
    ),
    Reading(
        "magic/vigilance",
        Is(
            "engager & attaquer, engager & declarer attaquant",
            "rester degager & attaquer, degager & attaquer & donner|gagner",
        ),
        unless="peut:question, bloquer, sort|effet|capacite|cibler, engager:epithete",
        facts=_vigilance,
        context=TALK + CREATURES + COLOURS + COMBAT_KEYWORDS + "declarer|combat, apres > attaquer",
    ),
    Reading(
        "magic/combat-sans-attaquant",
        Is("phase|declarer bloqueur|blessure avoir-lieu?", "sauter phase"),
        What("quoi"),
        about="!attaquant, personne attaquer, !attaquer",
        context=TALK + "phase|combat|declarer|ce-tour|bloqueur|blessure",
    ),
    Reading(
        "magic/arriver-attaquante",
        Is("declencher"),
        What("quoi"),
        about="mettre|arriver|creer champ-de-bataille? & attaquant:-question & quand|fois >> attaquer",
        context=TALK + CREATURES + "jeton|effet|capacite|trigger|engager|vous|controler|attaquer|fois",
    ),
    Reading(
        "magic/declarer-en-multijoueur",
        Can("ajouter|declarer attaquant|creature"),
        about="bloquer|bloqueur:-question, apres > declarer > attaquant",
        unless="effet|sort|flash|lancer, bloquer|bloqueur:question",
        context=TALK + CREATURES + "regarder|apres|declarer|combat|autre|supplementaire|attaquer",
    ),
]
