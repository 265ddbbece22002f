"""A screen's controls, and what the system knows about a picture of the screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from seesay_engine.facts.fact import Block, Fact
from seesay_engine.pictures.picture import WHOLE, Box, Place

Role = Literal[
    "button",
    "text field",
    "drop-down list",
    "check box",
    "radio button",
    "switch",
    "tab",
    "menu item",
    "link",
    "slider",
    "progress bar",
    "row",
]
TICKS: tuple[Role, ...] = ("check box", "radio button", "switch")
PopupKind = Literal["dialog", "menu"]


@dataclass(frozen=True)
class Control(Fact):
    on_request: ClassVar[bool] = True

    role: Role
    name: str  # "" if it has none
    box: Box  # with its label, if it is a tick
    target: Box  # the part to press
    on: bool | None = None  # ticked or selected; None if it has no state, or that is in doubt
    value: str = ""  # a field's contents, or a progress bar's percentage
    icon: bool = False  # whether it is a symbol, so that its name is our own English word
    place: Place = WHOLE  # `box`, as fractions of the picture

    def blocks(self) -> list[Block]:
        more = {"value": self.value} if self.value else {}
        ticks = self.role in TICKS
        state = {} if self.on is None else {"ticked" if ticks else "selected": self.on}
        control = Block(
            "control", self.place, {"role": self.role, "name": self.name} | more | state
        )
        if ticks and state:
            return [control, Block("tick", self.place, {"label": self.name} | state)]
        return [control]


@dataclass(frozen=True)
class Popup:
    """A dialog or an open menu, in front of the rest."""

    kind: PopupKind
    box: Box


@dataclass(frozen=True)
class OnScreen:
    """What the system says of a picture of the screen. Boxes are in the picture's pixels."""

    program: str = ""
    title: str = ""
    window: Box | None = None  # the one in front, without its title bar
    popup: Popup | None = None
    # Those of the accessibility tree, which is slow to walk, so it is asked only when needed.
    controls: Callable[[], Sequence[Control]] = tuple
    alt_text: str | None = None  # if the picture is an image in a page; "" if it has none
