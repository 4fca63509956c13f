"""Magic's Comprehensive Rules, from the user's own copy."""
