"""A picture's lines of text: where they are, their order and their words."""
