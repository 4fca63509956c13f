"""Twenty-one combat damage from one commander."""

from judge.questions.magic.formats.common import ABILITIES, HARM, IN_COMMANDER, LEADERS, MOVING, among, brawl, nearest
from judge.questions.magic.table import seated
from judge.questions.shared import Facts
from judge.reader import ME, THEM, UNSAID, HowMany, Is, Parse, Reading, Term, What

_LETHAL = 21
_STARTING_LIFE = 40
_TIMES = ("coup", "fois", "attaquer")
_TAKING = "prendre|subir|recevoir|atteindre"
_DEALING = "infliger|mettre|envoyer|pinger|engager|toucher|attaquer"
_NOT_COMBAT = f"{ABILITIES}|hors-combat|pinger|effet|se-battre"
_NOT_COMMANDER = "ephemere|rituel|sort|creature|jeton"
_THE_RULE = "blessure* > de > commandant|commander:-article, regle-des-21, =21:defini, ce > regle"


class _Tallies:
    """Each number of the story, added to the commander that dealt it."""

    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self.amounts = [term for term in parse.scene.terms if self._is_an_amount(term)]
        self.commanders: list[Facts] = []
        self.total = self.pending = 0
        self._leaders = [term for term in parse.scene.terms if _names_a_commander(term)]
        self._several = max((term.count or 0 for term in self._leaders if term.is_counted), default=0)
        if not self.amounts or not parse.find("commandant|partenaire*, mon|son|meme > commander"):
            parse.refuse()
        if any(map(_is_hurt, self._leaders)):
            parse.refuse()
        parts = [amount for amount in self.amounts if amount.clause.terms[0].word == "dont"]
        if parts:
            self._split()
        for amount in () if parts else self.amounts:
            self._add(amount)
        self._doubt()
        parse.use(*self.amounts, *(term for term in self._leaders if not term.negated))

    def _is_an_amount(self, term: Term) -> bool:
        if (
            term.concept not in ("blessure", "nombre", "combat", "point")
            or not term.is_counted
            or term in self.parse.used
        ):
            return False
        is_life = term.concept == "nombre" and term.beside(-1) == "a" and term.beside(-1, "a") not in _TIMES
        return (
            not is_life
            and not term.rank
            and not (term.concept == "combat" and term.beside(-1) == "en")
            and "defini" not in term.flags
            and term.beside(-1) != "ce"
        )

    def _span(self, amount: Term) -> list[Term]:
        """From its verb, or the "et" before it, to the next amount; and a remark that follows without a verb."""
        before, after = amount.around(-1), amount.around(1)
        if any(term in self.amounts for term in before):
            stop = next(at for at, term in enumerate(before) if term.concept in ("et", "plus") or term in self.amounts)
            before = before[:stop]
        if any(term in self.amounts for term in after):
            stop = next(at for at, term in enumerate(after) if term.concept in ("et", "plus") or term in self.amounts)
            return [*before, *after[:stop]]
        clauses = self.parse.scene.clauses
        for clause in clauses[clauses.index(amount.clause) + 1 :][:1]:
            is_a_remark = not clause.has_verb and not any(term.is_counted for term in clause.terms)
            after = after + clause.terms if is_a_remark and clause.sentence == amount.clause.sentence else after
        return [*before, *after]

    def _add(self, amount: Term) -> None:
        span, dealt = self._span(amount), (amount.count or 0) * self._times(amount)
        is_a_sum = amount.clause.has("donc", "ca") or amount.beside(-1) == "etre" or among(span, "total")
        if self.commanders and is_a_sum:
            if dealt != self.total:
                self.parse.refuse()
            return
        if among(span, "pv|gagner|soigner|prevenir|bloquer") and nearest(amount, -1) in (
            "gagner",
            "soigner",
            "prevenir",
        ):
            self.parse.refuse()
        each = self._several if among(span, "chaque") else 1
        self.total += dealt * each
        self.pending += dealt * each * _is_happening(amount)
        if among(span, _NOT_COMMANDER):
            if any(map(_names_a_commander, span)) and amount is not self.amounts[0] and not among(span, "autre"):
                self.parse.refuse()
            if not any(map(_names_a_commander, span)) or among(span, "autre"):
                self.parse.use(*among(span, f"{_NOT_COMMANDER}|autre"))
                return
        more = amount.next(1) if amount.beside(1) == "autre" else None  # "Il m'en inflige 6 autres."
        is_another = (
            among([term for term in span if term is not more], "autre|rang|celui")
            or self._several
            or self._changes_victim(amount)
        )
        self.parse.use(*among(span, f"{_NOT_COMBAT}|autre|rang|combat"))
        for _ in range(each or self.parse.refuse()):
            if is_another or not self.commanders:
                self.commanders.append({"combat": 0})
            self._count(self.commanders[-1], dealt, self._is_combat(amount, span))

    def _split(self) -> None:
        """ "23 blessures, dont 15 en combat"."""
        if len(self.amounts) != 2 or self._several:
            self.parse.refuse()
        whole, part = self.amounts
        span, self.total = self._span(part), whole.count or 0
        if among(span, _NOT_COMBAT):
            combat = self.total - (part.count or 0)
        elif among([part, *span], "combat") and not among(self._span(whole), "combat"):
            combat = part.count or 0
        else:
            self.parse.refuse()
        self.parse.use(*among(span, _NOT_COMBAT))
        self.commanders.append({"combat": combat, "hors-combat": self.total - combat})

    def _count(self, tally: Facts, dealt: int, is_combat: bool | None) -> None:
        if is_combat is False:
            tally["hors-combat"] = tally.get("hors-combat", 0) + dealt
        elif is_combat and tally["combat"] is not None:
            tally["combat"] += dealt
        elif (tally["combat"] or 0) < _LETHAL:
            tally["combat"] = None

    def _times(self, amount: Term) -> int:
        """ "Trois coups de 7", "3 fois 7", "7 blessures trois fois"."""
        before, after = amount.next(-1, "de", "a", "pour"), amount.next(1, "de", "en", "a", "combat")
        for times, concepts in ((before, _TIMES), (after, ("fois",))):
            if times and times.is_counted and times.concept in concepts and times.beside(-1) != "en" and times.count:
                self.parse.use(times)
                return times.count
        return 1

    def _changes_victim(self, amount: Term) -> bool:
        after = among(amount.around(1)[:5], "adversaire|joueur")
        return bool(after) and after[0].beside(-1, "un", "mon", "le") == "a"

    def _is_combat(self, amount: Term, span: list[Term]) -> bool | None:
        fights = among([amount, *span], "combat|attaquer|coup")
        if among(span, _NOT_COMBAT) or any(term.negated for term in fights):
            return False if all(term.negated for term in fights) else self.parse.refuse()
        sentence = [term for term in self.parse.scene.terms if term.clause.sentence == amount.clause.sentence]
        is_by_name = amount.beside(1) == "de" and amount.beside(1, "de") in LEADERS
        return True if is_by_name or among(sentence, "combat|attaquer") else None

    def _doubt(self) -> None:
        """One number may be only the last blow, or the sum of several commanders' blows."""
        first, *others = self.amounts
        leaders, tally = self._leaders, self.commanders[0] if self.commanders else self.parse.refuse()
        if self._several and len(self.commanders) != self._several:
            self.parse.refuse()
        is_one = any("pluriel" not in term.flags and term.beside(-1) != "de" for term in leaders)
        if len(self.commanders) == 1 and not is_one and not self.parse.find("meme") and self.total >= _LETHAL:
            tally["combat"] = None
        named = {term.of for term in leaders if term.concept == "commandant" and term.beside(-1) not in ("de", "meme")}
        if len(named) > len(self.commanders):
            self.parse.refuse()
        span = self._span(first)
        adds = among(span, "encore|supplementaire|de-nouveau|venir-de") or (_is_happening(first) and not others)
        if adds and (among(span, "encore") or not among(span, "total|atteindre|chaque")):
            tally["combat"] = tally["combat"] if (tally["combat"] or 0) >= _LETHAL else None


def _names_a_commander(term: Term) -> bool:
    if term.concept == "commander":
        return term.beside(-1) in ("mon", "son", "meme")
    return term.concept in LEADERS


def _is_hurt(commander: Term) -> bool:
    """It takes the damage, rather than deals it."""
    verb = commander.next(1, "avoir", "deja", "venir-de", "stats", "se")
    takes = verb is not None and verb.concept in _TAKING.split("|") and "epithete" not in verb.flags
    return takes or commander.beside(-1, "mon", "son", "le", "un") in ("a", "sur")


def _is_happening(amount: Term) -> bool:
    verbs = [term for term in amount.around(-1) if term.is_action and term.is_verb]
    return bool(verbs) and "passe" not in verbs[0].flags


def _victim(parse: Parse, tallies: _Tallies) -> str | None:
    """Blows in both directions are not read."""
    found = set()
    for clause in {amount.clause for amount in tallies.amounts}:
        takes = among(clause.terms, _TAKING) or not among(clause.terms, f"{_DEALING.replace('|toucher', '')}|faire|lui")
        if clause.has("me") or (clause.has("je") and takes):
            found.add(ME)
        elif clause.has("je", "lui", "adversaire", "joueur") or (clause.has("il") and takes):
            found.add(THEM)
    if len(found) > 1:
        parse.refuse()
    return found.pop() if found else None


def _unblocked(parse: Parse, lives: list[int]) -> Facts:
    """ "Son général 7/7 m'a touché trois fois sans bloqueur"."""
    sizes, times = parse.take("stats@commandant"), parse.take("fois|attaquer#")
    if len(sizes) != 1 or len(times) > 1 or len(set(lives)) != 1 or not parse.take("!bloquer|bloqueur"):
        parse.refuse()
    blows = (times[0].number or 0 if times else 1) * (2 if parse.take("double-initiative") else 1)
    dealt, is_whole = sizes[0].head.stats[0] * blows, bool(parse.take("!toucher|infliger:jamais") or times)
    parse.take(f"vanille|vol|pietinement, {_THE_RULE}")
    is_mine = parse.head.of is parse.scene.players[ME] or parse.head.to is parse.scene.players[ME]
    is_reversed = is_mine and sizes[0].head.who == ME
    if is_reversed or parse.asked.ask.form == "outcome" or (dealt < _LETHAL and lives[0] <= dealt and not times):
        parse.refuse()
    return {"commandants": [{"combat": dealt if is_whole or dealt >= _LETHAL else None}]}


def _defeat(parse: Parse) -> Facts:
    life = parse.take("pv#:-signe, etre|tomber > a > #, tomber > a > pv#")
    parse.take("avoir > des|encore > pv" if parse.find("blessure#") else "")
    if parse.find("stats") and not parse.find("blessure#"):
        return _unblocked(parse, [match.number or 0 for match in life])
    tallies = _Tallies(parse)
    victim, head = _victim(parse, tallies), parse.head
    loser = head.to if head.concept in ("eliminer", "tuer") else head.of
    if loser and loser.is_player and victim and loser.owner != victim and parse.asked.ask.form != "outcome":
        parse.refuse()
    if loser and not loser.is_player and head.concept in ("mourir", "survivre") and victim != THEM:
        parse.refuse()
    totals = [match for match in life if match.counted and nearest(match.counted, -1) not in ("gagner", "soigner")]
    if len({match.counted for match in totals}) > 1 or any(match.number is None for match in totals):
        parse.refuse()
    facts: Facts = {"commandants": tallies.commanders}
    if parse.take("copie >> commandant, jeton > copie") and len(tallies.commanders) == len(tallies.amounts) == 1:
        tallies.commanders[0]["copie"] = True
    elif parse.find("copie"):
        parse.refuse()
    names_the_rule = any("question" in match.head.flags for match in parse.take(_THE_RULE))
    if totals and victim and totals[0].counted and totals[0].counted.who == ME != victim:
        parse.refuse()
    left = totals[0].number or 0 if totals else _STARTING_LIFE
    is_lethal = any((tally["combat"] or 0) >= _LETHAL for tally in tallies.commanders) and not parse.find("brawl")
    is_only_life_before = bool(totals) and any(
        term.is_auxiliary and term.word.endswith(("ais", "ait")) for term in totals[0].head.clause.terms
    )
    if (
        not names_the_rule
        and not is_lethal
        and left <= (tallies.pending if totals and not is_only_life_before else tallies.total)
    ):
        parse.refuse()  # The loss of life may be what ends the game.
    return facts


def _one_tally(parse: Parse) -> Facts:
    parse.take("pv#")
    tallies = _Tallies(parse)
    _victim(parse, tallies)
    if len(tallies.commanders) != 1:
        parse.refuse()
    dealt = tallies.commanders[0]["combat"]
    lives = [match.number or 0 for match in parse.find("pv#")]
    if not any("question" in match.head.flags for match in parse.take(_THE_RULE)) and min(
        lives, default=_LETHAL
    ) < _LETHAL - (dealt or 0):
        parse.refuse()
    return {"combat": dealt}


def _so_far(parse: Parse) -> Facts:
    facts = _one_tally(parse)
    if facts["combat"] is None:
        parse.refuse()
    parse.answer_with(lambda _: int(facts["combat"]))
    return facts


def _format(parse: Parse) -> Facts:
    seated(parse)
    return {} if (named := brawl(parse)) is UNSAID else {"format": named}


BLOWS = (
    IN_COMMANDER + f"{_TAKING}|{_DEALING}|blessure|combat|meme|different|supplementaire|coup|fois|debut|plus|joueur,"
)
BLOWS += (
    "tour*, ce-tour|tour-suivant|tour-precedent|apres|avant|restant|plusieurs|prochain|cumuler|simultane|marqueur"
    "|compte, !bloquer,"
)
BLOWS += "en > attaquer|fois|coup|combat*,"
RECASTING = f"{HARM}|{MOVING}|lancer|jouer|blink|blinker|zone-de-commandement|cimetiere|exil|champ-de-bataille,"
_STORY = (
    BLOWS
    + RECASTING
    + "gagner > pv*, voler|controler|soigner|soin|deck|lien-de-vie|partenariat, en-trop|comment*:inconnu,"
)
_LOSING = (
    "perdre|mourir|eliminer|tuer|sauter, me > sortir, finir pour, toucher|atteindre > =21:defini,"
    "suffire perdre|eliminer|tuer"
)

READINGS = [
    Reading(
        "magic/blessures-de-commandant",
        Is(
            _LOSING,
            opposite="survivre, etre champ-de-bataille, etre encore > dans > partie, rester > dans > partie,"
            "continuer jouer",
        ),
        What("quoi"),
        unless="tuer/commandant:question, quoi devenir, combien, perdre:question > pv*",
        facts=(_format, _defeat),
        context=_STORY,
        personal=False,
    ),
    Reading(
        "magic/blessures-de-commandant-restantes",
        HowMany(
            "manquer, doit encore infliger|mettre?, encore pour|avant >> perdre|eliminer|tuer|mourir,"
            "doit supplementaire",
            unit="blessure",
        ),
        facts=(_format, _one_tally),
        context=_STORY + "perdre|eliminer|minimum|sortir",
    ),
    Reading(
        "magic/blessures-de-commandant-restantes",
        HowMany(
            "combien > blessure > commandant compter?, combien compter blessure > commandant,"
            "combien blessure > commandant, combien marqueur|compte",
            unit="blessure",
        ),
        unless="doit|manquer|encore|peut|prendre|subir|infliger:question",
        facts=(_format, _so_far),
        context=BLOWS + "gagner > pv*, soigner",
    ),
]
