"""Counters with rules of their own: +1/+1 against -1/-1, stun, and a Saga's lore."""

from french.wording import count, spans
from judge.engine import Case, Cite, Facts, Number, Verdict, YesNo, check

CANCEL = Cite("magic/marqueurs", ("704.5q", "122.3"))
STUN = Cite("magic/marqueurs", ("122.1d",))
CHAPTERS = Cite("magic/sagas", ("714.2b",))
READ_AHEAD = Cite("magic/sagas", ("702.155a",))
FINAL_CHAPTER = Cite("magic/sagas", ("714.4", "704.5s"))


class Opposites(Facts):
    plus = Number("marqueurs-plus", "Marqueurs +1/+1", "Combien de marqueurs +1/+1 a-t-il reçus ?")
    minus = Number("marqueurs-moins", "Marqueurs -1/-1", "Combien de marqueurs -1/-1 a-t-il reçus ?")


class Stunned(Facts):
    stun = Number(
        "marqueurs",
        "Marqueurs étourdissement",
        "Combien de marqueurs étourdissement le permanent engagé porte-t-il ?",
        unit=("marqueur étourdissement", "marqueurs étourdissement"),
    )


class Saga(Facts):
    lore = Number(
        "marqueurs",
        "Marqueurs de sapience déjà posés",
        "Combien de marqueurs de sapience la saga porte-t-elle déjà ?",
        unit=("marqueur de sapience", "marqueurs de sapience"),
    )
    last = Number(
        "dernier-chapitre", "Dernier chapitre", "Quel est le numéro de son dernier chapitre ?", least=1, most=10
    )


class Advance(Saga):
    added = Number("ajoutes", "Marqueurs ajoutés", "Combien de marqueurs de sapience reçoit-elle d'un coup ?")
    read_ahead = YesNo(
        "lecture-rapide",
        "Arrivée ce tour avec la lecture rapide",
        "A-t-elle la lecture rapide, et est-elle arrivée ce tour-ci ?",
        assume=False,
    )


class Ending(Saga):
    pending = YesNo(
        "chapitre-sur-la-pile",
        "Un chapitre attend de se résoudre",
        "Un de ses chapitres s'est-il déclenché sans avoir encore quitté la pile ?",
    )


@check(
    "magic/marqueurs-opposes",
    "Combien de marqueurs +1/+1 reste-t-il après des marqueurs -1/-1 ?",
    entry="magic/marqueurs",
    facts=Opposites,
    example={"marqueurs-plus": 3, "marqueurs-moins": 1},
)
def counters_left(counters: Opposites, case: Case) -> Verdict:
    pairs = min(counters.plus, counters.minus)
    plus, minus = counters.plus - pairs, counters.minus - pairs
    case.step(f"Les marqueurs +1/+1 et -1/-1 s'annulent par paires : on en retire {pairs} de chaque sorte.", CANCEL)
    text = f"Il reste {count(plus, 'marqueur')} +1/+1 et {count(minus, 'marqueur')} -1/-1."
    return Verdict(plus, text, {"plus_counters": plus, "minus_counters": minus})


@check(
    "magic/etourdissement",
    "Un permanent se dégage-t-il malgré ses marqueurs étourdissement ?",
    entry="magic/marqueurs",
    facts=Stunned,
    example={"marqueurs": 1},
)
def untaps(permanent: Stunned, case: Case) -> Verdict:
    case.step("Tant qu'il en porte, chaque dégagement est remplacé par le retrait d'un de ces marqueurs.", STUN)
    if not permanent.stun:
        return Verdict(True, "Le permanent se dégage normalement.", {"counters": 0})
    left = permanent.stun - 1
    return Verdict(
        False, f"Le permanent reste engagé et perd un marqueur : il lui en reste {left}.", {"counters": left}
    )


@check(
    "magic/chapitres-de-saga",
    "Combien de chapitres de la saga se déclenchent ?",
    entry="magic/sagas",
    facts=Advance,
    example={"marqueurs": 1, "ajoutes": 2, "dernier-chapitre": 3},
)
def chapters_triggered(saga: Advance, case: Case) -> Verdict:
    total = saga.lore + saga.added
    case.step(f"Son compte passe de {saga.lore} à {total} : chaque numéro atteint déclenche son chapitre.", CHAPTERS)
    chapters = list(range(saga.lore + 1, min(total, saga.last) + 1))
    if saga.read_ahead:
        case.step("Avec la lecture rapide, le tour de son arrivée, seul compte le numéro exact.", READ_AHEAD)
        chapters = [chapter for chapter in chapters if chapter == total]
    if len(chapters) > 1:
        text = f"Les chapitres {spans(chapters)} se déclenchent."
    else:
        text = f"Le chapitre {chapters[0]} se déclenche." if chapters else "Aucun chapitre ne se déclenche."
    return Verdict(len(chapters), text, {"chapters": chapters})


@check(
    "magic/fin-de-saga",
    "Faut-il sacrifier la saga maintenant ?",
    entry="magic/sagas",
    facts=Ending,
    example={"marqueurs": 3, "dernier-chapitre": 3, "chapitre-sur-la-pile": True},
)
def saga_ends(saga: Ending, case: Case) -> Verdict:
    if saga.pending:
        case.step("Une saga n'est pas sacrifiée tant qu'un de ses chapitres attend de se résoudre.", FINAL_CHAPTER)
    elif saga.lore < saga.last:
        case.step("Ses marqueurs de sapience n'atteignent pas le numéro de son dernier chapitre.", FINAL_CHAPTER)
    else:
        case.step("Son dernier chapitre est atteint, et aucun n'attend plus sur la pile.", FINAL_CHAPTER)
        return Verdict(True, "Le joueur sacrifie la saga aussitôt, sans que l'on puisse y répondre.")
    return Verdict(False, "La saga reste sur le champ de bataille pour l'instant.")
