"""Belongings held up to a camera: codes, displays, money, groceries and what the user has named."""
