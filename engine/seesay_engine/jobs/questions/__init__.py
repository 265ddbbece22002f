"""Puts questions about a picture to a vision-language model that the user runs."""
