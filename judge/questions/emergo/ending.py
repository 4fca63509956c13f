"""Wins and draws."""

from typing import Any

from judge.questions.emergo.common import MEN, reading
from judge.questions.emergo.sides import COLOURS, Sides, determiner, names_a_player
from judge.questions.emergo.situation import Situation, is_partial
from judge.reader import UNSAID, Can, HowMany, Is, Must, Parse, Term, What

_DRAW = "nulle compter|donner|finir|arreter?"
_AROUND = (
    MEN + "prisonnier# > a|contre > #, sous|revenir|dernier|tous|vide|tour|coup|fin|donner|main|autour|sommet"
    "|plusieurs|occupe|coin|voisine, prisonnier*,"
)


class Fortune:
    """What one player has left."""

    def __init__(self, situation: Situation, *, hero: bool) -> None:
        self._situation, self._parse, self._hero = situation, situation.parse, hero
        self.hand, self.has_piece = situation.hand(hero=hero), UNSAID
        self.can_capture, self.can_step = situation.get("capture", hero=hero), situation.get("step", hero=hero)
        self.can_enter = situation.can_enter() if hero else situation.get("enter", hero=False)
        self._read_blockade()
        self._read_pieces()
        if self.has_piece is UNSAID and self.can_step is not UNSAID:
            self.has_piece = True

    @property
    def is_stuck(self) -> bool:
        return self.can_capture is False and self.can_step is False and (self.hand == 0 or self.can_enter is False)

    def _is_mine(self, term: Term, *, piece: bool = False) -> bool:
        sides = self._situation.sides
        return sides.is_hero((sides.whose(term) if piece else None) or sides.actor(term)) == self._hero

    def _read_blockade(self) -> None:
        for match in self._parse.find("bloque"):
            term = match.head
            target = term.next(1, "le", "son", "mon", "tous", "dernier", "seul")
            is_active = term.beside(-1, "cela", "tous") in ("avoir", "venir-de", "je")
            is_piece = term.clause.has("pile", "pion") or term.clause.has("elle")
            if term is self._parse.head or self._is_mine(term) == is_active:
                continue
            self._parse.use(term, *(each for each in term.clause.terms if each.concept == "pile"))
            if is_partial(term) or (is_active and target and target.concept == "un"):
                continue
            self.can_step = False
            if not is_piece and self.can_capture is UNSAID:
                self.can_capture, self.can_enter = False, False

    def _read_pieces(self) -> None:
        parse, sides = self._parse, self._situation.sides
        for match in parse.find("!pile, !pion en-jeu|vide"):
            if match.head not in parse.used and self._is_mine(match.head, piece=True):
                parse.use(*match.terms)
                self.has_piece = False
        for match in parse.find("avoir > pile*, avoir >> pion* > en-jeu|vide, pion^12 > vide"):
            piece = next(term for term in match.terms if term.concept in ("pile", "pion"))
            if not piece.negated and not piece.clause.has("sommet") and self._is_mine(piece, piece=True):
                parse.use(*match.terms)
                self.has_piece = True
        for match in parse.find(
            "tous > pion* & capturer|prisonnier|sous, pion=12 capturer|prisonnier|sous, prisonnier=12"
        ):
            men = next(term for term in match.terms if term.concept in ("pion", "prisonnier"))
            party = sides.whose(men) if men.concept == "pion" else None
            if (
                men.clause is match.terms[-1].clause
                and (sides.is_hero(party) if party else not sides.is_hero(sides.actor(men))) == self._hero
            ):
                parse.use(*match.terms, *(term for term in men.clause.terms if term.concept == "bloque"))
                self.has_piece = False
                if self.hand is UNSAID and not men.clause.has("en-jeu", "poser"):
                    self.hand = 0
        for match in parse.find(
            "capturer:-passif > dernier|seul > pion|pile, dernier|seul > pion|pile >> capturer:passif,"
            "tous > pile capturer"
        ):
            piece = next(term for term in match.terms if term.concept in ("pile", "pion"))
            # A stack may have another of its owner's men under the one taken.
            is_whole = piece.concept == "pion" or piece.word.startswith("piece")
            if is_whole and sides.whose(piece) and self._is_mine(piece, piece=True):
                parse.use(*match.terms)
                self.has_piece = False
        for match in parse.find(
            "tous > pile >> jaune|rouge|moi|mien|adverse|lui, seulement > pile >> jaune|rouge|moi|mien|adverse|lui"
        ):
            holder = match.terms[-1].concept
            holder = {"mien": "moi", "adverse": "lui"}.get(holder, holder)
            is_general = determiner(match.terms[1]) in ("le", "des") and not match.head.clause.has("bloque", "capturer")
            if is_general and sides.is_hero(holder) != self._hero:
                parse.use(*match.terms)
                self.has_piece = False


def _turn_holder(parse: Parse, sides: Sides) -> Any:
    """Whether it is the hero's turn."""
    for match in parse.take("trait, de-jouer, doit > jouer:-question"):
        term = match.terms[-1]
        named = term.next(-1, "a", "etre")
        party = (
            named.concept
            if named and named.concept in ("moi", *COLOURS)
            else "lui"
            if named and named.concept == "adversaire"
            else sides.actor(term, human=True)
        )
        return sides.is_hero(party)
    return UNSAID


def _victory(parse: Parse) -> dict[str, Any]:
    situation = Situation(parse)
    loser, own = Fortune(situation, hero=False), Fortune(situation, hero=True)
    if own.is_stuck or own.has_piece is False or (_turn_holder(parse, situation.sides) is True and loser.is_stuck):
        parse.refuse()
    parse.take("capturer:passe > pion*, capturer:passe > seul|dernier > pile")
    stuck = loser.is_stuck or (loser.can_step is False and None)
    return {
        "piece-adverse-en-jeu": loser.has_piece,
        "pions-adverses-en-main": loser.hand,
        "adversaire-bloque": UNSAID if stuck is False else stuck,
    }


def _plight(parse: Parse) -> dict[str, Any]:
    """A draw is nobody's: it is judged on whichever player is short of moves."""
    situation = Situation(parse)
    players = [Fortune(situation, hero=True), Fortune(situation, hero=False)]
    troubled = [
        each
        for each in players
        if False in (each.can_step, each.has_piece) or (each is players[0] and each.can_enter is False)
    ]
    is_hero = parse.head.concept in ("perdre", "bloque") or troubled != players[1:]
    if (
        len(troubled) > 1
        or (is_hero and troubled == players[1:])
        or not (troubled or situation.has("hand", "step", "detail", "safe-cell") or parse.find("bloque"))
    ):
        parse.refuse()
    player, turn = players[not is_hero], _turn_holder(parse, situation.sides)
    situation.set_aside("detail")
    parse.take("mon|son > pile*, dernier > pile*, autre")
    if player.can_enter is False and player.can_step is UNSAID:
        player.can_step = player.has_piece = True
    if player.can_enter is False and player.hand is UNSAID and player.can_step is not False:
        player.hand = 1
    return {
        "capture-possible": player.can_capture,
        "pions-en-main": player.hand,
        "pose-possible": player.can_enter,
        "deplacement-possible": player.can_step,
        "piece-en-jeu": player.has_piece,
        "son-tour": turn == is_hero if turn is not UNSAID else UNSAID,
    }


def _repetition(parse: Parse) -> dict[str, Any]:
    counts = {
        m.head.rank or m.head.count
        for m in parse.take("fois|apparition#, fois|apparition^")
        if "article" not in m.head.flags or m.head.rank
    }
    counts |= {3 for _ in parse.take("triple")}
    if 3 in counts and counts <= {1, 2, 3} and parse.find("fois=2 avec jaune|rouge|moi|lui"):
        return {"apparitions": 3, "meme-trait": False}
    if (
        len(counts) > 1 or parse.find("consecutif:question") or parse.find("apparaitre|revenir > fois=2")
    ):  # "Revenue deux fois" may make three.
        parse.refuse()
    sides = {term.concept for term in parse.scene.terms if term.concept in COLOURS and names_a_player(term)}
    same = parse.flag("meme > joueur|trait|camp", "different > trait, joueur|trait > different, autre > joueur")
    if len(sides) > 1:
        parse.refuse()
    return {"apparitions": counts.pop() if counts else UNSAID, "meme-trait": same}


_REPEATED = (
    "passer|position|meme|apparaitre|revenir|navette|pile|pion|jaune|rouge|consecutif|deplacer|jouer|tous|capturer"
    "|prise|coup|personne|rien|proposer|tour|apparition|de-jouer, plusieurs > fois, nombre=2:defini,"
)

READINGS = [
    reading("victoire", Is("gagner donner?"), facts=_victory, context=_AROUND),
    reading("defaite", Is("perdre"), unless="perdre >> pion|pile|tour", facts=_plight, context=_AROUND),
    reading(
        "nulle-faute-de-coup",
        Is(_DRAW),
        What("quoi & ~coup|bloque|deplacer|pile|pion, lequel gagner & ~coup|bloque|deplacer|pile|pion"),
        facts=lambda parse: _plight(parse) if parse.head.concept == "nulle" else _ended(parse),
        context=_AROUND + "shadow|poser,",
    ),
    reading(
        "nulle-faute-de-coup",
        Is("arreter|finir partie", opposite="continuer partie", answer=lambda verdict: "result" in verdict.outcome),
        facts=_plight,
        context=_AROUND + "shadow|poser,",
    ),
    reading(
        "nulle-faute-de-coup",
        Is("bloque considerer?", answer=lambda verdict: verdict.outcome.get("result") == "draw"),
        unless="pile|pion:question",
        facts=_plight,
        context=_AROUND,
    ),
    reading(
        "nulle-par-repetition",
        Is(f"{_DRAW}, arreter|finir partie", opposite="continuer partie"),
        Can("proposer nulle"),
        What("quoi"),
        about="position, apparition*",
        facts=_repetition,
        context=_REPEATED,
    ),
    reading(
        "apparitions-pour-la-nulle",
        HowMany("fois|apparition apparaitre|revenir?", unit="fois|apparition"),
        about="nulle",
        unless="!position",
        context="position|meme|apparaitre|revenir|apparition|proposer,",
    ),
    reading(
        "apparitions-consecutives",
        Must("consecutif apparaitre|revenir?"),
        about="position|apparition*",
        context="position|meme|nulle|apparaitre|revenir|apparition, apparition|fois|position=3,",
    ),
    reading(
        "nulle-par-accord",
        Can("accord nulle", given={"adversaire-accepte": True}),
        Is(_DRAW),
        What("accepter|refuser"),
        about="accord|proposer",
        facts={"adversaire-accepte": ("accepter", "refuser")},
        context="nulle|proposer|accord|n-importe-quand|tous|boucle|arreter|jaune|rouge|plus, nombre|joueur=2,"
        "~prisonnier*, prisonnier# > a|contre > #,",
    ),
    reading(
        "limite-de-coups",
        Is("nulle coup*, regle coup#, limite coup"),
        about="coup# & !prise, limite, regle > coup#",
        context="nulle|apres|consecutif|limite, !prise,",
    ),
    reading(
        "departager-aux-prisonniers",
        Is("departager gagner?, compter prisonnier, gagner & plus|plus-grand > prisonnier"),
        about="nulle|bloque",
        context="plus|plus-grand|compter|gagner, prisonnier*, prisonnier# > a|contre > #,",
    ),
    reading(
        "recouvrir-le-plateau", Must("occupe|coiffer tous case|plateau gagner?"), about="gagner", context="pion|pile,"
    ),
    reading(
        "pions-pour-gagner",
        HowMany("pion|prisonnier capturer? gagner?", unit="pion|prisonnier"),
        about="pour > gagner",
        unless="encore, je > avoir",
        context="prisonnier|jaune|rouge|minimum,",
    ),
    reading("reclamer-la-repetition", Must("proposer"), about="apparition*", context="nulle|triple|compter|position,"),
    reading("capture-et-repetition", Is("effacer"), about="prise|capturer & apparition", context="compter|position,"),
]


def _ended(parse: Parse) -> dict[str, Any]:
    facts = _plight(parse)
    if False not in (facts["deplacement-possible"], facts["piece-en-jeu"], facts["pose-possible"]):
        parse.refuse()
    return facts
