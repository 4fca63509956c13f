"""Rulings. Standard library only, and no file is touched: this same source runs in the browser."""
