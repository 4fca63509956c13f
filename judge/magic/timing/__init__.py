"""The turn, priority and the stack."""
