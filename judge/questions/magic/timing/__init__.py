"""Questions about when to act, priority and the stack."""
