"""What an audit of alt text says."""
