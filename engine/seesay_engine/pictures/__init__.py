"""Turns files and captures into upright sRGB pixels."""
