"""The word lists and the readings, as data."""

from collections import Counter

import pytest

from french.tokens import fold
from judge import questions
from judge.reader import Kind
from judge.reader.cues import compiled
from judge.reader.lexicon import entries, phrase_words

NEGATIONS = {"ne", "pas", "plus", "jamais", "sans", "non", "ni", "aucun", "aucune", "rien", "personne", "nulle", "part"}

by_language = pytest.mark.parametrize("name", questions.LANGUAGES)


def phrases(word_lists):
    lines = (line for word_list in word_lists for line in entries(word_list))
    return [(kind, concept, phrase_words(each)) for kind, concept, listed in lines for each in listed if each.strip()]


@pytest.fixture
def language(asker, name):
    return questions.load(name, asker.digest.vocabularies)


@by_language
def test_no_game_term_number_or_negation_is_harmless(asker, language, name):
    harmless = {words for words, meaning in language.lexicon.phrases.items() if meaning == ""}
    games = questions.LANGUAGES[name]
    titles = [title for entry, title in asker.digest.references.titles.items() if entry.startswith(games)]
    searched = [term for game in games for term in asker.digest.vocabularies[game]]
    terms = {phrase_words(fold(term).replace("'", " ").replace("-", " ")) for term in titles + searched}
    terms |= {words for kind, _, words in phrases(questions.word_lists(name)[2:]) if kind is not Kind.HARMLESS}
    assert len(harmless) > 300
    assert harmless & terms == set()
    assert [words for words in harmless if any(word[0].isdigit() for word in words)] == []
    assert [words for words in harmless if NEGATIONS.issuperset(words)] == [("non", "plus")]  # It only echoes one.


@by_language
def test_a_game_gives_a_phrase_one_meaning(name):
    listed = Counter(words for _, _, words in phrases(questions.word_lists(name)[2:]))
    assert [words for words, times in listed.items() if times > 1] == []


@by_language
def test_a_phrase_of_several_terms_names_known_concepts(language):
    kinds = language.lexicon.kinds
    assert [each for each in kinds if not kinds.keys() >= set(each.split("+"))] == []


@by_language
def test_readings_name_real_checks_and_well_formed_cues(asker, language):
    for reading in language.readings:
        assert reading.check in asker.digest.checks
        asked = [cue for ask in reading.asks for cue in (ask.cue, ask.opposite)]
        assert sum(len(compiled(cue)) for cue in (*asked, reading.about, reading.unless, reading.context))


def test_obsolete_rules_name_real_entries(asker):
    rules = questions.load("magic", asker.digest.vocabularies).obsolete
    assert rules
    assert {rule.entry for rule in rules} <= asker.digest.references.titles.keys()
