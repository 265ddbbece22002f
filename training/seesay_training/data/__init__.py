"""Pictures, captions and features, from the layouts that they are published in."""
