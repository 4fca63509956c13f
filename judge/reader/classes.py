"""The concepts that the grammar treats alike."""

SUBJECTS = ("je", "il", "elle", "ils", "on")
DETERMINERS = ("le", "un", "des", "du", "mon", "son", "ce")
PREPOSITIONS = ("de", "du", "a", "dans", "sur", "pour", "par", "avec", "chez", "pendant", "depuis", "contre", "en")
ADVERBS = ("deja", "encore", "seulement", "quand-meme", "la-bas", "aussi", "ensuite", "tout-de-suite", "total", "alors")
CLITICS = ("me", "se", "lui", "cela", "en", "ne")
ADJECTIVES = ("autre", "seul", "meme", "nouveau", "prochain", "dernier", "propre")
QUESTION_WORDS = ("combien", "quel", "quoi", "lequel", "comment", "pourquoi")
