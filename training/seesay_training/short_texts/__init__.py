"""Tells the short alt texts that a picture can confirm from those that it cannot."""
