"""The second look: a vision-language model, shown a scene's picture and, if wished, its print."""

import threading
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.answers.reply import Reply, Stop
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Box
from seesay_engine.scene.scene import Scene, shared

if TYPE_CHECKING:
    from seesay_engine.models.answers.graphs import Floats, Memory
    from seesay_engine.models.answers.network import Network

# The words that the model was trained to answer in a word or two.
BRIEFLY = "\nGive a very brief answer."

_MOST_MEMORIES = 3  # one with text takes up to 100 MB
_LEAST_ASPECT_FOR_ONE_ROW = 1.6  # a screen is 1.6 or 1.78


class _View(NamedTuple):
    picture: bool
    crop: Box | None
    tiles: bool
    text: str


class SecondLook:
    """It holds no model, so that a scene which is kept does not keep one loaded."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._turn = threading.Lock()  # questions write into the same caches
        self._rows: dict[Box | None, Floats] = {}
        self._memories: dict[_View, Memory] = {}
        self._replies: dict[tuple[_View, str, str, int], Reply] = {}

    def ask(
        self,
        prompt: str,
        stop: Stop | None = None,
        *,
        text: str = "",
        picture: bool = True,
        tiles: bool = False,
        crop: Box | None = None,
        start: str = "",
        longest: int = 12,
    ) -> Reply:
        """How the model goes on from `start`, to the end of a sentence or for `longest` tokens.

        `text` is the print that it is told of. Without `picture`, it has only that. Each new
        picture, crop or tile costs as much as fifteen further questions, and so does a long text.
        """
        view, stop = _View(picture, crop, tiles, text), stop or Stop()
        key = (view, prompt, start, longest)
        with self._turn:
            if key not in self._replies:
                network = network_of(self._scene.models)
                memory = self._memory(network, view, stop)
                self._replies[key] = network.reply(memory, prompt, start, longest, stop)
            return self._replies[key]

    def assent(self, question: str, stop: Stop | None = None, *, crop: Box | None = None) -> float:
        """The chance that the answer to a question is yes."""
        return self.ask(question + BRIEFLY, stop, crop=crop, longest=1).assent

    def _memory(self, network: "Network", view: _View, stop: Stop) -> "Memory":
        picture, crop, tiles, text = view
        if view in self._memories:
            memory = self._memories.pop(view)
        elif text:
            seen = self._memory(network, view._replace(text=""), stop)
            memory = network.with_text(seen, text, stop)
        elif not picture:
            memory = network.begin(stop)
        else:
            boxes = _tiles(crop or Box(0, 0, *self._scene.picture.image.size)) if tiles else []
            rows = [[self._seen(network, box, stop) for box in row] for row in boxes]
            memory = network.remember(self._seen(network, crop, stop), stop, rows)
        self._memories = dict([*self._memories.items(), (view, memory)][-_MOST_MEMORIES:])
        return memory

    def _seen(self, network: "Network", box: Box | None, stop: Stop) -> "Floats":
        if box not in self._rows:
            picture = self._scene.picture
            image = picture.image.crop(box) if box else picture.preview
            self._rows[box] = network.graphs.look(image, stop)
        return self._rows[box]


def _tiles(box: Box) -> list[list[Box]]:
    def spans(start: int, end: int, other: int) -> list[tuple[int, int]]:
        narrow = end - start < 2 or (end - start) * _LEAST_ASPECT_FOR_ONE_ROW <= other
        return list(pairwise(map(int, np.linspace(start, end, 2 if narrow else 3))))

    return [
        [Box(left, top, right, bottom) for left, right in spans(box.left, box.right, box.height)]
        for top, bottom in spans(box.top, box.bottom, box.width)
    ]


def network_of(models: Models) -> "Network":
    """Raises ModelMissingError if it is not installed."""
    from seesay_engine.models.answers.network import Network

    return models.get(Network)


def can_look_again(models: Models) -> bool:
    return models.store.is_current(ANSWERS)


def second_look(scene: Scene) -> SecondLook | None:
    """None while the model is not installed. Getting it costs nothing."""
    return looked_at(scene) if can_look_again(scene.models) else None


@shared
def looked_at(scene: Scene) -> SecondLook:
    """For callers that know the model to be installed."""
    return SecondLook(scene)
