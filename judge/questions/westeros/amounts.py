"""Say what bare numbers count ("Créatures à 3", "lui 5"), and where markers lie."""

from judge.questions.westeros.senses import CHARACTERS, retype
from judge.questions.westeros.sides import SIDES, named, preposition, side
from judge.reader import Kind, Term
from judge.reader.scene import Scene

_SHARED = ("force", "pouvoirs", "hiver", "prise", "marqueur")  # What one player's number may echo from another's.
_FILLERS = ("le", "un", "seulement", "deja", "encore", "aussi", "donc", "total", "ne")
_STATES = ("incliner", "redresser", "debout", "marquee", "repousse", "marqueur", "d-entre", "sans")


def settle(scene: Scene) -> None:
    for term in scene.terms:
        if term.concept == "nombre" and _counts_players(term, scene):
            retype(term, "joueur", Kind.NOUN)
            term.flags.add("effectif")
        elif term.concept == "joueur" and term.is_counted:
            term.flags.add("effectif")
    for term in scene.terms:
        if term.concept == "marqueur":
            term.concept = _marker(term, scene)
        if (term.concept == "nombre" and "signe" not in term.flags) or term.concept == "aucun":
            _name(term, scene)
        if term.concept in ("force", "cout"):
            _attach(term, scene)
    for term in scene.terms:
        if term.concept in ("hiver", "pouvoirs", "rien", "nombre"):
            term.flags |= _place(term, scene)


def _counts_players(number: Term, scene: Scene) -> bool:
    before = [term.concept for term in number.around(-1) if term.concept not in ("ne", "seulement", "que")]
    if "defini" in number.flags and before[1:2] == ["on"]:
        return True
    if before[:2] == ["le", "tous"] and number.clause.has("gagner"):
        return False
    if before[:2] in (["de", "table"], ["a", "table"], ["a", "partie"], ["etre", "on"], ["le", "tous"]):
        return True
    if before[:2] in (["on", "a"], ["lui", "a"]) and scene.said(number).isalpha():
        return True
    in_letters = scene.said(number).isalpha() and not number.clause.has("percee", "pile", "creature", "prise")
    return before[:1] == ["a"] and (len(before) == 1 or in_letters or before[1:3] == ["jouer", "on"])


def _marker(marker: Term, scene: Scene) -> str:
    """On a Créature it is a Repoussé, and on a player a Hiver marker."""
    concepts = {term.concept for term in scene.terms}
    if "question" in marker.flags and marker.beside(-1, "de") == "combien":
        kinds = [term.concept for term in scene.terms if term.concept in ("hiver", "repousse", "repousser", "breche")]
        return {"repousser": "repousse"}.get(kinds[-1], kinds[-1]) if kinds else "marqueur"
    on_creatures = concepts & {"incliner", "redresser", "debout", "repousse", "marquee", "defausser", "redressement"}
    if marker.beside(-1, "de", "avoir", "ne") == "creature":
        return "repousse"
    is_the_hearts = side(marker) == "coeur" or (side(marker) == "" and concepts & {"creature", "marcheur"})
    return "repousse" if on_creatures and is_the_hearts and "pile" not in concepts else "hiver"


def _name(number: Term, scene: Scene) -> None:
    concept = _own_noun(number) if number.concept == "nombre" else ""
    if concept := _listed(number, scene) or concept or _echoed(number, scene):
        number.count = number.count or 0
        number.negated = number.count == 0
        retype(number, concept)


def _own_noun(number: Term) -> str:
    before = [term for term in number.around(-1) if term.concept not in _FILLERS]
    concepts = [term.concept for term in before]
    link = concepts[0] if concepts else ""
    bearer = next((term for term in before if term.concept not in ("a", "de", "avoir", "faire", "etre")), None)
    if bearer and bearer.concept in ("prise", "percee", "force", "cout") and not bearer.is_counted:
        return bearer.concept
    if bearer and bearer.concept in ("coeur", "creature") and bearer.beside(-1, "le") in ("du", "des", "de"):
        label = bearer.next(-1, "du", "des", "de", "le")  # "La prise du Cœur est à 2."
        if label and label.concept in ("prise", "force") and not label.is_counted:
            number.flags |= label.flags & {"base", "coeur"}
            return label.concept
    if bearer and bearer.concept == "ce-tour" and bearer is number.next(-1):
        return "tour"  # "À l'hégémonie du tour 5."
    if bearer and bearer.concept == "complot" and link in ("a", "de") and number.beside(1) != "de":
        return ""
    if number.beside(1, "deja", "avoir", "avec", "etre", "seulement", "un") in _STATES and link not in ("a", "avec"):
        return ""
    if number.beside(1, "le", "a") == "creature" and number.beside(1) == "a":
        number.flags = number.flags - set(SIDES) | {"coeur"}
        return "force"
    if link in ("a", "avoir") and bearer and bearer.concept in ("neutre", "lieu", *CHARACTERS[:4]):
        return "" if number.clause.has("attaquer", "defendre") else "cout"
    if "percee" in concepts or (number.clause.has("gagner", "retirer") and "en" in concepts):
        return ""
    if side(number) == "pile" or ({"attaquer", "defendre", "defense", "en-attaque"} & set(concepts) and link != "en"):
        return (
            "force"
            if link not in ("sur", "que") and not (link in ("attaquer", "defendre") and "en" in concepts)
            else ""
        )
    if side(number) == "coeur" and "herite" not in number.flags and "en" not in concepts and "que" not in concepts[:1]:
        return "force" if link not in ("sur", "et", "de") else ""
    return ""


def _listed(number: Term, scene: Scene) -> str:
    """ "2, 2 et 3 de FOR"."""
    is_a_level = any(term.concept == "percee" for term in number.around(-1))
    if number.concept != "nombre" or number.beside(1) not in ("", "et") or is_a_level or "effectif" in number.flags:
        return ""
    later = [term for term in scene.terms if term.index > number.index]
    noun = next((term for term in later if term.concept not in ("nombre", "et")), None)
    if noun and noun.is_counted and noun.beside(-1) == "et" and "elide" in noun.flags:
        return ""
    if noun is None or not noun.is_counted or noun.concept not in (*_SHARED, "repousse") or noun.beside(-1) != "et":
        return ""
    if side(noun) not in (side(number), "") or noun.clause.sentence != number.clause.sentence:
        return ""
    number.flags.add("liste")
    noun.flags.add("liste")
    return "hiver" if noun.concept == "marqueur" else noun.concept


def _echoed(number: Term, scene: Scene) -> str:
    """ "J'ai 6 pouvoirs, lui 5": the one thing said of the other side, and not yet of this one."""
    if _goes_on_counting(number):
        return next((term.concept for term in _earlier(number, scene)[::-1]), "")
    if side(number) not in ("moi", "lui", "soutien", "coeur"):
        return ""
    if number.clause.has("gagner", "retirer", "percee", "incliner") or (
        number.beside(1) in ("", "seul")
        and (number.beside(-1) == "avec" and number.count == 1 and number.clause.has("soutenir"))
    ):
        return ""
    if "herite" in number.flags or number.beside(-1) == "sur":
        return ""
    if not (earlier := _earlier(number, scene)):
        return ""
    run = [term for term in earlier if term.clause.sentence == earlier[-1].clause.sentence]
    others = {term.concept for term in run if side(term) != side(number)}
    left = others - {term.concept for term in run if side(term) == side(number)} or others
    if len(left) > 1:
        left = {term.concept for term in run if term.clause is run[-1].clause} & left
    is_listed = number.beside(-1) == "et" and side(run[-1]) == side(number)
    if is_listed and (not others or any("pluriel" in term.flags or term.word == "2" for term in number.around(-1))):
        left = {run[-1].concept}
    return left.pop() if len(left) == 1 else ""


def _attach(label: Term, scene: Scene) -> None:
    """ "Quatre Créatures de FOR 1" gives each one's, and "un chevalier de FOR 4" that character's."""
    skipped = ("de", "a", "avoir", "trait", "neutre", "incliner", "redresser", "mise-en-place", "tous")
    bearer = label.next(-1, *skipped)
    if bearer is None and label.beside(1) == "chaque":  # "Trois persos, de FOR 3 chacun."
        earlier = [term for term in scene.terms if term.index < label.index and term.concept not in skipped]
        bearer = earlier[-1] if earlier else None
    if bearer is None or label.beside(-1) not in ("de", "a", "avoir", bearer.concept):
        return
    if bearer.concept in ("creature", "marcheur") and bearer.count is not None:
        if label.count == 1 or label.beside(-1) == "de" or bearer.count == 1 or label.beside(1) == "chaque":
            label.flags = (label.flags - set(SIDES)) | {"coeur", "chacune"}
    elif bearer.concept in CHARACTERS and label.beside(-1) in ("de", bearer.concept):
        label.flags = (label.flags - set(SIDES)) | {"perso"}


def _place(term: Term, scene: Scene) -> set[str]:
    """`sur-maison` or `sur-perso`, from what follows it in its clause, or else from the subject."""
    for after in term.around(1):
        if after.word == "nulle":
            return {"partout"}
        if after.concept in ("maison", "sien", "mien") and preposition(after) in ("sur", "de", "dans"):
            return {"sur-maison"}
        if after.concept in CHARACTERS and (preposition(after) in ("sur", "de") or after.beside(-1, "mon") == "de"):
            return {"sur-perso"}
        if after.concept == "dessus" and not any(each.concept in CHARACTERS for each in scene.terms):
            return {"sur-maison"}
        if after.concept == "dessus" or (after.concept == "lui" and preposition(after) == "sur"):
            return {"sur-perso"}
        if after.concept == "nombre" or (after.concept == term.concept and after.is_counted):
            break
    earlier = [each for each in scene.terms if each.index < term.index and each.clause.sentence == term.clause.sentence]
    for before in reversed(earlier):
        is_near = before.clause is term.clause or not term.clause.has_verb or term.clause.terms[0].concept == "qui"
        if before.concept == "maison" and ("sujet" in before.flags or is_near):
            heads = before.clause is term.clause or before.clause.terms[0].concept == "sur"
            return {"sur-maison"} if is_near and heads else set()
        if before.concept in CHARACTERS and ("sujet" in before.flags or before is term.clause.antecedent):
            return {"sur-perso"} if before.clause is term.clause or term.clause.terms[0].concept == "qui" else set()
        if before.concept in CHARACTERS and before.clause is term.clause and before.beside(-1, "mon", "de") == "un":
            return {"sur-perso"} if term.beside(-1, "un") in ("avoir", "a", "avec") else set()
        if named(before) and "sujet" in before.flags and term.clause.terms[0].concept != "sur":
            break
    return set()


def _earlier(number: Term, scene: Scene) -> list[Term]:
    counted = (term for term in scene.terms if term.count is not None or term.negated)
    return [term for term in counted if term.index < number.index and term.concept in _SHARED]


def _goes_on_counting(number: Term) -> bool:
    """ "9 pouvoirs sur ma Maison, 4 sur mes personnages"."""
    is_placed = number.beside(1) == "sur" and number.beside(1, "sur", "mon", "son", "un", "le", "de") in (
        "maison",
        "perso",
    )
    return is_placed and number.beside(-1) in ("", "et", "mais", "plus")
