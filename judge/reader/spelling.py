"""Cut a question into folded words, numbers, mana costs and punctuation."""

import re
import unicodedata
from typing import NamedTuple

from french.numbers import CARDINALS, ORDINALS
from french.tokens import fold

_PIECE = re.compile(
    r"""
      (?P<tap>\{[TQtq]\})
    | (?P<cost>(?:\{[0-9A-Za-z/]{1,5}\}\ ?)*\{[0-9A-Za-z/]{1,5}\}
        | (?<![\w/])(?:X*[0-9]{0,2}[WUBRGC]{1,12}|[0-9]{1,2}[wubrg]{1,6})(?![\w'’/]|\ est\b))
    | (?P<modifier>[-+−–][0-9]{1,4}\ ?/\ ?[-+−–]?[0-9]{1,4}(?![0-9]))
    | (?P<stats>[0-9]{1,4}/[0-9]{1,4}(?![0-9/]))
    | (?P<signed>(?<![\w}])[-+−–][0-9]{1,4}(?![0-9]))
    | (?P<odd>[0-9]+[.,/][0-9]+|[0-9]{7,})
    | (?P<word>[0-9]+(?i:i?[eè]me|[eè]re|er|re|nde?|e)\b|[0-9]+|[^\W\d_]+|[+=&/%€$<>*½~^|\\#@{}\[\]](?<!->)(?!>))
    | (?P<stop>\.\.\.|[-=]>|\s[-–—]\s|[.!?;:,()…«»"“”\n])
    """,
    re.VERBOSE,
)
_BEFORE_IL = re.compile(r"['’ ]\s?ils?\b", re.IGNORECASE)
_GLUED_JE = re.compile(r"j(?=(?:att|ac|av|eta|en|ex|ar|ann|in|ut|eq|ob)[a-z]{2}|[bcdfglmnprstv][a-z]{2}|y$)")
_ORDINAL = re.compile("([0-9]+)(?:i?eme|ere|er|re|nde?|e)")
_MORE_ORDINALS = {"septieme": 7, "huitieme": 8, "neuvieme": 9, "dixieme": 10, "premiers": 1, "premieres": 1}

# Number words in the form that the lexicon compares. "Un" and "une" stay words: most are articles.
NUMERALS = {word: str(value) for word, value in CARDINALS.items() if value != 1} | {
    word: f"{rank}e" for word, rank in (ORDINALS | _MORE_ORDINALS).items()
}
NUMERALS |= {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
ELISIONS = {"j": "je", "d": "de", "qu": "que", "n": "ne", "m": "me", "s": "se", "c": "ce"}

# Without its hyphen, each is two ordinary words: "puis je lance", "il peut être lancé".
_COMPOUNDS = {("puis", "je"): "peux", ("peut", "etre"): "probablement"}
_BRAND_NEW = ("tout", "flambant")  # Before « neuf », which is then no number.

_TEXTING = """
    jai=je ai, jme=je me, jsuis=je suis, chuis=je suis, chui=je suis, jpeux=je peux, jpeu=je peux, jdois=je dois,
    jvais=je vais, jveux=je veux, jfais=je fais, jen=je en, jle=je le, jla=je la, jlui=je lui, jsais=je sais,
    chais=je sais, jperds=je perds, jprends=je prends, cest=ce est, cetait=ce etait, ya=y a, sil=si il, sils=si ils,
    quil=que il, quon=que on, nest=ne est, esque=est ce que, eske=est ce que, estce=est ce, keske=que est ce que,
    quest=que est, cb=combien, cmb=combien, cbien=combien, cbn=combien, pdt=pendant, pr=pour, ds=dans, qd=quand,
    ac=avec, av=avec, ms=mais, tt=tout, ts=tous, tjs=toujours, tjrs=toujours, dja=deja, ke=que, ki=qui, koi=quoi,
    pa=pas, pcq=parce que, psk=parce que, parcque=parce que, pk=pourquoi, pq=pourquoi, pts=points, pt=point,
    nb=nombre, vs=contre, qq=quelques, qqn=quelqu un, bcp=beaucoup, mm=meme, ss=sans, aprem=apres midi, dc=donc,
    yen=y en, jsp=je sais pas, cetais=ce etait, kan=quand
"""
_EXPANSIONS = {short.strip(): full.split() for short, full in (pair.split("=") for pair in _TEXTING.split(","))}


class Word(NamedTuple):
    """`kind` is word, stop, cost, modifier, stats, signed or odd. `start` and `end` locate it in the question."""

    kind: str
    word: str
    start: int
    end: int


def composed(question: str) -> str:
    """The text that words are located in."""
    return unicodedata.normalize("NFC", question)


def cut(text: str) -> list[Word]:
    words: list[Word] = []
    for piece in _PIECE.finditer(text):
        kind, folded = str(piece.lastgroup), fold(piece[0])
        if kind not in ("word", "tap"):
            words.append(Word(kind, folded.replace(" ", ""), *piece.span()))
            continue
        if folded == "neuf" and words and words[-1].word in _BRAND_NEW:
            folded = "neuve"
        is_if = folded == "s" and _BEFORE_IL.match(text, piece.end())
        for word in ["si"] if is_if else _EXPANSIONS.get(folded) or _unglued(folded):
            ordinal = _ORDINAL.fullmatch(word)
            word = f"{ordinal[1]}e" if ordinal else NUMERALS.get(word) or ELISIONS.get(word, word)
            _add(words, Word("word", word, *piece.span()), text)
    return words


def _unglued(word: str) -> list[str]:
    """ "Jattaque", "jbloque"."""
    return ["je", word[1:]] if _GLUED_JE.match(word) else [word]


def _add(words: list[Word], word: Word, text: str) -> None:
    """Joins "vingt et un", "soixante-quinze" and "quatre-vingt-dix", when they are written in letters."""
    if words and (words[-1].word, word.word) in _COMPOUNDS:
        opens = len(words) == 1 or words[-2].word in ".!?:"
        if text[word.start - 1] == "-" or (opens and word.word == "je" and _asks(text[word.end :])):
            words[-1:] = [words[-1]._replace(word=_COMPOUNDS[words[-1].word, word.word])]
            words += [word] if word.word == "je" else []
            return
    back = 2 if words and words[-1].word == "et" and word.word in ("un", "une", "11") else 1
    first = words[-back] if len(words) >= back else None
    value = 1 if word.word in ("un", "une") else int(word.word) if _is_spelt(word, text) else None
    if first and value and _is_spelt(first, text):
        tens = int(first.word)
        follows = tens in (20, 30, 40, 50, 60, 80, 100) and value < (20 if tens >= 60 else 10)
        if (follows and (value > 1 or back == 2 or tens >= 80)) or (tens in (10, 70, 90) and 7 <= value <= 9):
            words[-back:] = [Word("word", str(tens + value), first.start, word.end)]
            return
        if (tens, value) == (4, 20):
            words[-1] = Word("word", "80", first.start, word.end)
            return
    words.append(word)


def _asks(rest: str) -> bool:
    return bool(re.match(r"[^.!,?]*\?", rest))


def _is_spelt(word: Word, text: str) -> bool:
    return word.word.isascii() and word.word.isdigit() and text[word.start].isalpha()
