"""A private desktop with a real X server, sound server and screen reader."""
