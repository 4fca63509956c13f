"""Questions about Planechase."""
