"""Questions about mana, costs and colours."""
