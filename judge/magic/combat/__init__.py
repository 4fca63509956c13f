"""Combat. One resolver (`damage`, `exchange`, `plans`, `battle`) serves every question that the other modules ask."""
