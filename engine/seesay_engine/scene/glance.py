"""What sort of thing a picture is, from its encoding and a bank of prompts."""

from seesay_engine.models.classifier import Scores, classify
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.signs import may_hold_words

# For each kind, the highest chance of being no paper at which a picture is still read as one.
# Chosen on receipts, forms, screens and photographs.
_MOST_NO_PAPER = {"document": 1.0, "photo": 0.25, "screenshot": 0.3, "drawing": 0.3, "logo": 0.3}


def glance(scene: Scene, bank: str = "genre") -> Scores:
    return scene.once(_classified, bank)


def _classified(scene: Scene, bank: str) -> Scores:
    return classify(scene.models, bank, scene.encoding.vector)


def may_be_paper(scene: Scene) -> bool:
    kind = kind_of(scene)[0]
    if kind not in _MOST_NO_PAPER or (kind == "photo" and not may_hold_words(scene)):
        return False
    return glance(scene, "paper").chances()["other"] <= _MOST_NO_PAPER[kind]


def chance_of_subjects(photo: Scene, *names: str) -> float:
    """That it is a portrait, or an ordinary photograph of one of these, such as "animals"."""
    scores = glance(photo)
    shares = scores.chances("photo")
    return scores.chance("portrait") + scores.chance("photo") * sum(shares[name] for name in names)


def is_a_scene(photo: Scene) -> bool:
    """Whether it is more likely of people, animals or a place than of a thing that is held up."""
    return chance_of_subjects(photo, "people", "animals", "places") > 0.5
