"""Text to samples, through the voices of the operating system."""
