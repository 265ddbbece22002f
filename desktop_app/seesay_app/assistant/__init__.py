"""Carries out what the user asks for, by hotkey, menu, voice or a second launch."""
