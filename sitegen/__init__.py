"""Build the static site, write it to a folder, or serve it."""
