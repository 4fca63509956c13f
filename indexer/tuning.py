"""The numbers that shape a ranking. The site's script receives them, so both rank alike."""

LONGEST_QUERY = 2000

ENGLISH_STOPWORDS = frozenset(
    [
        "the",
        "of",
        "to",
        "and",
        "or",
        "is",
        "are",
        "be",
        "been",
        "it",
        "its",
        "that",
        "this",
        "with",
        "for",
        "from",
        "by",
        "as",
        "at",
        "in",
        "if",
        "when",
        "what",
        "how",
        "does",
        "do",
        "can",
        "an",
        "my",
        "i",
        "see",
        "rule",
        "rules",
    ]
)

TUNING = {
    # Confidence in a term that is not the very word typed.
    "inflection": 0.95,
    "completion": 0.9,
    "longer_word": 0.5,
    "correction": 0.9,
    "other_correction": 0.7,
    "synonym": 0.88,
    "stats": 0.8,
    # The most that a bare figure can weigh in a query.
    "figure": 1.5,
    # What is added to the mean weight of the query's ideas in an entry, itself between 0 and 1.
    "coverage": 0.3,
    "title": 0.52,
    "alias": 0.5,
    "exact_title": 0.15,
    # Factors for an entry outside the game that was asked for, or named in the query.
    "companion_game": 0.7,
    "other_game": 0.4,
    # In choosing a snippet, what an idea counts for when the title already shows it.
    "shown_in_title": 0.1,
    # In the Comprehensive Rules: the least confidence in a guessed term, a rule's least share of the best score,
    # and how many rules go among French entries.
    "official_guess": 0.85,
    "official_share": 0.6,
    "most_rules": 3,
    # Bounds on the work that one query can ask for.
    "shortlist": 40,
    "most_ideas": 40,
    "most_mended": 8,
    "most_completions": 12,
    "most_corrections": 5,
    "nearest_pool": 50,
}
