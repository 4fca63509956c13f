"""Planechase: a module per topic."""
