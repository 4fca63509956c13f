"""Questions about Magic."""
