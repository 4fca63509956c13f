"""Who loses, who wins, and when the game is a draw."""

from french.wording import count, lower_first
from judge.engine import LARGEST, Case, Cite, Facts, Impossible, Many, Number, Verdict, YesNo, check
from judge.magic.formats.commander_damage import counts_commander_damage, has_lethal_tally, tallies
from judge.magic.game.defeat import FAILED_DRAW, POISON_UNIT, Mortal, can_lose, has_lethal_poison
from judge.magic.game.variants import TWO_HEADED, InUsualFormat

NO_LIFE = Cite("magic/points-de-vie", ("704.5a",))
LIFE_CHANGE = Cite("magic/points-de-vie", ("119.3", "120.3a", "704.4"))
CONCEDES = Cite("magic/conceder", ("104.3a",))
TOLD_TO_LOSE = Cite("magic/perdre-la-partie", ("104.3e",))
TEAM_LOSES = Cite("magic/troll-a-deux-tetes", ("810.8a", "810.8b"))
ALL_LOSE = Cite("magic/partie-nulle", ("104.4a", "704.3"))
LAST_STANDING = Cite("magic/but-du-jeu", ("104.2a",))
TOLD_TO_WIN = Cite("magic/but-du-jeu", ("104.2b",))
WIN_AND_LOSE = Cite("magic/but-du-jeu", ("104.3f",))
CANNOT_WIN = Cite("magic/regles-d-or", ("101.2",))


class Vitals(Facts):
    life = Number(
        "pv",
        "Points de vie",
        "Combien de points de vie a-t-il, avant les blessures qu'il va subir ?",
        least=-LARGEST,
        unit=("PV", "PV"),
    )
    damage = Number("blessures", "Blessures ou perte de PV à déduire", assume=0)
    gain = Number("pv-gagnes", "Gain de PV en même temps ou pendant la même résolution", assume=0)
    poison = Number("poison", "Marqueurs poison", assume=0, unit=POISON_UNIT)
    failed_draw = YesNo("pioche-impossible", "Il a dû piocher dans une bibliothèque vide", assume=False)
    commanders = tallies(optional=True)
    told_to_lose = YesNo("effet-de-defaite", "Une carte dit qu'il perd", assume=False)
    concedes = YesNo("concede", "Il concède", assume=False)


class Contender(Mortal, Vitals):
    shorthand = "3, poison 9"


def cause_of_loss(player: Contender, game: InUsualFormat, case: Case) -> str | None:
    """Life comes last: it is the only fact that is never assumed, and any other cause makes it idle."""
    if player.concedes:
        case.step("Il concède et perd aussitôt ; aucun effet ne peut l'en empêcher.", CONCEDES)
        return "concession"
    if not can_lose(player, case):
        return None
    if player.told_to_lose:
        case.step("Une carte dit qu'il perd : c'est immédiat.", TOLD_TO_LOSE)
        return "effect"
    if player.failed_draw:
        case.step("Il a dû piocher dans une bibliothèque vide.", FAILED_DRAW)
        return "library"
    if player.poison and has_lethal_poison(player.poison, game, case):
        return "poison"
    if player.commanders and counts_commander_damage(game, case) and has_lethal_tally(player.commanders, case):
        return "commander_damage"
    return "life" if _is_out_of_life(player, case) else None


def _is_out_of_life(player: Vitals, case: Case) -> bool:
    life = player.life - player.damage + player.gain
    if player.damage or player.gain:
        changes = f" - {player.damage}" * bool(player.damage) + f" + {player.gain}" * bool(player.gain)
        case.step(f"Seul compte le total à l'arrivée : {player.life}{changes} = {life}.", LIFE_CHANGE)
    case.step(f"Il est à {count(life, 'point')} de vie ; on perd à 0 ou moins.", NO_LIFE)
    return life <= 0


class Standing(InUsualFormat, Contender):
    pass


@check(
    "magic/perdre-la-partie",
    "Le joueur perd-il la partie ?",
    entry="magic/perdre-la-partie",
    facts=Standing,
    example={"pv": 3, "poison": 9},
)
def player_loses(player: Standing, case: Case) -> Verdict:
    cause = cause_of_loss(player, player, case)
    if cause is None:
        return Verdict(False, "Le joueur ne perd pas la partie.", {"cause": None})
    if player.format == TWO_HEADED:
        case.step("En Troll à deux têtes, toute son équipe perd avec lui.", TEAM_LOSES)
    return Verdict(True, "Le joueur perd la partie.", {"cause": cause})


class Finalists(Facts):
    players = Many(
        "joueurs-en-lice",
        "Joueurs (ou équipes) encore en lice",
        "Où en est chaque joueur encore en lice : points de vie, poison ?",
        item=("joueur", "Joueur"),
        of=Contender,
        most=32,
    )
    together = YesNo(
        "en-meme-temps",
        "Les derniers joueurs tombent en même temps",
        "Les derniers joueurs tombent-ils en même temps (même résolution, mêmes blessures de combat) ?",
    )


class LastMoments(InUsualFormat, Finalists):
    pass


class _About:
    """Notes steps under a player's number."""

    def __init__(self, rank: int, case: Case) -> None:
        self._rank, self._case, self.reading = rank, case, case.reading

    def step(self, text: str, cite: Cite, *more: Cite) -> None:
        self._case.step(f"Joueur {self._rank} : {lower_first(text)}", cite, *more)


NOT_A_DRAW = Verdict(False, "La partie ne finit pas sur une défaite commune : elle n'est pas nulle de ce fait.")


@check(
    "magic/partie-nulle",
    "La partie est-elle nulle ?",
    entry="magic/partie-nulle",
    facts=LastMoments,
    example={"joueurs-en-lice": [{"pv": 0}, {"pv": -3}], "en-meme-temps": True},
)
def is_draw(game: LastMoments, case: Case) -> Verdict:
    if Finalists.together.is_given(game) and not game.together:
        return _one_after_another(case)
    if len(game.players) < 2:
        raise Impossible("Décrivez tous les joueurs encore en lice : il en faut au moins 2.")
    causes = []
    for rank, player in enumerate(game.players, 1):
        causes.append(cause_of_loss(player, game, _About(rank, case)))
        if causes[-1] is None:
            case.step(f"Le joueur {rank} ne perd pas ; il faudrait que tous perdent ensemble.", ALL_LOSE)
            return NOT_A_DRAW
    # An effect or a concession acts at once: a lone player left waiting for state-based actions has already won.
    if sum(cause not in ("effect", "concession") for cause in causes) == 1 or not game.together:
        return _one_after_another(case)
    case.step("Tous perdent en même temps, et on ne départage pas les perdants.", ALL_LOSE)
    return Verdict(True, "La partie est nulle.")


def _one_after_another(case: Case) -> Verdict:
    case.step("Les défaites ne sont pas simultanées : le dernier en lice gagne aussitôt.", ALL_LOSE, LAST_STANDING)
    return NOT_A_DRAW


class Claim(Facts):
    opponents = Number(
        "adversaires-en-lice",
        "Adversaires encore en lice",
        "Combien de ses adversaires sont encore dans la partie ?",
        most=30,
        unit=("adversaire en lice", "adversaires en lice"),
    )
    told_to_win = YesNo("effet-de-victoire", "Une carte dit qu'il gagne", assume=False)
    loses_too = YesNo("perd-en-meme-temps", "Il perd au même instant", assume=False)
    cannot_win = YesNo("ne-peut-pas-gagner", "Un effet l'empêche de gagner", assume=False)


@check(
    "magic/gagner-la-partie",
    "Le joueur gagne-t-il la partie ?",
    entry="magic/but-du-jeu",
    facts=Claim,
    example={"adversaires-en-lice": 0},
)
def player_wins(player: Claim, case: Case) -> Verdict:
    wins, does_not = Verdict(True, "Le joueur gagne la partie."), Verdict(False, "Le joueur ne gagne pas la partie.")
    if player.loses_too:
        case.step("Un joueur qui devrait gagner et perdre au même instant ne gagne pas.", WIN_AND_LOSE)
        return does_not
    if player.told_to_win and not player.cannot_win:
        case.step("Une carte dit qu'il gagne : la partie prend fin aussitôt.", TOLD_TO_WIN)
        return wins
    if not player.opponents:
        case.step(
            "Tous ses adversaires ont quitté la partie : aucun effet ne peut l'empêcher de gagner.", LAST_STANDING
        )
        return wins
    if player.told_to_win:
        case.step("L'effet qui l'empêche de gagner l'emporte sur celui qui le fait gagner.", CANNOT_WIN)
    case.step("Il lui reste au moins un adversaire.", LAST_STANDING)
    return does_not
