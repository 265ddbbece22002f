"""The way of a picture, from pixels to facts."""
