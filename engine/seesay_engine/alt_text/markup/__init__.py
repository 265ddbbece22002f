"""Reads each source language into one kind of tree, which remembers where alt text goes."""
