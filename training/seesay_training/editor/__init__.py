"""ATD-Net, the caption editor."""
