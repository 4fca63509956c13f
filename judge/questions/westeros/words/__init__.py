"""The words of the campaign."""
