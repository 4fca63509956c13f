"""A game at the table, replayed from its log. It keeps the counts and asks the checks: no rule is stated here."""
