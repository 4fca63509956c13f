"""Magic cards, as the user's own data describes them. The judge holds no data: it is handed a `Lookup`."""
