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
from seesay_engine.models.loaded import Models

if TYPE_CHECKING:
    from seesay_engine.models.encoder.picture_tower import Floats
    from seesay_engine.pictures.picture import Picture
    from seesay_engine.scene.scene import Scene

_THINNEST = 3  # pixels
_SMALL = 16
_SMALL_IF_CLEAR = 400  # under the size of an SVG, which is clear if its parts are in other files


class Subject:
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
            from seesay_engine.alt_text.metadata import titles_in

            return titles_in(self._data)

        return list(self._answer(work, "titles"))

    @cached_property
    def kind(self) -> str:
        def work() -> str:
            from seesay_engine.scene.kind import kind_of

            return kind_of(self._scene)[0]

        return str(self._answer(work, "kind"))

    def fit(self, text: str) -> float:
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
    def caption(self) -> tuple[str, bool]:
        """English words for a photograph, and whether they are sure."""
        if self.kind != "photo":
            return "", False

        def work() -> tuple[str, bool]:
            from seesay_engine.alt_text.portrayal import caption_for

            return caption_for(self._scene, self.fit)

        text, sure = self._answer(work, "caption")
        return text, sure

    @cached_property
    def words(self) -> str:
        """Those of a logo, a button or a picture of text."""

        def work() -> str:
            from seesay_engine.alt_text.portrayal import words_on

            return words_on(self._scene)

        return str(self._answer(work, "words"))

    @cached_property
    def print(self) -> str:
        def work() -> str:
            from seesay_engine.alt_text.portrayal import _glance

            return " ".join(one.text for one in _glance(self._scene).paragraphs)

        return str(self._answer(work, "print"))

    @cached_property
    def summary(self) -> tuple[str, str]:
        """What a chart, a screenshot or a page is, in English, and its main words."""

        def work() -> tuple[str, str]:
            from seesay_engine.alt_text.portrayal import summary_of

            return summary_of(self._scene)

        what, words = self._answer(work, "summary")
        return what, words
