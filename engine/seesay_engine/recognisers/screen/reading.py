"""Reads a picture that may be a screen: a dialog first, no icon as letters, and its controls."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import Note, Paragraph
from seesay_engine.facts.screen import TICKS, Listed
from seesay_engine.facts.structure import Table, Tick
from seesay_engine.pictures.picture import Place
from seesay_engine.recognisers.screen.controls import all_controls
from seesay_engine.recognisers.screen.icons import table_without_icons, without_icons
from seesay_engine.recognisers.screen.layers import is_screen, layers_of, may_be_screen
from seesay_engine.recognisers.screen.marks import marks_of
from seesay_engine.scene.scene import Scene

Recognise = Callable[[Scene], Iterable[Fact]]


def minding_icons(recognise: Recognise) -> Recognise:
    def minded(scene: Scene) -> Iterator[Fact]:
        for fact in recognise(scene):
            if isinstance(fact, Paragraph):
                yield from without_icons(scene, fact)
            elif isinstance(fact, Table):
                yield from table_without_icons(scene, fact)
            else:
                yield _writing_without_icons(scene, fact) if isinstance(fact, Writing) else fact

    return minded


def _writing_without_icons(scene: Scene, writing: Writing) -> Writing:
    before = writing.glance.paragraphs
    kept = tuple(part for paragraph in before for part in without_icons(scene, paragraph))
    if kept == before:
        return writing
    text = "\n".join(paragraph.text for paragraph in kept)
    return replace(writing, glance=replace(writing.glance, paragraphs=kept), text=text, raw=text)


def front_first(read: Recognise) -> Recognise:
    def in_layers(scene: Scene) -> Iterator[Fact]:
        if layers := layers_of(scene):
            for layer in (layers.front, layers.behind):
                facts = minding_icons(read)(layer)
                yield from (fact for fact in facts if fact != Note("no-text"))
        else:
            yield from minding_icons(read)(scene)

    return in_layers


def with_controls(read: Recognise) -> Recognise:
    def listing(scene: Scene) -> Iterator[Fact]:
        given, tables = [], []
        for fact in read(scene):
            given += [fact.place] if isinstance(fact, Tick) else []
            tables += [fact.place] if isinstance(fact, Table) and fact.heading_rows else []
            yield fact
        # In order of cost: most pages fail the first test, and nearly all the second.
        if may_be_screen(scene) and (layers_of(scene) or marks_of(scene) or scene.known.screen):
            for control in all_controls(scene) if is_screen(scene) else ():
                # To the network, a table's cells look like tabs, fields and buttons.
                framed = not (scene.known.screen or control.icon or control.role in TICKS)
                if framed and any(_meet(table, control.place) for table in tables):
                    continue
                stated = control.role in TICKS and control.on is not None
                yield Listed(control, stated and not any(_meet(control.place, p) for p in given))

    return listing


def _meet(first: Place, second: Place) -> bool:
    x, y = (second.left + second.right) / 2, (second.top + second.bottom) / 2
    return first.left <= x <= first.right and first.top <= y <= first.bottom
