"""Pictures and videos to put before the app."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

# Any true sentence about the sample coffee.jpg has one of these.
COFFEE = ("cup", "coffee", "espresso")


def page(*lines, size=(640, 400), left=60):
    """Black lines of text on white, 80 pixels apart from a height of 60."""
    image = Image.new("RGB", size, "white")
    for row, line in enumerate(lines):
        ImageDraw.Draw(image).text((left, 60 + 80 * row), line, "black", ImageFont.load_default(32))
    return image


def video(path, *scenes):
    """Each scene is a picture and the seconds that it lasts."""
    size = scenes[0][0].size
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 5, size)
    for image, seconds in scenes:
        for _ in range(round(seconds * 5)):
            writer.write(np.asarray(image.convert("RGB").resize(size))[..., ::-1].copy())
    writer.release()
    return str(path)
