"""The referee: positions, legal moves, why a move is illegal, and whole games."""
