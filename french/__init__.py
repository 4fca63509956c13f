"""French text: folding, tokens, stems, spelling and wording. Standard library only, so it runs in the browser."""
