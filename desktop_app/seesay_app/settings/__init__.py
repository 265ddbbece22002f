"""The dialogs in which the user changes the settings and the language."""
