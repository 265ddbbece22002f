"""Pages, screens and labels with known text, for measuring and testing reading."""
