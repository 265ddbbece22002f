"""A picture that a search found."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from seesay_engine.facts.fact import Fact


@dataclass(frozen=True)
class Match(Fact):
    path: Path
    score: float  # higher is better; it compares the matches of one search
    close: bool  # False if it is merely the nearest that the folder has
    day: date
    taken: bool  # whether `day` is the camera's, or only the file's
    quote: str  # its printed line that has the words, or ""
    shown: tuple[Fact, ...]  # its kind or caption
