"""Tell apart the campaign's words that look alike: « Les Autres », an Autre and « l'autre »; a marker's kind."""

from judge.reader import Kind, Term
from judge.reader.classes import ADVERBS, DETERMINERS
from judge.reader.scene import Scene

CHARACTERS = ("perso", "revenant", "sauvageon", "garde", "mort", "unique", "attaquant", "defenseur")
GAINS = ("breche", "hiver", "pouvoirs", "marqueur", "or", "repousse", "force", "titre", "gardien", "victime", "texte")
LINKS = (*DETERMINERS, *ADVERBS, "de", "seul")
STATES = ("incliner", "redresser", "debout", "marquee")
_BASE = ("base", "imprim", "augment")


def settle(scene: Scene) -> None:
    for term in scene.terms:
        if "elide" in term.flags:
            retype(term, "nombre", Kind.NUMBER)
            term.negated = False
    for term in list(scene.terms):
        if term in scene.terms:
            _settle_grammar(term, scene)
    for term in list(scene.terms):
        if term.concept == "les-autres":
            _plot_or_not(term, scene)
        elif term.concept == "marcheur" and not _is_an_autre(term, scene):
            retype(term, "autre", Kind.OTHER)
        elif term.concept == "force" and any(word in scene.said(term).lower() for word in _BASE):
            term.flags.add("base")
        elif term.concept == "revenant" and _is_in_the_heart(term):
            term.concept = "creature"
        elif term.concept == "attaquer" and _is_a_noun(term):
            term.flags.add("nom")
        elif term.concept == "pile" and term.word == "pile" and _means_exactly(term, scene):
            drop(term, scene)
        elif term.concept == "pile" and scene.said(term).lower() == f"{term.count} pile" and term.next(1) is None:
            retype(term, "nombre", Kind.NUMBER)  # "Je défends à 6 pile."
    for term in list(scene.terms):
        if term.concept == "personne":
            _deny_for_all(term, scene)
        elif term.concept in ("gagner", "recevoir", "perdre", "donner") and _bears_on_a_quantity(term):
            term.flags.add("gain")


def retype(term: Term, concept: str, kind: Kind = Kind.NOUN) -> None:
    term.concept, term.kind = concept, kind


def drop(term: Term, scene: Scene) -> None:
    term.clause.terms.remove(term)
    scene.terms.remove(term)


def _is_capitalised(term: Term, scene: Scene) -> bool:
    return "Autre" in scene.said(term) or "Other" in scene.said(term)


def _plot_or_not(term: Term, scene: Scene) -> None:
    revealed = term.clause.has("reveler", "jouer", "complot") or term.beside(-1) == "pendant"
    if revealed or (_is_capitalised(term, scene) and "Les" in scene.said(term)) or term.negated or term.is_counted:
        term.concept = "plot"
        term.flags -= {"pluriel"}
    elif _is_capitalised(term, scene):
        term.concept = "marcheur"
    else:
        retype(term, "autre", Kind.OTHER)


def _is_an_autre(term: Term, scene: Scene) -> bool:
    if not term.word.startswith("autre") or _is_capitalised(term, scene):
        return True
    uses_capitals = any(each.concept in ("coeur", "creature") and "C" in scene.said(each) for each in scene.terms)
    in_act_three = any(each.concept == "acte" and each.count == 3 for each in scene.terms)
    return not uses_capitals and (in_act_three or term.clause.has("arriver"))


def _is_in_the_heart(revenant: Term) -> bool:
    """Every Créature is a Revenant, and players call them so."""
    article = revenant.beside(-1, "rang")
    if revenant.beside(-1) == "ancien":
        return True
    if article == "mon" or revenant.negated or revenant.clause.has("viser", "effet", "couter", "cout", "jouer"):
        return False
    before = [term.concept for term in revenant.around(-1)]
    held = "coeur" in before and ("avoir" in before or "a" in before) and "je" not in before
    after = revenant.beside(1, "de", "du", "le")
    totalled = article == "le" and "pluriel" in revenant.flags and after in ("faire", "avoir")
    return held or totalled or after == "mise-en-place" or (after == "dans" and revenant.is_counted)


def _is_a_noun(attack: Term) -> bool:
    if attack.word in ("assaut", "offensive"):
        return True
    opens = all(term.kind is Kind.FREE and term.concept not in ("je", "il", "on", "elle") for term in attack.around(-1))
    if attack.beside(-1) in ("me", "cela", "on"):
        return False
    follows = attack.beside(1) in ("du", "gagner", "rater", "perdre", "contre", "sur", "sans-opposition")
    return attack.word == "attaque" and opens and follows and not attack.clause.has("adversaire")


def _means_exactly(term: Term, scene: Scene) -> bool:
    after = term.next(1)
    return scene.said(term).lower() == "pile" and after is not None and after.kind is Kind.NOUN and after.is_counted


def _deny_for_all(nobody: Term, scene: Scene) -> None:
    """ "Personne n'a de titre" says that each player has none."""
    noun = next((term for term in nobody.around(1) if term.kind in (Kind.NOUN, Kind.LABEL)), None)
    if noun and noun.concept == "pile":
        retype(nobody, "vide", Kind.OTHER)
    elif noun and noun.concept not in ("coeur", "creature") and not noun.is_counted and "question" not in noun.flags:
        noun.negated, noun.count = True, None
        retype(nobody, "chacun", Kind.FREE)
        for term in list(nobody.around(1)):
            if term.concept == "moins" or (term.concept == "pas" and term.index < noun.index):
                drop(term, scene)


def _bears_on_a_quantity(verb: Term) -> bool:
    """ "Gagner 2 Brèches" is not to win."""
    after = verb.next(1, *LINKS, "combien", "il", "elle", "je", "on", "ils", "rang", "nouveau")
    if after is not None and after.concept in GAINS:
        return True
    return verb.clause.has("combien") and verb.beside(-1, "cela") not in ("pour", "a")


def _settle_grammar(term: Term, scene: Scene) -> None:
    after = term.next(1)
    if term.concept == "entre" and (term.beside(1) in ("dans", "", "et") or term.beside(-1) in ("qui", *CHARACTERS)):
        retype(term, "entrer", Kind.DEED)
    elif term.concept == "cible" and term.beside(-1, "ne", "me") in ("qui", "coeur", "il", "effet"):
        retype(term, "viser", Kind.DEED)
    elif term.concept == "soutien" and term.beside(-1, "cela", "lui", "me", "ne") in ("je", "qui"):
        retype(term, "soutenir", Kind.DEED)
    elif term.concept == "adverse" and (term.beside(-1) in ("", "et", "mais", "contre") or term.word == "en"):
        is_a_rival = any(each.concept in ("pouvoirs", "hiver", "titre") for each in scene.terms)
        retype(term, *(("adversaire", Kind.FREE) if is_a_rival else ("coeur", Kind.NOUN)))
        if after and after.concept == "il":
            drop(after, scene)
    elif term.concept == "acte-4":
        retype(term, "acte", Kind.LABEL)
        term.count = 4
    elif term.concept == "a" and term.word == "a" and term.beside(-1) in ("coeur", "maison", "marcheur"):
        term.concept = "avoir" if term.beside(1) != "nombre" or term.beside(-1) != "coeur" else "a"
    elif term.concept == "recevoir" and term.is_counted and term.word == "pris":  # "Et 1 pris sur un personnage."
        retype(term, "nombre", Kind.NUMBER)
    elif term.concept == "nombre" and (noun := _partitive(term)):
        noun.count, noun.flags = term.count, noun.flags - {"pluriel"} | {"article" if term.count == 1 else "pluriel"}
        drop(term, scene)
    elif term.concept == "un" and (noun := _partitive(term)):
        noun.count, noun.flags = 1, noun.flags - {"pluriel"} | {"article"}
    elif term.concept in STATES and "nom" in term.flags:
        term.flags = term.flags - {"nom"} | {"epithete", "passif"}
        if term.is_counted and term.count is not None:
            _insert_before(term, "nombre", Kind.NUMBER, scene).count = term.count
        term.count = None
    elif term.is_action and "nom" in term.flags and term.beside(-1) in ("cela", "le") and _follows_a_subject(term):
        term.flags.remove("nom")
    elif term.concept == "autre" or (term.concept == "marcheur" and not _is_an_autre(term, scene)):
        is_a_share = term.is_counted and term.beside(1) == "sur"  # "4 sur ma Maison et 2 autres sur un personnage."
        if is_a_share:
            retype(term, "nombre", Kind.NUMBER)


def _partitive(number: Term) -> Term | None:
    """The noun of "deux de mes persos"."""
    after = number.around(1)[:3]
    is_partitive = [term.concept for term in after[:2]] in (["de", "mon"], ["de", "son"], ["de", "ce"])
    return after[2] if is_partitive and after[2:] and after[2].kind is Kind.NOUN and after[2].count is None else None


def _follows_a_subject(verb: Term) -> bool:
    before = verb.next(-1, "le", "cela")
    return before is not None and before.concept in ("coeur", "creature", *CHARACTERS)


def _insert_before(term: Term, concept: str, kind: Kind, scene: Scene) -> Term:
    new = Term(concept, kind, "", term.start, term.end)
    new.index, new.clause, new.flags = term.index, term.clause, term.flags & {"question"}
    term.clause.terms.insert(term.clause.terms.index(term), new)
    scene.terms.insert(scene.terms.index(term), new)
    return new
