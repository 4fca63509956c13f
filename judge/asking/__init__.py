"""From a question to a ruling: the reader proposes checks and facts, and the engine rules."""
