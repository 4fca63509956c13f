"""Books and their entries: the Markdown format, the bundled books, and the user's imported ones."""
