"""Finds tables from where lines and rules lie, and puts each word in its cell."""
