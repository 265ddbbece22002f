"""What a document is, and the few facts on it that matter."""
