"""Permanents: their size, what removes them, and what they keep from zone to zone."""
