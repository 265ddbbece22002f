"""The sizes on which SmolVLM's graphs and the code that runs them must agree."""

SIDE, WIDTH, LAYERS, KEY_HEADS, HEAD_SIZE = 512, 960, 32, 5, 64
POSITIONS = 512  # the picture, a question and its answer
