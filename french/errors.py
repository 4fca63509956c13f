"""The one exception that users are meant to see."""


class ArbitreError(Exception):
    """Bad input or an unusable file. The message is French, and names the cause and the place."""
