"""Pictures from the screen and the clipboard."""
