"""The networks that find and read lines of text."""
