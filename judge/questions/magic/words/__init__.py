"""The words of Magic, by topic. They make one lexicon."""
