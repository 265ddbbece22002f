"""What a screen asks, and what can be pressed on it."""
