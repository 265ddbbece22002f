"""Reads the text of pictures and PDF pages."""
