"""Every recogniser, and the part of the answer that it competes for."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal, Protocol

from seesay_engine.facts.fact import Fact
from seesay_engine.recognisers import (
    black_frame,
    closer_look,
    colour,
    contents,
    drawn_thing,
    famous,
    final_genre,
    flaws,
    genre,
    overview,
    people,
    photos,
)
from seesay_engine.recognisers.caption import caption
from seesay_engine.recognisers.chart import chart, chart_table
from seesay_engine.recognisers.diagram import diagram, diagram_links
from seesay_engine.recognisers.hand import (
    banknotes,
    clocks,
    clothes,
    codes,
    coins,
    dials,
    displays,
    groceries,
    laundry,
    other_codes,
    packages,
    playing_cards,
    remembered,
    unread_code,
)
from seesay_engine.recognisers.notation import formulas
from seesay_engine.recognisers.papers import key_facts
from seesay_engine.recognisers.screen import dialog, program, progress
from seesay_engine.recognisers.text import paragraphs_in_view, signs, subtitles, writing
from seesay_engine.scene.scene import Scene

Purpose = Literal[
    "describe",
    "read",
    "colour",
    "watch",  # a frame of live narration
    "front",  # the program, and its dialog or menu
    "subtitles",
    "hand",  # a code, a note or a display, and nothing else
    "caption",  # the first sentence alone
    "words",  # the main words alone
]
# In the order that they are heard, so the quick ones come first.
Part = Literal[
    "program",
    "overview",
    "belonging",
    "genre",
    "subject",  # what the thing is
    "flaws",
    "scene",  # what a photograph shows
    "values",
    "progress",
    "words",
    "photos",
    "codes",
    "colour",
    "second look",
]


class Recogniser(Protocol):
    """A module. It uses the scene's views, and never another recogniser."""

    @property
    def __name__(self) -> str: ...

    def claim(self, scene: Scene, /) -> float:
        """Cheaply, the chance that the picture is one for it. With 0, it does not run."""

    def recognise(self, scene: Scene, /) -> Iterable[Fact]:
        """If it finds nothing, the next claim has its turn."""


@dataclass(frozen=True)
class Row:
    recogniser: Recogniser
    part: Part
    purposes: Collection[Purpose]
    covers: Collection[Part] = ()  # later parts that are needless once it has spoken


_THE_REST: tuple[Part, ...] = ("scene", "words", "progress", "colour", "second look")

TABLE = (
    Row(program, "program", {"describe", "watch", "front"}),
    Row(overview, "overview", {"describe", "watch", "caption"}),
    Row(remembered, "belonging", {"describe"}),
    Row(final_genre, "genre", {"describe", "watch", "caption"}),
    Row(black_frame, "subject", {"read", "colour"}, (*_THE_REST, "values")),
    Row(dialog, "subject", {"describe", "front"}, _THE_REST),
    Row(banknotes, "subject", {"describe", "hand"}, _THE_REST),
    Row(codes, "subject", {"describe", "hand"}, _THE_REST),
    Row(unread_code, "subject", {"describe", "hand"}, {"scene", "colour", "second look"}),
    Row(displays, "subject", {"describe", "hand"}, _THE_REST),
    Row(playing_cards, "subject", {"describe"}, _THE_REST),
    Row(coins, "subject", {"describe"}, {"scene", "second look"}),
    Row(clothes, "subject", {"describe"}, {"scene", "second look"}),
    Row(laundry, "subject", {"describe"}, {"scene", "second look"}),
    Row(clocks, "subject", {"describe"}, {"scene", "words", "second look"}),
    Row(dials, "subject", {"describe"}, {"scene", "second look"}),
    Row(key_facts, "subject", {"describe"}, _THE_REST),
    Row(chart, "subject", {"describe"}, _THE_REST),
    Row(diagram, "subject", {"describe"}, _THE_REST),
    Row(famous, "subject", {"describe"}, {"scene", "second look"}),
    Row(people, "subject", {"describe"}),
    Row(genre, "subject", {"describe", "watch", "caption"}),
    Row(flaws, "flaws", {"describe", "watch", "caption"}),
    Row(groceries, "scene", {"describe"}),
    Row(drawn_thing, "scene", {"describe"}),
    Row(caption, "scene", {"describe", "watch", "caption"}),
    Row(chart_table, "values", {"read"}),
    Row(diagram_links, "values", {"read"}, {"words"}),
    Row(packages, "words", {"describe"}, {"colour", "second look"}),
    Row(formulas, "words", {"describe"}, {"colour", "second look"}),
    Row(writing, "words", {"describe", "words"}),
    Row(contents, "words", {"read"}),
    Row(signs, "words", {"watch"}),
    Row(paragraphs_in_view, "words", {"watch"}),
    Row(subtitles, "words", {"subtitles"}),
    Row(photos, "photos", {"describe", "watch", "caption"}),
    Row(progress, "progress", {"describe"}),
    Row(other_codes, "codes", {"describe", "hand"}),
    Row(colour, "colour", {"describe", "colour"}),
    Row(closer_look, "second look", {"describe"}),
)
