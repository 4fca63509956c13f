"""Costs, mana and colours."""
