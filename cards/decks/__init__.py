"""Rule on a deck list. The rules are the judge's checks; this finds their facts, and says what it could not."""
