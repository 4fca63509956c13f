"""Questions about decks, Commander and multiplayer games."""
