"""Draws screens with real toolkits, and trains the networks that find their controls."""
