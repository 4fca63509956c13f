"""arbitre beside other tools, on the same books, in one run."""
