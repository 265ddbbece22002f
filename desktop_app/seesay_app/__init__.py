"""What a person touches: the window, capture, hotkeys, sound and the command line."""
