"""The cost, the X and the zone that a question gives to a card."""

from typing import Any

from judge.questions.magic.game.families import STORY
from judge.reader import UNSAID, Parse, Term

COLOURS = ("blanc", "bleu", "noir", "rouge", "vert")
LETTERS = dict(zip((*COLOURS, "incolore"), "WUBRGC", strict=True))
LANDS = ("plaine", "ile", "marais", "montagne", "foret", "lande")

CARDS = "carte|sort|creature|ephemere|rituel|artefact|enchantement|planeswalker|permanent|aura|equipement|removal"
CARD = (
    f"{CARDS}|contresort|vehicule|saga|stats|wrath, legendaire|vol|pietinement|celerite,couter|afficher|valoir|de-base,"
)
CASTING = STORY + CARD + "lancer|jouer|declarer|choisir|duel|construit|limite|commander|multijoueur,"
ANY_COLOUR = "blanc|bleu|noir|rouge|vert|incolore|multicolore|couleur|colore,"
REDUCING = "reduire|reduction|baisser"
# How a spell was paid for, which changes neither its mana value nor its colours.
PAYMENT = (
    f"payer|engager|utiliser|tous, {'|'.join(LANDS)}|terrain|mana|pv*, blanc|bleu|noir|rouge|vert#, "
    "hybride|phyrexian|generique|convocation|gratuit, payer > nombre*, payer >> survivre,"
)


def written(term: Term) -> str:
    return term.word.upper()


def symbols(term: Term) -> list[str]:
    """What each symbol holds: 2, W and U/P for "{2}{W}{U/P}"."""
    text = written(term)
    if "{" in text:
        return text[1:-1].split("}{")
    digits = "".join(filter(str.isdigit, text))
    return [*([digits] if digits else []), *(letter for letter in text if letter.isalpha())]


def costs(parse: Parse) -> list[Term]:
    return [term for term in parse.scene.terms if term.concept == "symboles" and term not in parse.used]


def with_count(term: Term) -> str:
    """ "Deux symboles {2/G}" is {2/G}{2/G}."""
    before = term.next(-1, "hybride", "phyrexian")
    times = before.count if before and before.concept == "symbole" and len(symbols(term)) == 1 else None
    return written(term) * (term.count or times or 1)


def _spelt(parse: Parse) -> Any:
    generic = parse.find("nombre# > rond|generique, mana|symbole# > generique")
    if len(generic) != 1:
        return UNSAID
    parse.use(*generic[0].terms)
    text = f"{{{generic[0].number}}}"
    for colour, letter in LETTERS.items():
        for match in parse.take(f"symbole|mana# > {colour}, {colour}#") if colour != "incolore" else ():
            text += f"{{{letter}}}" * (match.number or 0)
    has_more = any(term.concept in LETTERS and term not in parse.used for term in parse.scene.terms)
    return parse.refuse() if has_more or parse.find("payer") else text


def cost(parse: Parse) -> Any:
    """The only cost named, or the one spelt out: "2 génériques et un bleu"."""
    found = costs(parse)
    if len({term.word for term in found}) > 1 or any(term.negated for term in found):
        parse.refuse()
    if not found:
        return _spelt(parse)
    before = found[0].next(-1, "hybride", "phyrexian")
    parse.use(*found, before if before and before.concept == "symbole" else None)
    return with_count(found[0])


def chosen_x(parse: Parse) -> Any:
    found = parse.take("x#, x > egal|valoir > nombre#, nombre# > pour > x")
    if len({match.number for match in found}) > 1:
        parse.refuse()
    parse.take("x")
    return (None if found[0].is_unknown else found[0].number) if found else UNSAID


def zone(parse: Parse) -> Any:
    """A zone that the card is cast from is not where it is."""
    zones = {"pile": "pile", "champ-de-bataille": "champ-de-bataille", "main": "main", "cimetiere": "cimetiere"}
    zones |= {"bibliotheque": "bibliotheque", "deck": "bibliotheque", "exil": "exil"}
    found = [match.head for match in parse.take("|".join(zones))]
    found = [term for term in found if not (term.clause.has("lancer") and term.beside(-1, "mon", "le") == "depuis")]
    found += [match.head for match in parse.take("exiler:passif")] if not found else []
    zones["exiler"] = "exil"
    named = {zones[term.concept] for term in [each for each in found if "question" in each.flags] or found}
    if len(named) > 1:
        parse.refuse()
    if named:
        parse.take("resoudre:passif, arriver, mourir|defausser:passe" if named != {"pile"} else "")
        return named.pop()
    return (
        "pile" if parse.find("lancer:-passe:-passif") and not parse.find("maintenant|apres|vouloir|avant") else UNSAID
    )
