"""A page's blocks, with formulas and code in place of the lines that they would be misread as."""

from collections.abc import Iterator
from itertools import chain

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.maths import MathsModelMissing
from seesay_engine.facts.reading import Note, Paragraph
from seesay_engine.facts.structure import Code, Formula
from seesay_engine.models.encoder.encode import has_encoder
from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.notation.latex import formula_at, is_installed
from seesay_engine.recognisers.notation.listings import listings_in, may_be_code
from seesay_engine.recognisers.notation.regions import Region, formulas_in, is_prose, may_be_maths
from seesay_engine.scene.figure import may_be_figure
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene, shared

_LEAST_CHANCE = 0.5  # likelier maths than anything else
_MOST_LINES_ALONE = 12  # of a picture that is one formula
_MOST_FRAGMENT_LETTERS = 3  # such as the top of a fraction, which comes before its equals sign


def looks_like_maths(scene: Scene) -> bool:
    if not has_encoder(scene.models):
        return False
    scores = glance(scene)
    likely = scores.chance("formula") > _LEAST_CHANCE
    return likely and scores.ranked("formula")[0].name == "mathematical formulas"


@shared
def notation_in(scene: Scene) -> tuple[list[Code], list[Region]]:
    code = list(listings_in(scene.page))
    rest = scene.page.with_insets(*code) if code else scene.page
    maths = _is_sparse(scene) or any(may_be_maths(line.text) for line in rest.lines)
    found = formulas_in(rest, expected=looks_like_maths(scene)) if maths else []
    return code, [region for region in found if not region.legible or is_installed(scene)]


def blocks_of(scene: Scene) -> Iterator[Fact]:
    """Nothing more is done until a block looks like notation, so other pages lose no time."""
    plain = scene.page.blocks()
    said: list[Fact] = []
    held: list[Fact] = []
    for fact in plain:
        held.append(fact)
        if _hints(scene, fact):
            rest = _with_notation(scene, said) if any(notation_in(scene)) else chain(held, plain)
            yield from rest
            return
        if not isinstance(fact, Paragraph) or len(fact.text) > _MOST_FRAGMENT_LETTERS:
            yield from held
            said, held = said + held, []
    yield from held


def _is_sparse(scene: Scene) -> bool:
    """A long formula is found as many scraps."""
    return len(scene.page.strips) <= _MOST_LINES_ALONE or may_be_figure(scene)


def _hints(scene: Scene, fact: Fact) -> bool:
    text = fact.plain_text().strip()
    if may_be_maths(text) or any(map(may_be_code, text.replace("\t", "\n").splitlines())):
        return True
    wordless = isinstance(fact, Note) or (text and not any(map(is_prose, text.split())))
    return bool(wordless) and _is_sparse(scene) and looks_like_maths(scene)


def _with_notation(scene: Scene, said: list[Fact]) -> Iterator[Fact]:
    """Each formula goes to the model only when its turn comes."""
    code, formulas = notation_in(scene)
    regions = {
        scene.picture.place(_across_column(scene, region.whole)): region for region in formulas
    }
    heard = {word for fact in said for word in getattr(fact, "words", ())}
    advised = False
    page = scene.page.with_insets(*code, *(Formula("", "", place) for place in regions))
    for fact in page.blocks():
        words = getattr(fact, "words", ())
        if isinstance(fact, Formula):
            yield formula_at(scene, regions[fact.place])
            if not advised and not is_installed(scene):
                yield MathsModelMissing()
                advised = True
        elif fact not in said and not (words and heard.issuperset(words)):
            yield fact


def _across_column(scene: Scene, box: Box) -> Box:
    """A centred formula has its turn before a short line under it, though they do not overlap."""
    size = scene.picture.image.size
    others = (strip.box(size) for strip in scene.page.strips if not strip.lies_in(box))
    level = [each for each in others if each.top < box.bottom and box.top < each.bottom]
    left = max((x.right for x in level if x.right <= box.left), default=0)
    right = min((x.left for x in level if x.left >= box.right), default=size[0])
    return box._replace(left=left, right=right)
