"""What leads to what in a diagram."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

import numpy as np

from seesay_engine.facts.diagram import Diagram, Link
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.text import join_lines
from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.lines import Line
from seesay_engine.recognisers.diagram.links import traces_in
from seesay_engine.recognisers.diagram.net import Trace
from seesay_engine.recognisers.diagram.shapes import (
    Shape,
    filled,
    is_tag,
    shapes_in,
    strokes_in,
    with_pale_shapes,
)
from seesay_engine.scene.scene import Scene, shared

CLAIM = "link of a diagram"
_LEAST_LINE_HEIGHT, _MOST_LINE_HEIGHT = 20, 36  # pixels, to which the picture is scaled
_MOST_PIXELS = 8_000_000
# A contrast and a gap: the usual ones, those above a drawing program's grid, those for dots.
_WAYS = ((34, 0.0), (70, 0.0), (34, 0.2))
_PALE_CONTRAST = 12
_LEAST_LONE_CONFIDENCE = 0.99


class _Drawing(NamedTuple):
    shapes: list[Shape]
    inside: list[list[Line]]  # for each shape
    labels: list[list[Line]]
    traces: list[Trace]

    def merit(self) -> int:
        """By boxes, not links: ink that runs together makes more links, and false ones."""
        ends = {(end, x.arrow) for x in self.traces for end in (x.source, x.target)}
        return len(self.shapes) + sum(1 + arrow for _, arrow in ends)


@shared
def diagram_in(scene: Scene) -> Diagram | None:
    """Only where links were found."""
    image, page = scene.picture.image, scene.page
    if len(page.lines) < 2:
        return None
    size = median(line.strip.height for line in page.lines)
    scale = min(max(size, _LEAST_LINE_HEIGHT), _MOST_LINE_HEIGHT) / size
    scale = min(scale, (_MOST_PIXELS / image.width / image.height) ** 0.5)
    scaled = image.convert("RGB").resize([round(side * scale) for side in image.size])

    def scaled_box(box: Box) -> Box:
        return Box(*(round(edge * scale) for edge in box))

    # An arrowhead may be read as a letter. A box that cannot be read still ends its links.
    lines = {line.index: line for line in page.lines if _is_word(line)}
    strips = {
        at: strip.box(image.size)
        for at, strip in enumerate(page.strips)
        if at in lines or strip.length > 2 * strip.height
    }
    texts, indexes = [scaled_box(box) for box in strips.values()], list(strips)
    pixels, drawings = np.asarray(scaled), []
    pale = shapes_in(strokes_in(pixels, texts, _PALE_CONTRAST), texts)
    for contrast, dots in _WAYS:
        strokes = strokes_in(pixels, texts, contrast)
        shapes = with_pale_shapes(shapes_in(strokes, texts), pale, pixels)
        tags = [shape for shape in shapes if is_tag(shape, texts, pixels)]
        if 0 < len(tags) < 0.6 * len(shapes):
            shapes = [shape for shape in shapes if shape not in tags]
            strokes[filled(strokes, tags, 0) > 0] = 0
        if len(shapes) < 2:
            continue
        inside = [[x for at in shape.texts if (x := lines.get(indexes[at]))] for shape in shapes]
        boxed = {indexes[at] for shape in shapes for at in shape.texts}
        labels = _passages([x for at, x in lines.items() if at not in boxed and _is_label(x)])
        boxes = [scaled_box(around(line.box for line in label)) for label in labels]
        traces = traces_in(strokes, shapes, boxes, size * scale, dots)
        traces = _downward([x for x in traces if inside[x.source] and inside[x.target]], shapes)
        if traces:
            drawings.append(_Drawing(shapes, inside, labels, _in_order(traces, shapes)))
    best = max(drawings, key=_Drawing.merit, default=None)
    return _diagram(scene, best, size * scale) if best else None


def _is_word(line: Line) -> bool:
    return len(line.text) > 1 or (line.text.isalnum() and line.confidence > _LEAST_LONE_CONFIDENCE)


def _is_label(line: Line) -> bool:
    """Of lone letters, only those for yes, no, true and false: others are arrowheads."""
    return len(line.text) > 1 or line.text in "YNTF01"


def _diagram(scene: Scene, drawing: _Drawing, size: float) -> Diagram:
    shapes, inside, labels, traces = drawing
    names = [_text(own) for own in inside]
    linked = {end for trace in traces for end in (trace.source, trace.target)}
    used = [line for trace in traces for at in trace.labels for line in labels[at]]
    links = tuple(
        Link(
            names[trace.source],
            names[trace.target],
            " ".join(_text(labels[at]) for at in trace.labels),
            trace.arrow,
            scene.picture.place(around(x.box for x in inside[trace.source])),
        )
        for trace in traces
    )
    sources = {trace.source for trace in traces} - {trace.target for trace in traces}
    first = traces[0]
    topmost = min(shape.box.top for shape in shapes) + size > shapes[first.source].box.top
    starts = first.arrow and first.source in sources and (topmost or len(sources) == 1)
    loose = [own for at, own in enumerate(inside) if at not in linked]
    loose += [label for label in labels if label[0] not in used]
    # A box with no link, or a choice with a word on only some of its ways, shows a gap.
    worded, bare = ({x.source for x in traces if bool(x.labels) == way} for way in (True, False))
    missed = len(linked) < len(shapes) or bool(worded & bare)
    return Diagram(
        boxes=len(shapes),
        start=names[first.source] if starts and len(sources) <= 2 else "",
        links=links,
        has_gaps=missed,
        hedged=missed or not is_plain(CLAIM),
        others=tuple(
            _paragraph(scene, own)
            for own in sorted(filter(None, loose), key=lambda own: own[0].box.top)
        ),
    )


def _paragraph(scene: Scene, lines: Sequence[Line]) -> Paragraph:
    box, words = around(x.box for x in lines), tuple(word for x in lines for word in x.words)
    confidence, height = min(line.confidence for line in lines), lines[0].strip.height
    return Paragraph(_text(lines), box, words, confidence, height, place=scene.picture.place(box))


def _text(lines: Sequence[Line]) -> str:
    ordered = sorted(lines, key=lambda line: line.strip.y + 0.02 * line.strip.x)
    text = join_lines(line.words for line in ordered)
    # A box's round end may be read as a bracket, and a line as a dash.
    return (text if text.count("(") == text.count(")") else text.strip("() ")).strip("–— ")


def _passages(lines: Sequence[Line]) -> list[list[Line]]:
    """A label may run over a few lines."""
    found: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.box.top):
        box, size = line.box, line.strip.height
        for passage in found:
            last = passage[-1].box
            under = -size / 2 < box.top - last.bottom < size / 3
            if under and box.left < last.right and last.left < box.right:
                passage.append(line)
                break
        else:
            found.append([line])
    return found


def _downward(traces: list[Trace], shapes: Sequence[Shape]) -> list[Trace]:
    """A tree needs no arrows: each box leads to those under it."""
    parents = Counter(trace.target for trace in traces)
    ends = [(shapes[x.source].box, shapes[x.target].box) for x in traces]
    falls = not any(trace.arrow for trace in traces) and all(
        parent.bottom < child.top for parent, child in ends
    )
    is_tree = len(traces) > 2 and falls and max(parents.values()) == 1
    return [replace(trace, arrow=True) for trace in traces] if is_tree else traces


def _in_order(traces: list[Trace], shapes: Sequence[Shape]) -> list[Trace]:
    """From the start outward, with all that leave one box together, and none twice."""
    traces = list({(x.source, x.target, *x.labels): x for x in traces}.values())
    targets = {trace.target for trace in traces}
    sources = sorted(
        {trace.source for trace in traces},
        key=lambda at: (at in targets, shapes[at].box.top + 0.3 * shapes[at].box.left),
    )
    order: list[int] = []
    for source in sources:
        reached = [source] * (source not in order)
        for at in reached:
            ends = dict.fromkeys(trace.target for trace in traces if trace.source == at)
            reached += [end for end in ends if end not in reached and end not in order]
        order += reached
    return sorted(traces, key=lambda x: (order.index(x.source), shapes[x.target].box.left))
