"""The words of Emergo."""
