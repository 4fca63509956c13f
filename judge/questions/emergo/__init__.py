"""Questions about Emergo."""
