"""A picture or chart in an office document, with the words around it."""

from dataclasses import dataclass
from typing import Literal

Unit = Literal["line", "slide", "sheet", "page", "cell", "picture"]


@dataclass(frozen=True)
class Drawing:
    part: str  # of the archive
    start: int  # of the element that holds its alt text
    picture: str  # a part of the archive, an address outside it, or "" for a chart
    name: str
    alt: str
    title: str
    decorative: bool
    unit: Unit
    number: int  # of its slide or sheet; 0 where pictures are only counted
    heading: str = ""
    caption: str = ""
    link: str = ""
    language: str = ""
    is_group: bool = False  # its pictures follow, each as a drawing
