"""The codes on a page, a screen or a pack. Most pictures are spared the search."""

from seesay_engine.recognisers.hand.codes import Code, codes_in, is_of_a_code
from seesay_engine.recognisers.hand.scanning import has_common_code
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.signs import may_hold_words

_LEAST_CODE, _LEAST_PACK = 0.002, 0.3  # the glance's chances, above which every kind is sought


def claim(scene: Scene) -> float:
    if is_of_a_code(scene):
        return 0.0
    look = glance(scene)
    if look.chance("code") > _LEAST_CODE or scene.picture.origin == "camera":
        return 1.0
    wordless = kind_of(scene)[0] == "photo" and not may_hold_words(scene)
    # A pack's code lies any way up, and a medicine's is a Data Matrix.
    packed = look.chance("package", "medicine") > _LEAST_PACK
    return float(not wordless and (packed or has_common_code(scene.picture.image)))


def recognise(scene: Scene) -> list[Code]:
    return codes_in(scene)
