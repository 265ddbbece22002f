"""Limits on input, set above what cameras and scanners make."""

MAX_BYTES = 1_000_000_000
MAX_PIXELS = 260_000_000
MAX_PAGES = 5_000
# Larger pictures are shrunk on loading: text is no easier to read beyond this.
WORKING_PIXELS = 36_000_000
# But never below this: a long screenshot has many pixels, and no more for each letter.
WORKING_SIDE = 1_500
