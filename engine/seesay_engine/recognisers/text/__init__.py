"""The text of a picture: all of it, or its main part."""
