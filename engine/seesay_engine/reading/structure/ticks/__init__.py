"""Finds drawn tick boxes and radio buttons, with their labels."""
