"""Questions about L'Hiver de Westeros."""
