"""Makes lines from the text that a PDF holds."""
