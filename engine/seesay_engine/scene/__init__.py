"""A picture, and what has been worked out about it."""
