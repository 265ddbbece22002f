"""Every recogniser, in the order that it is heard: the quick ones first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Kind
from seesay_engine.recognisers.caption.caption import caption
from seesay_engine.recognisers.chart.chart import chart, chart_and_values
from seesay_engine.recognisers.colour import colours
from seesay_engine.recognisers.flaws import black_frame
from seesay_engine.recognisers.hand.codes import other_codes
from seesay_engine.recognisers.hand.groceries import caption_or_grocery
from seesay_engine.recognisers.hand.held import held
from seesay_engine.recognisers.hand.packages import package
from seesay_engine.recognisers.overview import overview
from seesay_engine.recognisers.papers.flatten import flattened
from seesay_engine.recognisers.papers.key_facts import key_facts
from seesay_engine.recognisers.photos import photo_captions
from seesay_engine.recognisers.screen.front import dialog, program, unless_implied
from seesay_engine.recognisers.screen.gist import gist
from seesay_engine.recognisers.screen.reading import front_first, minding_icons, with_controls
from seesay_engine.recognisers.text.read import arranged, read
from seesay_engine.recognisers.text.writing import label, later_pages, main_text, signs
from seesay_engine.recognisers.unspoken import unspoken_text
from seesay_engine.scene.scene import Scene

Purpose = Literal[
    "describe",
    "read",
    "colour",
    "watch",  # a frame of live narration
    "caption",  # the first sentence alone
    "label",  # the words of a logo or a button
]


@dataclass(frozen=True)
class Row:
    recognise: Callable[[Scene], Iterable[Fact]]
    purposes: set[Purpose]
    kinds: set[Kind] | None = None  # None is any kind, and so needs no encoder
    last_resort: bool = False  # silent after a conclusive fact
    otherwise: Callable[[Scene], Iterable[Fact]] | None = None  # what runs then, in its place


_PHOTO: set[Kind] = {"photo"}
_MADE: set[Kind] = {"screenshot", "document", "chart", "drawing", "logo"}

TABLE = (
    Row(program, {"describe", "watch"}),
    Row(dialog, {"describe"}),
    Row(unless_implied(held), {"describe"}),
    Row(overview, {"watch", "caption"}),
    Row(black_frame, {"read", "colour"}),
    Row(caption_or_grocery, {"describe"}, _PHOTO, last_resort=True),
    Row(caption, {"watch", "caption"}, _PHOTO),
    Row(photo_captions, {"describe", "watch", "caption"}, _MADE),
    Row(key_facts, {"describe"}),
    Row(package, {"describe"}, _PHOTO, last_resort=True),
    Row(chart, {"describe"}, {"chart"}),
    Row(gist, {"describe"}, {"screenshot"}, last_resort=True),
    Row(
        flattened(minding_icons(main_text)),
        {"describe"},
        last_resort=True,
        otherwise=flattened(unspoken_text),
    ),
    Row(other_codes, {"describe"}),
    Row(colours, {"describe", "colour"}, last_resort=True),
    Row(later_pages, {"describe"}, {"blank"}),
    Row(chart_and_values, {"read"}),
    Row(with_controls(front_first(flattened(arranged))), {"read"}, last_resort=True),
    Row(front_first(read), {"watch"}, _MADE),
    Row(signs, {"watch"}, _PHOTO),
    Row(label, {"label"}),
)
