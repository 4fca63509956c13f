"""Questions about combat."""
