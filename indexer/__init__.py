"""Search: the analyser, the Whoosh index, ranking, snippets, and the tables that the site's script runs on."""
