"""Questions about how a game starts and ends."""
