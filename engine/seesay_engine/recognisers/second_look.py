"""Short questions to the built-in vision-language model, which looks at each scene only once."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.answers.reply import Reply, Stop
from seesay_engine.models.loaded import Models
from seesay_engine.recognisers.caption.grammar import article
from seesay_engine.recognisers.things import known_words
from seesay_engine.scene.scene import Scene, shared

if TYPE_CHECKING:
    from seesay_engine.models.answers.network import Memory

# The words that the model was trained to answer in a word or two.
BRIEFLY = "\nGive a very brief answer."


class _Seen:
    """It holds no model, so that a scene which is kept does not keep one loaded."""

    def __init__(self) -> None:
        self.memory: Memory | None = None
        self.replies: dict[tuple[str, str, int], Reply] = {}


@shared
def _seen(_scene: Scene) -> _Seen:
    return _Seen()


def can_look_again(models: Models) -> bool:
    return models.store.is_current(ANSWERS)


def reply_to(
    scene: Scene, prompt: str, stop: Stop | None = None, *, start: str = "", longest: int = 12
) -> Reply:
    """How the model goes on from `start`. Raises ModelMissingError if it is not installed."""
    from seesay_engine.models.answers.network import Network

    seen, stop, key = _seen(scene), stop or Stop(), (prompt, start, longest)
    if key not in seen.replies:
        network = scene.models.get(Network)
        if seen.memory is None:
            seen.memory = network.remember(network.look(scene.picture.preview, stop), stop)
        seen.replies[key] = network.reply(seen.memory, prompt, start, longest, stop)
    return seen.replies[key]


def assent_to(scene: Scene, question: str, stop: Stop | None = None) -> float:
    """The chance that the answer to a question is yes."""
    return reply_to(scene, question + BRIEFLY, stop, longest=1).assent


def is_there(
    scene: Scene, thing: str, stop: Stop | None = None, *, many: bool = False
) -> float | None:
    """The chance that `thing`, such as "hot dog", is in the picture. None without the model.

    Give `many` for a plural.
    """
    if not can_look_again(scene.models):
        return None
    opening = "Are there any" if many else f"Is there {article(thing)}"
    return assent_to(scene, f"{opening} {thing} in the image?", stop)


def names_in(models: Models, words: Iterable[str]) -> list[str]:
    """Those that name a person, a place or a make, in whatever case they are written."""
    from seesay_engine.models.answers.network import Network

    unknown = (word for word in words if word.lower() not in known_words(models).entries)
    return [word for word in unknown if len(word) > 3 and models.get(Network).is_name(word)]
