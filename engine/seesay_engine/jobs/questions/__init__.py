"""Puts each question about a picture to whoever knows: the page, the built-in model or a server."""
