"""All of a picture's text: a dialog first, no icon as letters, and then a screen's controls."""

from collections.abc import Iterable, Iterator

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Note, Paragraph
from seesay_engine.facts.screen import TICKS, Listed
from seesay_engine.facts.structure import Table, Tick
from seesay_engine.pictures.picture import Place
from seesay_engine.recognisers.illustrations import with_illustrations
from seesay_engine.recognisers.notation.blocks import blocks_of
from seesay_engine.recognisers.screen.controls import all_controls
from seesay_engine.recognisers.screen.icons import table_without_icons, without_icons
from seesay_engine.scene.flat import on_flat_page
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.screen.layers import is_screen, layers_of, may_be_screen
from seesay_engine.scene.screen.marks import marks_of


def claim(scene: Scene) -> float:
    return 1.0


def recognise(scene: Scene) -> Iterator[Fact]:
    return with_illustrations(scene, _text(scene))


def _text(scene: Scene) -> Iterator[Fact]:
    ticks, tables = [], []
    layers = layers_of(scene)
    for layer in (layers.front, layers.behind) if layers else (scene,):
        for fact in _without_icons(layer, on_flat_page(layer, blocks_of)):
            ticks += [fact.place] if isinstance(fact, Tick) else []
            tables += [fact.place] if isinstance(fact, Table) and fact.heading_rows else []
            if not (layers and fact == Note("no-text")):
                yield fact
    yield from _controls(scene, ticks, tables)


def _without_icons(scene: Scene, facts: Iterable[Fact]) -> Iterator[Fact]:
    for fact in facts:
        if isinstance(fact, Paragraph):
            yield from without_icons(scene, fact)
        elif isinstance(fact, Table):
            yield from table_without_icons(scene, fact)
        else:
            yield fact


def _controls(scene: Scene, ticks: list[Place], tables: list[Place]) -> Iterator[Listed]:
    # In order of cost: most pages fail the first test, and nearly all the second.
    if may_be_screen(scene) and (layers_of(scene) or marks_of(scene) or scene.known.screen):
        for control in all_controls(scene) if is_screen(scene) else ():
            # To the network, a table's cells look like tabs, fields and buttons.
            framed = not (scene.known.screen or control.icon)
            if framed and any(_meet(table, control.place) for table in tables):
                continue
            stated = control.role in TICKS and control.on is not None
            yield Listed(control, stated and not any(_meet(control.place, p) for p in ticks))


def _meet(first: Place, second: Place) -> bool:
    x, y = (second.left + second.right) / 2, (second.top + second.bottom) / 2
    return first.left <= x <= first.right and first.top <= y <= first.bottom
