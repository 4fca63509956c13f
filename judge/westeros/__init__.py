"""The campaign L'Hiver de Westeros: a module per topic."""
