"""The kinds of Document, one to a file."""
