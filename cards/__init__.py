"""The user's card data and deck lists. None of it is shipped."""
