"""The codes on a page, a screen or a pack. Most photographs are spared the search."""

from seesay_engine.recognisers.hand.codes import Code, codes_in, is_of_a_code
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.signs import may_hold_words

_POSSIBLY = 0.002  # the chance that a photograph with no words is of a code


def claim(scene: Scene) -> float:
    wordless = kind_of(scene)[0] == "photo" and not may_hold_words(scene)
    possible = glance(scene).chance("code") > _POSSIBLY or scene.picture.origin == "camera"
    return float((possible or not wordless) and not is_of_a_code(scene))


def recognise(scene: Scene) -> list[Code]:
    return codes_in(scene)
