"""A season of the campaign: its file, its results sheets, and the state that follows from its results."""
