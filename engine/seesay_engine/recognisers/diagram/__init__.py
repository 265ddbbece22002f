"""Diagrams of boxes, and the lines and arrows between them."""
