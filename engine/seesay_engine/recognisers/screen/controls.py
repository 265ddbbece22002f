"""A screen's controls by name: from its pixels, but from the accessibility tree where it knows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from seesay_engine.facts.screen import TICKS, Control
from seesay_engine.facts.text import line_text
from seesay_engine.pictures.boxes import area, common, level, share, within
from seesay_engine.pictures.picture import Box, around
from seesay_engine.recognisers.screen.labels import BOX_SIGNS, Labels, Words
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.screen.bars import filled, full_length
from seesay_engine.scene.screen.layers import layers_of
from seesay_engine.scene.screen.marks import Mark, marks_of
from seesay_engine.scene.screen.networks import icon_names

_PERCENT = re.compile(r"\b(100|\d?\d) ?%")
_MASKED = re.compile(r"[•●·*.∙⋅ ]+")
_SHORTCUT = re.compile(r" (?:(?:Ctrl|Alt|Shift|Strg|Cmd) ?\+.*|F\d\d?)$")


def all_controls(scene: Scene) -> list[Control]:
    """Those of a dialog or a menu come first."""
    layers = layers_of(scene)
    return (
        [*controls_of(layers.front), *controls_of(layers.behind)] if layers else controls_of(scene)
    )


@shared
def controls_of(scene: Scene) -> list[Control]:
    """In reading order."""
    whole = Box(0, 0, *scene.picture.image.size)
    told = scene.known.screen.controls() if scene.known.screen else ()
    told = [control for control in told if within(control.target, whole)]
    told = [replace(c, box=common(c.box, whole), target=common(c.target, whole)) for c in told]

    def known_as(box: Box) -> Control | None:
        around_it = (c for c in told if c.role != "row" and share(box, c.box) > 0.5)
        same = (c for c in told if share(c.box, box) > 0.7)
        return min((*around_it, *same), key=lambda control: area(control.box), default=None)

    def needs_pixels(mark: Mark) -> bool:
        known = known_as(mark.box)
        # GTK's tree calls a switch a button.
        return not (known and known.name) or mark.role == "switch"

    found = []
    for seen in named(scene, list(filter(needs_pixels, marks_of(scene)))):
        if not (known := known_as(seen.target)):
            found.append(replace(seen, hedged=seen.role not in TICKS or seen.on is None))
        elif seen.role == "switch" and known.role == "button" and known.on is not None:
            told[told.index(known)] = replace(seen, name=known.name or seen.name, on=known.on)
        elif not known.name and (known.role == seen.role or not seen.icon):
            told[told.index(known)] = replace(known, name=seen.name, icon=seen.icon)
    placed = (replace(each, place=scene.picture.place(each.box)) for each in (*told, *found))
    return _in_order(placed)


def named(scene: Scene, marks: Sequence[Mark]) -> Iterator[Control]:
    image, labels = scene.picture.image, Labels(scene)
    icons = [mark.box for mark in marks if mark.icon]
    names = dict(zip(icons, icon_names(scene.models, image, icons), strict=True))
    for mark in marks:
        role, box = mark.role, mark.box
        value = ""
        if mark.icon:
            yield Control(role, names[box], box, box, icon=True)
            continue
        if role in TICKS:
            words = labels.after(mark) or labels.before(mark)
            if not words:
                continue  # more likely a patch of colour, and no use without a name
            box = around([box, *(word.box for word in words)])
        elif role in ("text field", "drop-down list", "slider", "progress bar"):
            words = labels.before(mark) or labels.above(mark)
            value = _value(image, mark, labels.on(mark), words)
        elif not (words := labels.on(mark)):
            continue  # with no words it is more likely a frame or a patch of colour
        name = line_text(words).rstrip(": ")
        name = name.lstrip(BOX_SIGNS) if role in TICKS else name
        name = _SHORTCUT.sub("", name) if role == "menu item" else name
        yield Control(role, name, box, mark.box, mark.on, value)


def _value(image: Image.Image, mark: Mark, inside: Words, label: Words) -> str:
    text = line_text(inside)
    if mark.role == "progress bar":
        printed = _PERCENT.search(f"{text} {line_text(label)}")
        if printed:
            return printed[1]
        # Part of a bar would give the wrong share.
        whole = full_length(np.asarray(image.convert("L")), mark.box)
        return str((whole and filled(np.asarray(image.crop(whole)))) or "")
    return "" if mark.role == "slider" or _MASKED.fullmatch(text) else text


def _in_order(controls: Iterable[Control]) -> list[Control]:
    rows: list[list[Control]] = []
    for control in sorted(controls, key=lambda control: control.target.top):
        first = rows[-1][0].target if rows else None
        if not (
            first and level(first, control.target) and first.height < 3 * control.target.height
        ):
            rows.append([])
        rows[-1].append(control)
    return [each for row in rows for each in sorted(row, key=lambda control: control.target.left)]
