"""A camera's picture, with the frames that were taken beside it."""

from collections.abc import Sequence

from PIL import Image

from seesay_engine.pictures.picture import Picture


class Burst(Picture):
    """A display flickers and a reflection moves, so what one frame shows needs witnesses."""

    def __init__(self, sharpest: Image.Image, others: Sequence[Image.Image] = ()) -> None:
        super().__init__(None, lambda: sharpest, "camera")
        self.others = others
