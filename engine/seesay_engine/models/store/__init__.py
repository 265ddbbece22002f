"""Gets, checks and keeps the models that are too large to ship."""
