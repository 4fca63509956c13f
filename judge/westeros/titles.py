"""The Gardien du Nord and the Victimes du Nord."""

from french.wording import count, listing
from judge.engine import Case, Choice, Cite, Facts, Impossible, Many, Number, Verdict, YesNo, check, statement
from judge.westeros.bases import interpreted
from judge.westeros.campaign import NO_WARDEN, contenders, leaders
from judge.westeros.markers import WINTER_MARKERS, Marshalling
from judge.westeros.victory import CONCESSION

WARDEN = Cite("westeros/gardien-du-nord")
VICTIM = Cite("westeros/victime-du-nord")

PRICE_OF_SHEDDING = 5

BECOMES_WARDEN = Verdict(True, "Le joueur est Gardien du Nord à l'issue du tournoi.")
NOT_WARDEN = Verdict(False, "Le joueur n'est pas Gardien du Nord à l'issue du tournoi.")
NOT_VICTIM = Verdict(False, "Le joueur n'est pas Victime du Nord.")


class Entrant(Facts):
    shorthand = "7, rang 2"
    winter = Number(
        "hiver",
        "Marqueurs Hiver sur le tournoi",
        "Combien de marqueurs Hiver le joueur avait-il à la fin de ses parties, en les additionnant toutes ?",
        unit=WINTER_MARKERS,
    )
    rank = Number("rang", "Rang au classement", "Quel est son rang au classement du tournoi ?", least=1, seldom=True)


class Standings(Facts):
    entrants = Many(
        "joueurs",
        "Joueurs",
        "Combien de marqueurs Hiver chaque joueur totalise-t-il sur le tournoi ?",
        item=("joueur", "Joueur"),
        of=Entrant,
        most=64,
    )
    has_holder = YesNo(
        "gardien-sortant", "Un Gardien est en titre", "Un joueur était-il Gardien pendant ce tournoi ?", seldom=True
    )


@check(
    "westeros/gardien-du-nord",
    "Qui devient Gardien du Nord ?",
    entry=WARDEN.entry,
    facts=Standings,
    example={"joueurs": [{"hiver": 7, "rang": 2}, {"hiver": 7, "rang": 1}, {"hiver": 3}]},
)
def new_warden(standings: Standings, case: Case) -> Verdict:
    entrants = dict(enumerate(standings.entrants, 1))
    if len(entrants) < 2:
        raise Impossible("Il faut comparer les marqueurs Hiver d'au moins 2 joueurs.")
    winter = {number: entrant.winter for number, entrant in entrants.items()}
    case.step(f"Le titre va au plus haut total de marqueurs Hiver, ici {max(winter.values())}.", WARDEN)
    if len(tied := leaders(winter)) > 1:
        case.step(f"Les joueurs {listing(map(str, tied))} sont à égalité : le classement les départage.", WARDEN)
    first, *others = contenders(winter, lambda number: entrants[number].rank)
    if not others:
        return Verdict(None, f"Le joueur {first} devient Gardien du Nord.", {"awarded": True, "warden": first})
    if _holder_stays(standings.has_holder, case):
        return Verdict(None, "Le Gardien sortant conserve son titre.", {"awarded": False})
    return Verdict(None, "Le prochain tournoi se joue sans Gardien du Nord.", {"awarded": False})


def _holder_stays(has_holder: bool, case: Case) -> bool:
    case.step("Le classement ne rompt pas l'égalité : le titre n'est pas décerné.", WARDEN)
    return has_holder and case.reading(NO_WARDEN) == "titre-conserve"


class Vacancy(Facts):
    is_awarded = YesNo("decerne", "Le titre est décerné", "Le titre est-il décerné à un autre joueur ?")


@check(
    "westeros/gardien-sortant",
    "Le Gardien sortant garde-t-il son titre quand d'autres joueurs finissent en tête ?",
    entry=WARDEN.entry,
    facts=Vacancy,
    example={"decerne": True},
)
def outgoing_warden(title: Vacancy, case: Case) -> Verdict:
    if title.is_awarded:
        case.step("Le titre est remis en jeu à chaque tournoi.", WARDEN)
        return Verdict(False, "Le Gardien sortant cède son titre.")
    if _holder_stays(True, case):
        return Verdict(True, "Le Gardien sortant conserve son titre.")
    return Verdict(False, "Le prochain tournoi se joue sans Gardien du Nord.")


class Candidate(Facts):
    winter = Entrant.winter
    rival_winter = Number(
        "hiver-du-rival",
        "Marqueurs Hiver du meilleur rival",
        "Quel est le plus haut total de marqueurs Hiver parmi les autres joueurs du tournoi ?",
    )
    ranking = Choice(
        "classement",
        "Classement face à ce rival",
        "Au classement, où est-il par rapport au mieux classé de ceux qui ont ce total ?",
        choices={"devant": "devant", "ex-aequo": "ex æquo", "derriere": "derrière"},
        seldom=True,
    )
    is_holder = YesNo("gardien", "Il est le Gardien sortant", "Était-il Gardien pendant ce tournoi ?", seldom=True)


@check(
    "westeros/devenir-gardien",
    "Le joueur obtient-il le titre de Gardien du Nord ?",
    entry=WARDEN.entry,
    facts=Candidate,
    example={"hiver": 7, "hiver-du-rival": 7, "classement": "devant"},
)
def becomes_warden(player: Candidate, case: Case) -> Verdict:
    own, rival = player.winter, player.rival_winter
    case.step(f"Le titre va au plus haut total de marqueurs Hiver : le joueur en a {own}, son rival {rival}.", WARDEN)
    if own != rival:
        return BECOMES_WARDEN if own > rival else NOT_WARDEN
    if player.ranking == "ex-aequo":
        return BECOMES_WARDEN if _holder_stays(player.is_holder, case) else NOT_WARDEN
    case.step("À égalité, le mieux classé du tournoi l'emporte.", WARDEN)
    return BECOMES_WARDEN if player.ranking == "devant" else NOT_WARDEN


class Return(Facts):
    present = YesNo("present", "Il joue le tournoi suivant", "Le Gardien participe-t-il au tournoi suivant ?")
    same_house = YesNo("meme-maison", "Il garde sa Maison", "Y joue-t-il la même Maison ?")


@check(
    "westeros/rester-gardien",
    "Le Gardien du Nord garde-t-il son titre au tournoi suivant ?",
    entry=WARDEN.entry,
    facts=Return,
    example={"present": True, "meme-maison": False},
)
def stays_warden(warden: Return, case: Case) -> Verdict:
    case.step("Le Gardien perd son titre s'il manque le tournoi suivant ou s'il y change de Maison.", WARDEN)
    if warden.present and warden.same_house:
        return Verdict(True, "Le joueur reste Gardien du Nord pour ce tournoi.")
    return Verdict(False, "Le joueur perd son titre de Gardien du Nord.")


class Redirection(Facts):
    used = YesNo("deja-redirige", "Il a déjà redirigé une attaque", "L'a-t-il déjà fait dans cette partie ?")
    to_himself = YesNo("vers-lui", "Il la redirige vers lui-même", assume=True)


@check(
    "westeros/rediriger-l-attaque",
    "Le Gardien du Nord peut-il rediriger l'attaque du Cœur ?",
    entry=WARDEN.entry,
    facts=Redirection,
    example={"deja-redirige": False},
)
def may_redirect(warden: Redirection, case: Case) -> Verdict:
    case.step("Le Gardien peut rediriger une attaque du Cœur une fois par partie, et seulement vers lui.", WARDEN)
    if warden.to_himself and not warden.used:
        return Verdict(True, "Le Gardien peut attirer sur lui cette attaque du Cœur.")
    return Verdict(False, "Le Gardien ne peut pas rediriger cette attaque du Cœur.")


class Record(Facts):
    defeats = Number(
        "defaites",
        "Parties perdues face au Cœur",
        "Combien de parties le joueur a-t-il perdues face au Cœur lors du tournoi en question ?",
        unit=("partie perdue face au Cœur", "parties perdues face au Cœur"),
    )
    served = YesNo("tournoi-joue-depuis", "Il a joué un autre tournoi depuis, sans perdre face au Cœur", assume=False)
    shed = YesNo("titre-rachete", "Il a racheté ce titre pour 5 marqueurs Hiver", assume=False)
    conceded = YesNo("par-concession", "Il n'a perdu qu'en concédant", assume=False)
    same_house = YesNo("meme-maison", "Il garde sa Maison", assume=True)


@check(
    "westeros/victime-du-nord",
    "Le joueur est-il Victime du Nord quand il rejoue ?",
    entry=VICTIM.entry,
    facts=Record,
    example={"defaites": 1, "meme-maison": False},
)
def is_victim(player: Record, case: Case) -> Verdict:
    if player.served:
        case.step("Le titre ne dure qu'un tournoi : le premier que le joueur dispute après sa défaite.", VICTIM)
        return NOT_VICTIM
    if player.shed:
        case.step("Une Victime qui sacrifie 5 marqueurs Hiver perd son titre pour le reste du tournoi.", VICTIM)
        return NOT_VICTIM
    if not player.defeats:
        case.step("Seule une partie perdue face au Cœur donne ce titre.", VICTIM)
        return NOT_VICTIM
    if player.conceded:
        case.step("Une partie concédée est une partie perdue face au Cœur.", interpreted(CONCESSION))
    case.step("Une défaite face au Cœur donne le titre pour le prochain tournoi joué, même après une absence.", VICTIM)
    if not player.same_house:
        case.step("Changer de Maison n'y change rien.", VICTIM)
    return Verdict(True, "Le joueur est Victime du Nord pour tout le tournoi où il rejoue.")


@check(
    "westeros/racheter-le-titre-de-victime",
    "La Victime du Nord peut-elle se défaire de son titre ?",
    entry=VICTIM.entry,
    facts=Marshalling,
    example={"hiver": 5},
)
def may_shed(victim: Marshalling, case: Case) -> Verdict:
    case.step("Se défaire du titre coûte 5 marqueurs Hiver, et ne se fait qu'en phase de recrutement.", VICTIM)
    if not victim.in_marshalling:
        return Verdict(False, "Le joueur ne peut pas se défaire de son titre hors du recrutement.")
    if (lacking := PRICE_OF_SHEDDING - victim.winter) > 0:
        return Verdict(False, f"Le joueur reste Victime du Nord : il lui manque {count(lacking, *WINTER_MARKERS)}.")
    return Verdict(True, "Le joueur peut sacrifier 5 marqueurs Hiver et perdre son titre jusqu'à la fin du tournoi.")


STATEMENTS = [
    statement(
        "westeros/gardien-et-victime",
        "Peut-on être à la fois Gardien et Victime du Nord ?",
        True,
        "Un joueur peut porter les deux titres ; leurs effets sur l'or de mise en place s'annulent.",
        "Les deux titres s'obtiennent séparément, et aucun n'exclut l'autre.",
        VICTIM,
    ),
    statement(
        "westeros/plusieurs-victimes",
        "Peut-il y avoir plusieurs Victimes du Nord ?",
        True,
        "Plusieurs joueurs peuvent être Victimes du Nord en même temps.",
        "Le titre va à chaque joueur qui a perdu une partie face au Cœur.",
        VICTIM,
    ),
    statement(
        "westeros/hiver-de-depart-et-titre",
        "Les 2 marqueurs de départ du Gardien comptent-ils pour le prochain titre ?",
        True,
        "Les marqueurs de départ du Gardien comptent, s'il les a encore à la fin de la partie.",
        "On relève tous les marqueurs Hiver de sa Maison et de ses personnages, d'où qu'ils viennent.",
        WARDEN,
    ),
    statement(
        "westeros/prix-du-titre-de-victime",
        "Combien de marqueurs Hiver faut-il sacrifier pour ne plus être Victime du Nord ?",
        PRICE_OF_SHEDDING,
        "Il faut sacrifier 5 marqueurs Hiver, pendant un recrutement.",
        "Le joueur n'est alors plus Victime pour le reste du tournoi.",
        VICTIM,
    ),
    statement(
        "westeros/victime-et-maison",
        "Reste-t-on Victime du Nord en changeant de Maison ou en manquant un tournoi ?",
        True,
        "On reste Victime du Nord après un changement de Maison ou une absence.",
        "Le titre couvre le prochain tournoi que l'on joue, quel qu'il soit.",
        VICTIM,
    ),
    statement(
        "westeros/effets-de-la-victime",
        "La Victime du Nord a-t-elle un malus à chaque partie ?",
        True,
        "La Victime a 1 or de moins à chaque mise en place,"
        " et compte 1 pouvoir de plus quand le Cœur choisit sa cible.",
        "Cela dure tout son tournoi, sauf si elle sacrifie 5 marqueurs Hiver.",
        VICTIM,
    ),
    statement(
        "westeros/effets-du-gardien",
        "Le Gardien du Nord a-t-il un avantage à chaque partie ?",
        True,
        "Le Gardien a 1 or de plus à la mise en place et commence avec 2 marqueurs Hiver.",
        "Une fois par partie, il peut aussi rediriger sur lui l'attaque du Cœur.",
        WARDEN,
    ),
    statement(
        "westeros/redirections-par-partie",
        "Combien de fois par partie le Gardien du Nord peut-il rediriger l'attaque du Cœur ?",
        1,
        "Le Gardien peut rediriger 1 attaque du Cœur par partie.",
        "Il ne peut la rediriger que sur lui-même.",
        WARDEN,
    ),
    statement(
        "westeros/titres-et-recrutement",
        "Les titres changent-ils l'or du recrutement ?",
        False,
        "Les titres ne changent pas l'or du recrutement.",
        "Le +1 du Gardien et le -1 de la Victime ne valent qu'à la mise en place.",
        Cite("westeros/mise-en-place"),
    ),
]
