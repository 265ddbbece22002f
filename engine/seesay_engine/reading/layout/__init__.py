"""Orders and groups lines by their places, before any is recognised."""
