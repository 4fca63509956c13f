"""The words that Planechase adds to Magic's."""
