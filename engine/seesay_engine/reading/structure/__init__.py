"""Arranges what is read into headings, lists, tables, fields and ticks."""
