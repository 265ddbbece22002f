"""The models that find the passage which answers a question."""
