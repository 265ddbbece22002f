"""The window in which an author reviews alt text by keyboard."""
