import io

import pytest
from matplotlib.figure import Figure

from seesay_engine.facts.diagram import Link
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.pictures.files import decode_picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

BOXES = {
    "Order received": (5, 9),
    "In stock?": (5, 6.5),
    "Pack goods": (2, 3.7),
    "Ask supplier": (8, 3.7),
    "Send invoice": (2, 1),
}
LINKS = [
    ("Order received", "In stock?", ""),
    ("In stock?", "Pack goods", "Yes"),
    ("In stock?", "Ask supplier", "No"),
    ("Pack goods", "Send invoice", ""),
    ("Ask supplier", "Pack goods", ""),
]


def drawn(models, links, head="-|>", fill="white", transparent=False):
    figure = Figure(figsize=(6, 6))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, 10), ylim=(0, 10))
    axes.axis("off")
    frame = {"boxstyle": "round,pad=0.8", "facecolor": fill}
    boxes = {
        name: axes.text(*at, name, bbox=frame, ha="center", va="center", size=14)
        for name, at in BOXES.items()
    }
    for source, target, label in links:
        ends = {"patchA": boxes[source].get_bbox_patch(), "patchB": boxes[target].get_bbox_patch()}
        arrow = {"arrowstyle": head, "color": "black", "mutation_scale": 20, **ends}
        axes.annotate("", BOXES[target], BOXES[source], arrowprops=arrow, zorder=5)
        x, y = ((a + b) / 2 for a, b in zip(BOXES[source], BOXES[target], strict=True))
        axes.text(x + (x - 5) / 2, y + 0.1, label, ha="center", size=13)
    figure.savefig(file := io.BytesIO(), format="png", transparent=transparent)
    return Scene(models, decode_picture(file.getvalue()))


def links_of(scene):
    return {(x.source, x.target, x.label) for x in look(scene, "read") if isinstance(x, Link)}


@pytest.mark.parametrize(
    "style", [{}, {"head": "->", "fill": "lightblue"}, {"transparent": True}], ids=str
)
def test_arrows_are_followed_with_their_words(models, style):
    assert links_of(drawn(models, LINKS, **style)) == set(LINKS)


def test_a_description_gives_the_size_the_start_and_the_first_links(models):
    scene = drawn(models, LINKS)
    said = " ".join(tell(fact) for fact in look(scene, "describe") if not fact.on_request)
    assert "of 5 boxes, starting at Order received." in said
    assert "In stock? (Yes) leads to Pack goods." in said


def test_boxes_side_by_side_are_not_paired_and_one_with_no_link_is_still_read(models):
    scene = drawn(models, LINKS[:2])
    assert links_of(scene) == set(LINKS[:2])
    assert "Ask supplier" in text_of(look(scene, "read")).splitlines()


def test_without_lines_there_are_no_links(models):
    assert not links_of(drawn(models, []))
