"""Finds the pictures inside Office files, books, notebooks and mail."""
