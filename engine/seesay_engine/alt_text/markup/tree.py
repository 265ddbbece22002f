"""The elements of a page, whatever language it was written in."""

import html
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import AnyStr, Literal, NamedTuple

# Template code is overwritten with these Unicode noncharacters, so every position stays true.
COMPUTED = "\ufdd0"  # code that prints something
CONTROL = "\ufdd1"  # code that only chooses or repeats what is around it
# Browsers flatten deeper trees too.
MAX_DEPTH = 200

Syntax = Literal[
    "html", "markdown", "pandoc", "rst", "shortcode", "argument", "quoted", "ruby", "asciidoc",
    "wiki", "xml", "output",
]  # fmt: skip

_VOID = frozenset("area base br col embed hr img input link meta param source track wbr".split())
_BLOCKS = "p div ul ol dl table figure section article header footer nav h1 h2 h3 h4 h5 h6".split()
# For each start tag, the open elements that it ends.
_ENDS = {tag: {"p"} for tag in _BLOCKS} | {
    "a": {"a"},
    "li": {"p", "li"},
    "dd": {"p", "dd", "dt"},
    "dt": {"p", "dd", "dt"},
    "td": {"p", "td", "th"},
    "th": {"p", "td", "th"},
    "tr": {"p", "td", "th", "tr"},
    "option": {"option"},
}


def is_computed(text: str) -> bool:
    return COMPUTED in text or CONTROL in text


@dataclass(frozen=True)
class Slot:
    """To set alt text, put it between `before` and `after`, in place of `start` to `end`."""

    start: int
    end: int
    syntax: Syntax
    before: str = ""
    after: str = ""
    part: str = ""  # of a document that has several
    # What is also put in, and where, to say that an empty text is meant.
    mark: str = field(default="", compare=False)
    mark_at: int = field(default=0, compare=False)

    @property
    def can_be_empty(self) -> bool:
        """Whether empty text here says "decorative", and not just that the text was left out."""
        return self.syntax not in ("markdown", "wiki")


@dataclass(eq=False)
class Element:
    tag: str
    start: int
    attributes: dict[str, str] = field(default_factory=dict)
    code: dict[str, str] = field(default_factory=dict)  # computed attributes, as written
    spread: bool = False  # code may give it attributes that cannot be seen here
    component: bool = False  # code decides what it draws
    unjudged: bool = False  # it names a picture, but what it does with it is unknown
    slot: Slot | None = None
    end: int = 0  # of its start tag
    parent: "Element | None" = field(default=None, repr=False)
    children: "list[Element | str]" = field(default_factory=list, repr=False)

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    def compute(self, name: str, code: str) -> None:
        self.attributes[name] = COMPUTED
        self.code[name] = code

    def add(self, child: "Element") -> None:
        child.parent = self
        self.children.append(child)

    def upwards(self) -> Iterator["Element"]:
        """Itself, then its ancestors."""
        element: Element | None = self
        while element:
            yield element
            element = element.parent

    def walk(self) -> Iterator["Element"]:
        """Itself, then its descendants, in the order written."""
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += (child for child in element.children[::-1] if isinstance(child, Element))


class Mark(NamedTuple):
    """A stretch of markup, which may open an element, close one, or do both or neither."""

    start: int
    end: int
    opens: Element | None = None
    closes: str = ""


def build_tree(text: str, marks: Iterable[Mark]) -> Element:
    """Nest the elements, with the text between the marks. A mark inside another is dropped."""
    stack = [Element("", 0)]
    open_tags: Counter[str] = Counter()
    position = 0

    def close() -> str:
        tag = stack.pop().tag
        open_tags[tag] -= 1
        return tag

    for start, end, opens, closes in sorted(marks, key=lambda mark: mark.start):
        if start < position:
            continue
        if start > position:
            stack[-1].children.append(html.unescape(text[position:start]))
        position = end
        if opens:
            while stack[-1].tag in _ENDS.get(opens.tag, ()):
                close()
            stack[-1].add(opens)
            opens.end = opens.end or end
            if not closes and opens.tag not in _VOID and len(stack) < MAX_DEPTH:
                stack.append(opens)
                open_tags[opens.tag] += 1
        elif open_tags[closes]:
            while close() != closes:
                pass
    stack[-1].children.append(html.unescape(text[position:]))
    return stack[0]


def overwrite(text: str, stretches: Iterable[tuple[int, int, str]]) -> str:
    """Fill each stretch with its character. Blanks keep the line ends, which Markdown needs."""
    pieces, position = [], 0
    for start, end, filler in sorted(stretches):
        if (start := max(start, position)) < end:
            lines = text[start:end].split("\n") if filler == " " else [text[start:end]]
            pieces += [text[position:start], "\n".join(filler * len(line) for line in lines)]
            position = end
    return "".join(pieces) + text[position:]


def spliced(whole: AnyStr, edits: Iterable[tuple[int, int, AnyStr]]) -> AnyStr:
    """Put each new piece in the place of its stretch."""
    pieces, position = [], 0
    for start, end, new in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [whole[position:start], new]
        position = end
    return whole[:0].join(pieces) + whole[position:]
