"""The `arbitre` program: thin click commands over the public API."""
