"""Magic: a module per topic."""
