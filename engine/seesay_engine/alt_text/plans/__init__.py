"""Proposals that are saved for a person to approve, and read back."""
