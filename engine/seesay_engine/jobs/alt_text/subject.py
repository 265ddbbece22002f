"""One picture, and the questions that an audit asks about it. Every answer is cached.

The models' modules are imported only to work an answer out: loading them would take longer than
all the rest of a second run.
"""

import base64
import hashlib
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from seesay_engine.jobs.alt_text.cache import Cache
from seesay_engine.models.loaded import Models

if TYPE_CHECKING:
    from seesay_engine.pictures.picture import Picture
    from seesay_engine.scene.scene import Scene

_THINNEST = 3  # pixels
_SMALL = 16
_SMALL_IF_CLEAR = 400  # under the size of an SVG, which is clear if its parts are in other files
_MOST_WORDS = 12
_BUTTON_HEIGHT = 120
_LOW_BUTTON = 40  # too low for a photograph, whatever its icon looks like
_CLEAR = 0.98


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
            from seesay_engine.jobs.alt_text.metadata import titles_in

            return titles_in(self._data)

        return list(self._answer(work, "titles"))

    @cached_property
    def summary(self) -> str:
        return ""

    @cached_property
    def kind(self) -> str:
        def work() -> str:
            from seesay_engine.recognisers.kind import kind_of

            return kind_of(self._scene)[0]

        return str(self._answer(work, "kind"))

    def fit(self, text: str) -> float:
        """How well `text` goes with the picture, by the encoder."""

        def score() -> float:
            import numpy as np

            from seesay_engine.models.encoder.encode import encode_texts

            def packed(vector: Any) -> str:
                return base64.b64encode(vector.astype("<f4").tobytes()).decode()

            both = (
                self._answer(lambda: packed(self._scene.encoding.vector), "vector"),
                self._cache.get(
                    lambda: packed(encode_texts(self._models, [text])[0]), "text", text
                ),
            )
            return float(np.dot(*(np.frombuffer(base64.b64decode(one), "<f4") for one in both)))

        return float(self._answer(score, "fit", text))

    @cached_property
    def caption(self) -> str:
        """An English sentence about a photograph, if Seesay would say it with no hedge."""

        def work() -> str:
            from seesay_engine.facts.description import Description
            from seesay_engine.jobs.look import look

            found = Description.of(look(self._scene, "caption"))
            return found.caption or "" if found.kind == "photo" and not found.hedged else ""

        return str(self._answer(work, "caption")) if self.kind == "photo" else ""

    @cached_property
    def words(self) -> str:
        """All the words of a logo or a button, if they are few and every one is clear."""

        def work() -> str:
            from seesay_engine.facts.picture import Writing
            from seesay_engine.jobs.look import look

            facts = look(self._scene, "label")
            seen = next(fact.glance for fact in facts if isinstance(fact, Writing))
            words = [word for paragraph in seen.paragraphs for word in paragraph.words]
            text = " ".join(" ".join(paragraph.text for paragraph in seen.paragraphs).split())
            # An arrow or a magnifying glass is easily taken for a letter.
            sure = all(paragraph.confidence >= _CLEAR for paragraph in seen.paragraphs)
            clear = sure and not seen.more and not any(word.unsure for word in words)
            return (
                text
                if clear and len(words) <= _MOST_WORDS and sum(map(str.isalnum, text)) > 1
                else ""
            )

        tallest = _LOW_BUTTON if self.kind == "photo" else _BUTTON_HEIGHT
        is_label = self.kind == "logo" or self.size[1] <= tallest
        return str(self._answer(work, "words")) if is_label else ""
