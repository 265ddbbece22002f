"""Proposes alt text. The page says who and what, and the picture adds what it looks like."""
