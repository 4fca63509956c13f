"""Tell apart the words that look alike."""

import re

from judge.reader.classes import ADJECTIVES, ADVERBS, CLITICS, DETERMINERS, PREPOSITIONS, SUBJECTS
from judge.reader.terms import Kind, Term

_NOUN_ENDINGS = ("ment", "ments", "ions", "age", "ages", "ee", "ees", "ense", "onse", "cout", "ice", "ise")
_PARTICIPLE = re.compile(r".*(ee|es|[^qgotb]ue|[au]ite|[rm]ise|morte?s?|[dln]us?|uits?)")


def tell_apart(terms: list[Term], text: str) -> None:
    """Accents may be missing, so "a" and "à", or "la" the article and the pronoun, go by their neighbours."""
    edge = Term(".", Kind.STOP, "", 0, 0)
    for at, term in enumerate(terms):
        before, after = terms[at - 1] if at else edge, terms[at + 1] if at + 1 < len(terms) else edge
        if term.concept == "a" and text[term.start] in "aA" and term.word == "a" and _is_to_have(before, after, text):
            term.concept = "avoir"
        elif term.concept == "ou" and _is_where(before, after, text[term.start : term.end]):
            asks = before.kind is Kind.STOP or after.kind is Kind.STOP or before.is_verb
            term.concept, term.kind = ("lequel", Kind.GRAMMAR) if asks else ("quand", Kind.FREE)
        elif term.concept == "le" and term.word == "la" and _is_there(after, text[term.start : term.end]):
            term.concept = "la-bas"
        elif term.concept == "le" and (_is_pronoun(before, after) or _is_a_second_object(terms, at)):
            term.concept = "cela"
        elif term.concept == "cela" and term.word in ("ce", "celui") and _is_subject(before, after):
            term.concept = "il"  # « Ce dernier meurt »: a subject.
        elif term.concept in SUBJECTS and before.kind is not Kind.STOP and _is_inverted(term, before, text):
            term.flags.add("inverse")
        elif term.concept == "donc" and (before.is_verb or before.concept in ("pas", *SUBJECTS)):
            term.concept = "alors"
        elif term.concept == "comme" and before.kind is Kind.STOP and after.concept in (*SUBJECTS, "ca"):
            term.concept = "car"
        elif term.concept == "apres" and before.word == "juste" and after.concept in ",.:":
            term.concept, term.kind = "ensuite", Kind.FREE
        elif term.concept == "qui" and after.concept == "?":
            term.concept, term.kind = "lequel", Kind.GRAMMAR
        elif term.concept == "meme" and term.word == "meme" and _means_even(before, after):
            term.concept, term.kind = "quand-meme", Kind.FREE
        elif term.word == "sort" and term.concept == "sort" and _comes_out(before, after):
            term.concept, term.kind = "sortir", Kind.ACTION
        elif term.word == "active" and before.word in ("joueuse", "equipe"):
            term.concept, term.kind = "actif", Kind.OTHER
        elif term.concept == "choisir" and term.word.startswith("decid") and _governs(terms[at + 1 : at + 5]):
            term.concept, term.kind = "vouloir", Kind.FREE
        elif term.is_action:
            if (
                (before.concept in (*DETERMINERS, "rang", "chaque", "aucun") and not before.word.startswith("chacun"))
                or _follows_an_adjective(terms, at)
                or (before.concept in ("de", "sans") and not term.word.endswith(("er", "ir", "re")))
                or (before.concept == "nombre" and term.word.endswith(("s", "er")))
            ):
                term.flags.add("nom")
            elif _may_be_described(terms, at) and _is_participle(term, after, text):
                term.flags |= {"epithete", "passif"}
        if term.concept in ("avant", "apres", "sans", "jusqu-a") and re.search("qu[e']?$", text[term.start : term.end]):
            term.flags.add("conjonction")
        elif term.concept == "apres" and after.word == "avoir":
            term.flags.add("conjonction")  # « Après avoir payé » is a clause of its own.
        if term.word.endswith(("s", "x")) and term.word not in ("fois", "marais", "x", "bonus", "malus"):
            term.flags.add("pluriel")


def _governs(following: list[Term]) -> bool:
    """Whether "de" and an infinitive follow."""
    words = [term for term in following if term.concept not in (*CLITICS, "le", "pas")]
    return (
        len(words) > 1 and words[0].concept == "de" and words[1].is_verb and words[1].word.endswith(("er", "ir", "re"))
    )


def _is_inverted(subject: Term, before: Term, text: str) -> bool:
    return text[subject.start - 1] == "-" or (before.word == "peux" and text[before.start + 1] in "uU")


def _follows_an_adjective(terms: list[Term], at: int) -> bool:
    """ "Une autre cible", but not "l'autre passe"."""
    article, adjective = terms[at - 2 : at] if at > 1 else terms[:1] * 2
    is_pronoun = (article.concept, adjective.concept) == ("le", "autre")
    return article.concept in (*DETERMINERS, "de") and adjective.concept in ADJECTIVES and not is_pronoun


def _may_be_described(terms: list[Term], at: int) -> bool:
    """Whether a participle here would describe a noun: "une 2/2 déjà engagée", "…, engagée et bloquée"."""
    before = next((each for each in terms[:at][::-1] if each.concept not in (*ADVERBS, "et", "mais", "tous")), None)
    if before is None:
        return False
    return before.kind in (Kind.THING, Kind.QUALITY, Kind.NOUN) or before.concept in ",(" or "epithete" in before.flags


def _is_subject(before: Term, after: Term) -> bool:
    return not before.is_verb and (after.is_verb or after.concept in ("ne", "se"))


def _is_to_have(before: Term, after: Term, text: str) -> bool:
    if "à" in text.lower() and before.kind is not Kind.STOP:
        return True  # Whoever types "à" once means the verb by "a".
    if before.concept in (*SUBJECTS, *CLITICS, "qui", "ca", "le") or after.concept in ("pas", "deja", "encore", "etre"):
        return True
    if after.is_action:
        return not after.word.endswith(("er", "ir", "re"))
    if before.concept in ("chaque", "personne") and after.concept in (*DETERMINERS, "nombre"):
        return True
    is_named = before.kind in (Kind.THING, Kind.QUALITY) or before.concept in ("adversaire", "joueur", "mien", "sien")
    is_described = before.kind is Kind.NOUN or "epithete" in before.flags
    has_subject = is_named or (is_described and text[0].isupper() and not text.isascii())
    return has_subject and (
        after.concept in ("le", "un", "des")
        or after.kind is Kind.QUALITY
        or (before.kind is Kind.FREE and after.concept == "nombre")
    )


def _means_even(before: Term, after: Term) -> bool:
    return before.concept not in DETERMINERS and after.concept in ("sans", "quand", "apres", *PREPOSITIONS)


def _is_where(before: Term, after: Term, written: str) -> bool:
    follows_a_place = before.concept in ("tour", "case", "phase", "partie") and after.concept in SUBJECTS
    return (
        written.lower() == "où" or after.concept == "?" or follows_a_place or (before.concept == "." and after.is_verb)
    )


def _is_there(after: Term, written: str) -> bool:
    return written.lower() == "là" or after.kind is Kind.STOP or after.concept in ("depuis", "et", "mais", *SUBJECTS)


def _is_a_second_object(terms: list[Term], at: int) -> bool:
    """ "Je l'exile et la ramène"."""
    if at < 2 or at + 1 == len(terms) or terms[at - 1].concept not in ("et", "puis") or not terms[at + 1].is_action:
        return False
    is_conjugated = terms[at + 1].word.endswith(("e", "t", "d", "s")) and not terms[at + 1].word.endswith(_NOUN_ENDINGS)
    return is_conjugated and any(term.is_action and term.is_verb for term in terms[max(0, at - 8) : at])


def _is_pronoun(before: Term, after: Term) -> bool:
    if not (after.is_action or after.is_auxiliary or after.concept in ("a", "lui")):
        return False
    if before.concept in (*SUBJECTS, "me", "se", "ne", "qui", "ca", "pas", "adversaire", "joueur") or before.is_modal:
        return True
    infinitive = after.word.endswith(("er", "ir", "re")) and before.kind is not Kind.STOP and before.concept != "est-ce"
    return after.is_auxiliary or infinitive or before.kind in (Kind.THING, Kind.QUALITY)


def _is_participle(action: Term, after: Term, text: str) -> bool:
    written = text[action.start : action.end].split()[0]
    if after.concept in ("le", "un", "mon", "son", "ce", "des", "tous", "chaque") and action.word.endswith("t"):
        return False  # "Un sort détruit ma créature."
    precedes_the_verb = after.is_modal or after.is_auxiliary or after.concept == "par"
    return (
        bool(_PARTICIPLE.fullmatch(action.word))
        or written.endswith("é")
        or (precedes_the_verb and action.word[-1] == "e")
    )


def _comes_out(before: Term, after: Term) -> bool:
    """ "Il sort", "le plan sort de mon deck"; not "un sort"."""
    is_named = before.kind in (Kind.THING, Kind.NOUN) and after.concept in ("de", "du", "a")
    return is_named or before.concept in ("il", "elle", "on", "me", "qui")
