"""Questions about permanents: what harms them, what protects them, and where they go."""
