"""A screen's controls, and what the system knows about a picture of the screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from seesay_engine.facts.fact import Block, Fact
from seesay_engine.facts.reading import MainText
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
    role: Role
    name: str  # "" if it has none
    box: Box  # with its label, if it is a tick
    target: Box  # the part to press
    on: bool | None = None  # ticked or selected; None if it has no state, or that is in doubt
    value: str = ""  # a field's contents, or a progress bar's percentage
    icon: bool = False  # whether it is a symbol, so that its name is our own English word
    place: Place = WHOLE  # `box`, as fractions of the picture
    hedged: bool = False  # whether only its look says that it is a control


@dataclass(frozen=True)
class Listed(Fact):
    """One of the controls that end a screen's reading. They are for scripts, and not spoken."""

    on_request: ClassVar[bool] = True

    control: Control
    as_tick: bool  # whether it is a tick with a state, which the reading has not yet given

    def blocks(self) -> list[Block]:
        one = self.control
        value = {"value": one.value} if one.value else {}
        state = {} if one.on is None else {"ticked" if one.role in TICKS else "selected": one.on}
        fields = {"role": one.role, "name": one.name, "hedged": one.hedged}
        control = Block("control", one.place, fields | value | state)
        return [control, *[Block("tick", one.place, {"label": one.name} | state)] * self.as_tick]


@dataclass(frozen=True)
class Program(Fact):
    """Whose window is in front."""

    name: str
    title: str


@dataclass(frozen=True)
class InFront(Fact):
    """What a dialog says and offers, or the items of an open menu."""

    kind: PopupKind
    message: MainText
    controls: tuple[Control, ...]

    @property
    def more_to_read(self) -> bool:
        return self.message.more

    def subject(self) -> str:
        return self.kind


@dataclass(frozen=True)
class Closed(Fact):
    """The dialog or menu that was in front has gone."""

    kind: PopupKind


@dataclass(frozen=True)
class Agreement(Fact):
    """Whether a photograph bears out its alt text. None if pixels cannot tell."""

    alt_text: str
    agrees: bool | None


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
    popup: Popup | None = None
    # Those of the accessibility tree, which is slow to walk, so it is asked only when needed.
    controls: Callable[[], Sequence[Control]] = tuple
    alt_text: str | None = None  # if the picture is an image in a page; "" if it has none
