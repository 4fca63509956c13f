"""Magic: a subpackage per area, a module per topic."""
