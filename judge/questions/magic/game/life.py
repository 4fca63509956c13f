"""Losing to damage or poison, draws, and what is left of a life total."""

from typing import Any

from judge.questions.magic.context import TIMES
from judge.questions.magic.game import ledger
from judge.questions.magic.game.families import CAUSES, LOSING, STAYING, STORY, TABLE
from judge.questions.magic.game.ledger import BOTH, OTHER, Account
from judge.questions.magic.table import FORMAT, players, seated
from judge.questions.shared import Facts
from judge.reader import ME, THEM, UNSAID, Can, HowMany, Is, Kind, Parse, Reading, What

_HARM = (
    STORY
    + CAUSES
    + TABLE
    + "ce-tour|tour|meme|simultane|apres|negatif|depart|combat|attaquer|equipe|equipier,finir:passif,equiper:nom,"
    "pile, coup, tous > resoudre, fois > tous, cumuler,blessure|pv|infliger|subir,!bloquer|bloqueur, !repondre,"
    "rien repondre|empecher|prevenir|proteger?, ~vanille,"
)
_GAME = {"format": FORMAT}


def loser(parse: Parse) -> str:
    """The player of whom it is asked whether they lose."""
    head, clause = parse.head, parse.head.clause
    following = head.next(1, "le", "mon", "son", "un", "des", "du", "de", "tous", "en")
    has_object = following and following.kind in (Kind.NOUN, Kind.THING) and following.concept != "partie"
    if has_object and head.concept in ("perdre", "tuer", "gagner") and head.beside(1) != "en":
        parse.refuse()
    if clause.has("on", "ils") and not clause.has("me", "lui", "moi"):
        return parse.player
    for term in clause.terms:
        if term.concept in ("me", "cela") or (term.concept in ("moi", "lui") and term is not clause.terms[0]):
            return term.who if term.of and term.of.is_player and term.who else THEM
        if term.concept == "adversaire" and term.beside(-1, "le", "mon") in ("pour", "tuer", "eliminer", "perdre"):
            return THEM
    if clause.subject and clause.subject.is_player:
        wins = head.concept in ("tuer", "eliminer") and "passif" not in head.flags
        return OTHER[parse.player] if wins else parse.player
    if clause.subject and not clause.has("il", "elle") and head.concept in ("mourir", "survivre", "rester"):
        parse.refuse()
    return _only_player(parse)


def _only_player(parse: Parse) -> str:
    named = {ME, THEM}.intersection(entry.who for entry in ledger.entries(parse))
    if len(named) > 1:
        parse.refuse()
    return named.pop() if named else parse.player


def _unblocked(parse: Parse, who: str) -> Any:
    """The damage of the plain creatures that get through."""
    attackers = [thing for thing in parse.scene.things if thing.kinds and thing.kinds <= {"creature", "stats"}]
    if not attackers or not parse.find("!bloquer|bloqueur") or any(thing.owner == who for thing in attackers):
        return 0
    parse.take("passer, laisser")
    parse.use(*(mention for thing in attackers for mention in thing.mentions))
    powers = [thing.stats.stats[0] * thing.count if thing.stats and thing.count else None for thing in attackers]
    return None if None in powers else sum(filter(None, powers))


def _check_the_order(parse: Parse, life: Account) -> None:
    """Life gained too late saves nobody."""
    changes = life.changes
    if not life.moved(1) or parse.take("meme > sort|effet|capacite, simultane"):
        return
    if response := parse.take("repondre, en-reponse"):
        changes = sorted(changes, key=lambda entry: entry.term.index < response[0].head.index)
    if (total := life.start) is None:
        return
    for change in changes:
        if total <= 0:
            parse.refuse()
        total += change.sign * (change.amount or 0)


def _life(parse: Parse, who: str) -> Facts:
    life = ledger.account(parse, who, "pv")
    _check_the_order(parse, life)
    ledger.use(parse, life)
    lost = life.moved(-1)
    if lost == 0 and not any(entry.sign for entry in life.entries):
        lost = _unblocked(parse, who)
        if lost == 0 and parse.find("infliger|subir, prendre blessure") and (life.start or 0) > 0:
            lost = None
    for entry in life.changes:
        if entry.verb and entry.verb.concept in ("infliger", "mettre") and entry.verb.of and entry.verb.of.count == 1:
            parse.use(*entry.verb.of.mentions)
    facts = {"blessures": lost, "pv-gagnes": life.moved(1)}
    facts = {name: value for name, value in facts.items() if value != 0}
    return facts if life.start is None else {"pv": life.start, **facts}


def _poison(parse: Parse, who: str) -> Facts:
    poison = ledger.account(parse, who, "poison")
    ledger.use(parse, poison)
    if not poison.entries:
        return {}
    added = poison.moved(1)
    parse.take("autre > poison#, poison# > autre" if len(poison.entries) > 1 else "")
    is_all = all(map(_is_a_total, poison.changes)) or (added or 0) >= 15
    if poison.start is None and (is_all or ((added or 0) >= 10 and not parse.find("troll-a-deux-tetes"))):
        return {"poison": None if parse.find("supplementaire") and (added or 0) < 10 else added}
    return {"poison": poison.end}


def _vitals(parse: Parse, who: str) -> Facts:
    return _life(parse, who) | _poison(parse, who)


def _spare(parse: Parse, who: str) -> None:
    """A player who plainly stays in the game changes nothing for the other."""
    life = ledger.account(parse, who, "pv")
    if (life.end or 0) > 0:
        ledger.use(parse, life)


def _exceptions(parse: Parse, who: str) -> Facts:
    facts = {}
    for match in parse.find("!peut perdre:-question partie?, empecher > perdre:-question partie?"):
        if ledger.concerned(match.head, None) in (who, None) and not match.head.clause.has("pv"):
            parse.use(*match.terms)
            parse.take("controler, champ-de-bataille")
            facts["ne-peut-pas-perdre"] = True
    for match in parse.find("conceder:-question"):
        if match.head.who == who:
            parse.use(match.head)
            facts["concede"] = True
    return facts


def _standing(parse: Parse) -> Facts:
    players(parse)
    who = loser(parse) if parse.asked.ask.form == "whether" else _only_player(parse)
    facts = _vitals(parse, who) | _exceptions(parse, who)
    if not facts or (parse.asked.ask.form == "outcome" and _is_uneventful(facts)):
        parse.refuse()
    if parse.find("tout-le-monde|tous-les-deux") and parse.asked.ask.form == "outcome":
        parse.refuse()
    if parse.find("partie:question continuer|finir & un > adversaire|joueur") and players(parse) != 2:
        parse.refuse()  # At a larger table the game goes on without them.
    _spare(parse, OTHER[who])
    if parse.find("planeswalker") and facts.get("blessures"):
        parse.refuse()
    return facts


def _is_uneventful(facts: Facts) -> bool:
    return facts.get("pv", 0) > 0 and not facts.keys() & {"blessures", "poison"}


def _with_life(parse: Parse) -> Facts:
    facts = _standing(parse)
    return facts if set(facts) != {"poison"} else parse.refuse()


def _poison_alone(parse: Parse) -> Facts:
    facts = _standing(parse)
    return facts if set(facts) == {"poison"} else parse.refuse()


def _beaten(parse: Parse) -> Facts:
    """ "Il tombe à 0, j'ai gagné ?" asks whether the only opponent loses."""
    if players(parse) not in (2, UNSAID) or parse.find("multijoueur|commander|tout-le-monde|tous-les-deux|on"):
        parse.refuse()
    winner = loser(parse)
    _spare(parse, winner)
    return _vitals(parse, OTHER[winner]) or parse.refuse()


def _finalists(parse: Parse) -> Facts:
    count, both = players(parse), [_vitals(parse, who) for who in (ME, THEM)]
    everyone = any(entry.who == BOTH and not entry.sign for entry in ledger.entries(parse))
    dying = parse.take("mourir|perdre|eliminer tous-les-deux|tout-le-monde|tous")
    if dying and not any(both):
        both, everyone = [{"pv": 0}, {"pv": 0}], True
    elif dying or not any(both):
        parse.refuse()
    all_named = everyone or parse.find("adversaire#")
    if any(thing.qualities for thing in parse.scene.things):
        parse.refuse()
    if (count not in (2, UNSAID) or parse.find("multijoueur")) and not all_named:
        parse.refuse()
    if count not in (2, UNSAID) and parse.find("tous-les-deux"):
        parse.refuse()
    causes = [thing for thing in parse.scene.things if thing.kinds & {"sort", "rituel", "ephemere", "effet"}]
    is_one_event = (len(causes) == 1 or everyone) and not parse.find("puis|ensuite|apres|avant")
    together = {"en-meme-temps": True} if parse.take("simultane") or is_one_event else {}
    return {"joueurs-en-lice": both, **together}


def _all_fall(parse: Parse) -> Facts:
    """Nobody wins, whoever is asked about."""
    facts = _finalists(parse)
    for each in facts["joueurs-en-lice"]:
        life = each.get("pv", 1) - (each.get("blessures") or 0) + (each.get("pv-gagnes") or 0)
        if (each.get("poison") or 0) < 10 and ("pv" not in each or life > 0):
            parse.refuse()
    return facts if "en-meme-temps" in facts else parse.refuse()


def _remaining(parse: Parse) -> Facts:
    players(parse)
    who = loser(parse) if parse.head.concept != "combien" else parse.player
    bled = parse.take("payer >> symbole|nombre# > phyrexian pv")
    if bled:
        parse.take(
            "symboles, pour|avec > terrain|ile|foret|marais|montagne|plaine,"
            "engager > terrain|ile|foret|marais|montagne|plaine"
        )
    facts = _life(parse, who)
    if len(bled) == 1 and bled[0].number and not facts.keys() - {"pv"}:
        facts["blessures"] = 2 * bled[0].number
    elif bled:
        parse.refuse()
    return facts if facts.keys() - {"pv"} else parse.refuse()


def _price(parse: Parse) -> Facts:
    price = parse.take("payer:question > pv#") or parse.take("payer|couter > pv#")
    phyrexian = parse.take("mana|symbole* > phyrexian") if parse.take("payer >> pv|survivre") else []
    life = ledger.account(parse, parse.player, "pv")
    amounts = {match.number for match in price} | {2 * (match.head.count or 1) for match in phyrexian}
    if len(amounts) != 1 or len(price) > 1 or life.changes or parse.find("symboles"):
        parse.refuse()
    ledger.use(parse, life)
    return {"pv-a-payer": amounts.pop()} | ({} if life.start is None else {"pv": life.start})


def _set_total(parse: Parse) -> Facts:
    """Whether a total that an effect sets is a gain, or a loss."""
    new = parse.take("pv > devenir > nombre#")
    life, sign = ledger.account(parse, parse.player, "pv"), 1 if parse.head.concept == "gagner" else -1
    if len(new) != 1 or life.changes or life.start is None:
        parse.refuse()
    ledger.use(parse, life)
    parse.answer_with(lambda verdict: sign * verdict.outcome["change"] > 0)
    return {"pv": life.start, "nouveau-total": new[0].number}


def _poisoned(parse: Parse) -> Facts:
    players(parse)
    facts = _poison(parse, _only_player(parse))
    return facts if facts and parse.find("encore:question, manquer, supplementaire:question") else parse.refuse()


def _is_a_total(change: ledger.Entry) -> bool:
    """« J'ai pris 7 marqueurs » sums up the game, but not « je viens d'en prendre 3 »."""
    verb = change.verb
    is_latest = verb is not None and (verb.clause.has("venir-de", "de-nouveau") or verb.word.startswith("repri"))
    return verb is not None and "passe" in verb.flags and not is_latest


_FALLS = (
    _HARM + "trigger=2, fin > resoudre, tous|tous-les-deux|tout-le-monde, tomber|passer|mettre, sort=1, finir partie,"
)
_OUTCOME = "quoi"

READINGS = [
    Reading(
        "magic/perdre-la-partie",
        Is(LOSING, STAYING),
        What(_OUTCOME),
        facts=(_GAME, _with_life),
        context=_HARM + "!passer > par > nombre=0, ~blessure > commandant & !prendre|subir, !blessure commandant,"
        "!prendre|subir, !carte main, ni, !permanent,",
    ),
    Reading("magic/perdre-la-partie", Is("gagner"), facts=(_GAME, _beaten), context=_HARM),
    Reading(
        "magic/defaite-par-poison",
        Is(LOSING + ", suffire perdre|eliminer|tuer|mourir", STAYING),
        What(_OUTCOME),
        facts=(_GAME, _poison_alone),
        context=_HARM + TIMES,
    ),
    Reading(
        "magic/partie-nulle",
        Is("partie-nulle|egal finir|donner?, personne ~gagner, personne >> ~gagner"),
        facts=(_GAME, _finalists),
        context=_FALLS + "tuer,",
    ),
    Reading(
        "magic/partie-nulle",
        What(_OUTCOME + ", gagner lequel, perdre lequel, mourir, finir comment"),
        facts=(_GAME, _all_fall),
        context=_FALLS,
    ),
    Reading(
        "magic/partie-nulle",
        Is("", "gagner@joueur, gagner:nom, gagner celui"),
        facts=(_GAME, _all_fall),
        context=_FALLS + "moins|plus|bas|actif|celui,",
    ),
    Reading(
        "magic/points-de-vie-restants",
        HowMany("etre|avoir|rester|tomber|finir|retrouver|passer|monter|arriver", unit="pv"),
        facts=_remaining,
        unless="poison, depart:question, blessure:question",
        context=_HARM + "total|fin,",
    ),
    Reading(
        "magic/payer-des-points-de-vie",
        Can("payer|activer|lancer|utiliser"),
        facts=_price,
        context=STORY
        + CAUSES
        + TABLE
        + "couter|cout-supplementaire|terrain|biland|dernier|tous|negatif|passer|verso|pv,"
        "mourir|tuer|perdre:-question, !mana,",
    ),
    Reading(
        "magic/fixer-les-points-de-vie",
        Is("gagner|perdre > pv compter|considerer?"),
        facts=_set_total,
        context=STORY + CAUSES,
    ),
    Reading(
        "magic/poison-restant",
        HowMany("combien perdre|mourir|eliminer|tuer? mettre|donner|infliger|manquer?, combien mettre|donner|infliger"),
        HowMany("combien perdre|mourir|eliminer|tuer? mettre|donner|infliger|manquer?", unit="poison"),
        facts=(_GAME, _poisoned),
        context=STORY + TABLE + "minimum|supplementaire|poison, perdre|mourir|eliminer|tuer, pv*,",
    ),
    Reading(
        "magic/seuil-de-poison",
        HowMany(
            "perdre|mourir|eliminer|tuer|sortir, seuil|limite passer|monter|rester?, poison|combien", unit="poison"
        ),
        about="poison:question & perdre|mourir|eliminer|tuer|sortir|seuil|letal",
        unless="poison#:-question, encore:question pv",
        facts=(_GAME, seated),
        context=STORY + TABLE + "minimum|equipe|depart|en-double|atteindre|jusqu-a|total|cumuler, pv*:-question,",
    ),
    Reading(
        "magic/retirer-du-poison",
        Is(
            "partir|disparaitre|effacer|enlever|soigner poison, perdre > poison", "rester|garder|durer|persister poison"
        ),
        about="fin tour, gagner pv*, tour-suivant, nettoyage, entre tour, temps",
        context=STORY + TABLE + TIMES + "poison*, blessure|creature,",
    ),
    Reading(
        "magic/poison-et-points-de-vie",
        Is("perdre|enlever|infliger|baisser|reduire|couter pv|blessure"),
        about="empoisonner, poison",
        unless="infection|toxique|creature|stats",
        context=STORY + TABLE + TIMES + "poison*,",
    ),
    Reading(
        "magic/depasser-ses-points-de-vie",
        Can("depasser pv*, monter dessus pv*, avoir plus pv*, monter plus pv*"),
        Is("", "maximum pv, plafond pv"),
        unless="depasser > adversaire|joueur",
        context=STORY + TABLE + "depart, gagner pv*?, nombre*:question,",
    ),
]
