"""What every kind of document can do: list its images in context, and write their alt text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.pictures.embedded.drawing import Unit

# Starts the address of a picture that the document itself holds.
INSIDE = "inside:"
# Empty is alt="". Unjudged is what looks like an image, but whose text cannot be told.
State = Literal["shown", "empty", "silent", "ignored", "unjudged"]


@dataclass(frozen=True)
class LinkOrButton:
    """The link or button that an image is, or is inside."""

    kind: Literal["link", "button"]
    name: str
    target: str
    alone: bool = True  # it holds no other image
    leads: bool = True  # this is the image to blame if the control has no name
    words: str = ""  # its name without this image's
    twin: str = ""  # the words of another link on the page to the same place
    leads_somewhere: bool = True  # unlike # or #!


@dataclass(frozen=True)
class Image:
    line: int  # or the number of its slide, say: see `unit`
    source: str  # as written
    addresses: tuple[str, ...]  # where its picture may be, best first; none if code decides
    name: str  # what a screen reader says; see `is_computed`
    alt: str | None
    state: State
    slot: Slot | None  # None where writing alt text would be unsafe, or would not help
    control: LinkOrButton | None = None
    caption: str = ""
    heading: str = ""  # that is about this image and no other
    title: str = ""  # its tooltip
    neighbour: str = ""  # the words of the link just before or after it
    size: tuple[int | None, int | None] = (None, None)  # as shown
    scripted: bool = False  # a script or a style may swap its picture
    language: str = ""
    unit: Unit = "line"
    part: str = ""  # the file within a book that `line` counts in
    is_icon: bool = False  # an icon font's, or an svg with no role: its link takes the text
    is_bare_svg: bool = False  # with no role, so that only some screen readers tell of it
    card: str = ""  # the title of the product, person or article whose small box it is in
    priced: bool = False  # that box has a price
    section: str = ""  # the last heading before it
    before: str = ""  # the nearest paragraph on each side
    after: str = ""

    @property
    def names_a_control(self) -> bool:
        """Whether a link or a button is known by this image alone, which so cannot be silent."""
        control = self.control
        return bool(control and not control.words and (control.alone or control.leads))


@dataclass(frozen=True)
class Contents:
    images: tuple[Image, ...]
    base: str = ""
    own_address: str = ""
    prose: str = ""
    title: str = ""
    untagged: bool = False  # a PDF with no place for alt text

    @classmethod
    def from_json(cls, stored: Any) -> "Contents":
        """The inverse of `asdict`, after JSON has turned its tuples into lists."""
        images = (
            image
            | {name: tuple(image[name]) for name in ("addresses", "size")}
            | {"control": image["control"] and LinkOrButton(**image["control"])}
            | {"slot": image["slot"] and Slot(**image["slot"])}
            for image in stored["images"]
        )
        return cls(**stored | {"images": tuple(Image(**image) for image in images)})


class Document(Protocol):
    @property
    def data(self) -> bytes:
        """All that it holds, as it is stored."""

    def contents(self) -> Contents: ...

    def picture(self, address: str) -> bytes:
        """The picture that it holds at an address, which is given without `INSIDE`."""
        raise KeyError(address)

    def rewritten(self, texts: Mapping[Slot, str]) -> "Document":
        """A copy with these alt texts and no other change. "" marks an image as decorative."""
