"""Emergo: a module per topic."""
