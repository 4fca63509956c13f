"""Which cards can be a commander, alone or in a pair, and what stays one."""

from judge.engine import Case, Choice, Cite, Facts, Verdict, YesNo, check, statement
from judge.magic.table import FORMAT_SPELLINGS, FORMATS

ELIGIBLE = Cite("magic/commandant", ("903.3",))
SAYS_SO = Cite("magic/commandant", ("903.3a",))
BRAWL_WALKER = Cite("magic/brawl", ("903.12c",))
PARTNER = Cite("magic/partenariat", ("702.124h",))
SAME_TEXT = Cite("magic/partenariat", ("702.124i",))
PARTNER_WITH = Cite("magic/partenariat", ("702.124j",))
BACKGROUND = Cite("magic/partenariat", ("702.124k",))
DOCTOR = Cite("magic/partenariat", ("702.124m",))
NO_MIXING = Cite("magic/partenariat", ("702.124a", "702.124f"))
TWO_AT_MOST = Cite("magic/partenariat", ("702.124g",))


class Candidate(Facts):
    type = Choice(
        "type",
        "Type de la carte",
        "Quel est le type de la carte, au recto et hors du champ de bataille ?",
        choices={
            "creature": "créature",
            "vehicule": "véhicule",
            "vaisseau": "vaisseau spatial",
            "planeswalker": "planeswalker",
            "passe": "enchantement de type passé",
            "autre": "autre",
        },
        spellings={"vaisseau": "spacecraft", "passe": "background", "autre": "ephemere rituel"},
    )
    legendary = YesNo("legendaire", "Carte légendaire", "La carte est-elle légendaire ?")
    says_so = YesNo("texte-l-autorise", "Son texte l'autorise à être commandant", assume=False)
    has_power = YesNo(
        "force-imprimee", "Force et endurance imprimées", "A-t-elle une force et une endurance imprimées ?", seldom=True
    )
    chosen = YesNo(
        "avec-choisir-un-passe",
        "L'autre commandant a « Choisissez un passé »",
        "L'autre commandant a-t-il « Choisissez un passé » ?",
        seldom=True,
    )
    format = Choice(
        "format",
        "Format",
        choices={name: FORMATS[name] for name in ("commander", "brawl")},
        spellings=FORMAT_SPELLINGS,
        assume="commander",
    )


@check(
    "magic/peut-etre-commandant",
    "Cette carte peut-elle être un commandant ?",
    entry="magic/commandant",
    facts=Candidate,
    example={"type": "vehicule", "legendaire": True},
)
def can_be_commander(card: Candidate, case: Case) -> Verdict:
    if card.says_so:
        case.step("Son texte l'y autorise.", SAYS_SO)
    elif not (_type_fits(card, case) and _is_legendary(card, case)):
        return Verdict(False, "Cette carte ne peut pas être un commandant.")
    return Verdict(True, "Cette carte peut être un commandant, si elle n'est pas bannie.")


def _type_fits(card: Candidate, case: Case) -> bool:
    if card.type == "planeswalker":
        case.step("Sans mention dans son texte, un planeswalker ne convient qu'en Brawl.", ELIGIBLE, BRAWL_WALKER)
        return card.format == "brawl"
    if card.type == "passe":
        case.step("Un passé n'est commandant qu'aux côtés d'une carte qui a « Choisissez un passé ».", BACKGROUND)
        return card.chosen
    case.step("Il faut une créature, un véhicule, ou un vaisseau spatial qui a une force et une endurance.", ELIGIBLE)
    return card.has_power if card.type == "vaisseau" else card.type != "autre"


def _is_legendary(card: Candidate, case: Case) -> bool:
    case.step(
        "La carte doit être légendaire" + (", et elle l'est." if card.legendary else " : elle ne l'est pas."), ELIGIBLE
    )
    return card.legendary


PAIRINGS = {
    "aucune": "aucune capacité de partenariat",
    "partenariat": "partenariat",
    "partenariat-avec": "partenariat avec [nom]",
    "partenariat-a-mention": "partenariat suivi d'une mention",
    "choisir-un-passe": "Choisissez un passé",
    "passe": "un enchantement de type passé",
    "compagnon-du-docteur": "compagnon du Docteur",
    "docteur": "un Seigneur du Temps et Docteur, sans autre type de créature",
}
PAIRING_SPELLINGS = {
    "partenariat": "partner partenaire",
    "partenariat-avec": "partner-with",
    "partenariat-a-mention": "friends-forever",
    "choisir-un-passe": "choose-a-background",
    "passe": "background",
}


class Pair(Facts):
    first = Choice(
        "premier",
        "Première carte légendaire",
        "Quelle capacité de partenariat la première carte a-t-elle ?",
        choices=PAIRINGS,
        spellings=PAIRING_SPELLINGS,
    )
    second = Choice(
        "second",
        "Seconde carte légendaire",
        "Quelle capacité de partenariat la seconde carte a-t-elle ?",
        choices=PAIRINGS,
        spellings=PAIRING_SPELLINGS,
    )
    named = YesNo("se-nomment", "Chacune nomme l'autre", "Chaque carte nomme-t-elle l'autre ?", seldom=True)
    same_text = YesNo("meme-mention", "Même mention", "Les deux cartes portent-elles la même mention ?", seldom=True)


@check(
    "magic/deux-commandants",
    "Ces deux cartes peuvent-elles être commandants ensemble ?",
    entry="magic/partenariat",
    facts=Pair,
    example={"premier": "partenariat", "second": "partenariat-avec"},
)
def can_pair(pair: Pair, case: Case) -> Verdict:
    if _go_together(pair, case):
        return Verdict(True, "Ces deux cartes peuvent être ensemble les commandants du deck.")
    return Verdict(False, "Ces deux cartes ne peuvent pas être ensemble les commandants du deck.")


def _go_together(pair: Pair, case: Case) -> bool:
    kinds = {pair.first, pair.second}
    if kinds == {"partenariat"}:
        case.step("Chacune des deux cartes a le partenariat.", PARTNER)
        return True
    if kinds == {"partenariat-avec"}:
        case.step("« Partenariat avec » ne vaut qu'entre deux cartes qui se nomment l'une l'autre.", PARTNER_WITH)
        return pair.named
    if kinds == {"partenariat-a-mention"}:
        case.step("Un partenariat à mention ne vaut qu'entre deux cartes qui portent la même.", SAME_TEXT)
        return pair.same_text
    if kinds == {"choisir-un-passe", "passe"}:
        case.step("« Choisissez un passé » admet un passé légendaire comme second commandant.", BACKGROUND)
        return True
    if kinds == {"compagnon-du-docteur", "docteur"}:
        case.step("Un compagnon du Docteur admet un Docteur comme second commandant.", DOCTOR)
        return True
    case.step("Aucune variante du partenariat ne réunit ces deux cartes, et on ne mêle pas deux variantes.", NO_MIXING)
    return False


class Altered(Facts):
    state = Choice(
        "situation",
        "Situation",
        "De quoi s'agit-il ?",
        choices={
            "copie": "un jeton ou une autre carte qui copie le commandant",
            "devenu-copie": "le commandant, devenu la copie d'autre chose",
            "sans-capacites": "le commandant, privé de ses capacités ou de ses types",
            "face-cachee": "le commandant, face cachée",
            "vole": "le commandant, contrôlé par un autre joueur",
            "autre-zone": "le commandant, hors du champ de bataille",
        },
    )


@check(
    "magic/reste-un-commandant",
    "Un commandant copié, modifié ou volé compte-t-il comme un commandant ?",
    entry="magic/commandant",
    facts=Altered,
    example={"situation": "face-cachee"},
)
def is_commander(card: Altered, case: Case) -> Verdict:
    case.step("Le statut de commandant est attaché à la carte elle-même : il ne se perd ni ne se copie.", ELIGIBLE)
    if card.state == "copie":
        return Verdict(False, "La copie d'un commandant n'est pas un commandant.")
    return Verdict(True, "La carte reste le commandant de son propriétaire.")


STATEMENTS = [
    statement(
        "magic/trois-commandants",
        "Peut-on avoir plus de deux commandants ?",
        False,
        "Un deck n'a jamais plus de 2 commandants.",
        "Les capacités de partenariat ne se cumulent pas, même sur une carte qui en a plusieurs.",
        TWO_AT_MOST,
    ),
]
