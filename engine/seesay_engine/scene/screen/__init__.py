"""Views of a picture of a screen: its controls, and the window in front."""
