"""Pixels or a PDF to one `Page`, the only form in which print travels."""
