"""What depends on the format: decks, Commander and Brawl, and games of more than two players."""
