"""What each stretch of marked content on a PDF's page draws."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from pypdf.generic import ContentStream, NameObject

_DEEPEST = 4  # forms within forms
_PAINTS = frozenset(b"S s f F f* B B* b b* sh".split())
_SEGMENTS = frozenset(b"re l c v y".split())
# A rounded box has eight segments, and may be drawn once for its fill and once for its border.
_MOST_BOX_PAINTS, _MOST_BOX_SEGMENTS = 2, 16
_MOST_RULE_PIXELS = 4  # across an image that is stretched to a rule or a fill


@dataclass
class Drawn:
    pictures: list[str] = field(default_factory=list)  # each as the names that lead to it
    paints: int = 0
    segments: int = 0

    @property
    def is_outline(self) -> bool:
        """A box or a rule, perhaps around words, which Word tags as a figure."""
        simple = 0 < self.paints <= _MOST_BOX_PAINTS and self.segments <= _MOST_BOX_SEGMENTS
        return simple and not self.pictures


def entry(node: Any, key: Any) -> Any:
    return node[key] if key in node else None  # noqa: SIM401 (only this follows a reference)


def drawn_on(page: Any, *, paths: bool) -> dict[int | None, Drawn]:
    """By the number of the mark, with None for what has none. Artifacts are left out."""
    found: dict[int | None, Drawn] = defaultdict(Drawn)

    def read(owner: Any, stream: Any, path: list[str], marks: list[Any]) -> None:
        objects = entry(entry(owner, "/Resources") or {}, "/XObject") or {}
        segments = 0
        for operands, operator in (
            ContentStream(stream, page.pdf).operations if objects or paths else ()
        ):
            if operator in (b"BMC", b"BDC"):
                marks.append("artifact" if operands[0] == "/Artifact" else _number(owner, operands))
            elif operator == b"EMC":
                del marks[-1:]
            elif operator in _SEGMENTS or operator == b"n":  # which ends a path that only clips
                segments = 0 if operator == b"n" else segments + 1
            elif (operator in _PAINTS or operator == b"Do") and "artifact" not in marks:
                drawn = found[next((one for one in reversed(marks) if one is not None), None)]
                shown = entry(objects, operands[0]) or {} if operator == b"Do" else {}
                if shown.get("/Subtype") == "/Form" and len(path) < _DEEPEST:
                    read(shown, shown, [*path, operands[0]], marks[:])
                elif shown.get("/Subtype") == "/Image" and not _is_fill(shown):
                    drawn.pictures.append(" ".join([*path, operands[0]]))
                else:
                    drawn.paints += 1
                    drawn.segments, segments = drawn.segments + segments, 0

    if (stream := page.get_contents()) is not None:
        read(page, stream, [], [])
    return found


def as_artifacts(page: Any, numbers: set[int]) -> ContentStream:
    """The page's content, with these stretches marked for screen readers to pass over."""
    content: ContentStream = page.get_contents()
    content.operations = [
        ([NameObject("/Artifact")], b"BMC")
        if operator == b"BDC" and _number(page, operands) in numbers
        else (operands, operator)
        for operands, operator in content.operations
    ]
    return content


def _number(owner: Any, operands: list[Any]) -> Any:
    about = operands[-1]
    if not isinstance(about, dict):
        about = entry(entry(entry(owner, "/Resources") or {}, "/Properties") or {}, about) or {}
    return entry(about, "/MCID")


def _is_fill(image: Any) -> bool:
    """Its mask may still give it a shape."""
    shapes = (image, entry(image, "/SMask") or image)
    return all(min(one["/Width"], one["/Height"]) <= _MOST_RULE_PIXELS for one in shapes)
