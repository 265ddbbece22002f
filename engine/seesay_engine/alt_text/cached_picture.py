"""One picture, and the questions that an audit asks about it. Every answer is cached.

The models' modules are imported only to work an answer out: loading them would take longer than
all the rest of a second run.
"""

import base64
import hashlib
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from seesay_engine.alt_text.cache import Cache
from seesay_engine.alt_text.findings import Certainty, Graphic
from seesay_engine.models.loaded import Models

if TYPE_CHECKING:
    from seesay_engine.models.encoder.picture_tower import Floats
    from seesay_engine.pictures.picture import Picture
    from seesay_engine.scene.scene import Scene

_THINNEST = 3  # pixels
_SMALL = 16
_SMALL_IF_CLEAR = 400  # under the size of an SVG, which is clear if its parts are in other files


class CachedPicture:
    def __init__(self, models: Models, cache: Cache, data: bytes) -> None:
        self._models, self._cache, self._data = models, cache, data
        self.digest = hashlib.sha256(data).hexdigest()

    @cached_property
    def _picture(self) -> "Picture":
        from seesay_engine.pictures.files import decode_picture

        return decode_picture(self._data)

    @cached_property
    def _scene(self) -> "Scene":
        from seesay_engine.scene.scene import Scene

        return Scene(self._models, self._picture)

    def _answer(self, work: Callable[[], Any], *question: str) -> Any:
        return self._cache.get(work, self.digest, *question)

    @cached_property
    def size(self) -> tuple[int, int]:
        width, height = self._answer(lambda: self._picture.image.size, "size")
        return width, height

    @cached_property
    def is_spacer(self) -> bool:
        """A mere line, or a plain patch too small to be a colour swatch."""

        def work() -> bool:
            picture = self._picture
            plain = picture.preview.getcolors(1) is not None
            small = max(self.size) <= (_SMALL_IF_CLEAR if picture.transparent else _SMALL)
            return min(self.size) <= _THINNEST or (plain and small)

        return bool(self._answer(work, "spacer"))

    @cached_property
    def is_clear(self) -> bool:
        """Whether nothing at all shows."""
        return self.is_spacer and bool(
            self._answer(
                lambda: (
                    self._picture.transparent
                    and self._picture.preview.getcolors(1) is not None
                    and max(self.size) <= _SMALL
                ),
                "clear",
            )
        )

    @cached_property
    def titles(self) -> list[str]:
        def work() -> list[str]:
            from seesay_engine.alt_text.appearance.metadata import titles_in

            return titles_in(self._data)

        return list(self._answer(work, "titles"))

    @cached_property
    def kind(self) -> str:
        def work() -> str:
            from seesay_engine.scene.kind import kind_of

            return kind_of(self._scene)[0]

        return str(self._answer(work, "kind"))

    def similarity(self, text: str) -> float:
        """How well `text` goes with the picture, by the encoder."""

        def score() -> float:
            picture = self._vector(lambda: self._scene.encoding.vector, self.digest, "vector")
            return float(picture @ self._text_vector(text))

        return float(self._answer(score, "fit", text))

    def could_show(self, text: str) -> bool:
        """Whether a short text names something that can be seen."""

        def work() -> bool:
            from seesay_engine.models.weights import SHIPPED, load_weights

            probe = load_weights(SHIPPED / "short_texts" / "probe.npz")[1]
            return bool((self._text_vector(text) - probe["centre"]) @ probe["axis"] > 0)

        return bool(self._cache.get(work, "visible", text))

    def _text_vector(self, text: str) -> "Floats":
        from seesay_engine.models.encoder.encode import encode_texts

        return self._vector(lambda: encode_texts(self._models, [text])[0], "text", text)

    def _vector(self, work: Callable[[], "Floats"], *question: str) -> "Floats":
        import numpy as np

        kept = self._cache.get(
            lambda: base64.b64encode(work().astype("<f4").tobytes()).decode(), *question
        )
        return np.frombuffer(base64.b64decode(kept), "<f4")

    @cached_property
    def digits(self) -> str:
        """All that are printed in it."""

        def work() -> str:
            return "".join(filter(str.isdigit, self._scene.page.text))

        return str(self._answer(work, "digits"))

    @cached_property
    def logo_words(self) -> str:
        return str(self._answer(lambda: _graphics().logo_words(self._scene), "words"))

    @cached_property
    def graphic(self) -> Graphic:
        return Graphic(*self._answer(lambda: _graphics().graphic_in(self._scene), "graphic"))

    @cached_property
    def descriptions(self) -> list[tuple[str, Certainty]]:
        photo = not self.graphic.genre
        return list(self._of_photograph("descriptions", photo))

    @cached_property
    def is_portrait(self) -> bool:
        return bool(self._answer(lambda: _photographs().is_portrait(self._scene), "portrait"))

    def product_look(self, name: str) -> list[str]:
        return list(self._of_photograph("product_look", name))

    def mended(self, text: str) -> str:
        return str(self._of_photograph("mended", text))

    def _of_photograph(self, function: str, given: object) -> Any:
        def work() -> Any:
            return getattr(_photographs(), function)(self._scene, given, self.similarity)

        return self._answer(work, function, str(given))


def _graphics() -> Any:
    from seesay_engine.alt_text.appearance import graphics

    return graphics


def _photographs() -> Any:
    from seesay_engine.alt_text.appearance import photographs

    return photographs
