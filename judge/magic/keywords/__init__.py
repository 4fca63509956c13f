"""Keywords other than those of combat and targeting, damage prevention, and the rules that have changed."""
