"""The store, and the networks that it holds. Nothing here knows who asks."""
