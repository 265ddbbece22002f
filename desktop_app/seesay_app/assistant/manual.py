"""Opens the manual in the reader, where it can be heard, searched and enlarged like any text."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers, in_parts
from seesay_app.assistant.presence import Presence
from seesay_app.result import Line, Result, Spot
from seesay_app.wording import reader as words
from seesay_app.wording.actions import label
from seesay_engine.catalogue import in_language
from seesay_engine.errors import SeesayError
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.reading import Paragraph
from seesay_engine.facts.structure import Heading, ListItem, Table
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.narration import Utterance
from seesay_engine.telling.sentences import tell
from seesay_resources import FOLDER

_FIRST_PAGE = "user-guide.md"
_NOWHERE = Box(0, 0, 0, 0)


@dataclass(eq=False)
class Manual:
    answers: Answers
    presence: Presence

    def actions(self) -> Handlers:
        return {"manual": self._open}

    def _open(self) -> None:
        result = Result(label("manual"), lines=manual_lines(), recorded=True, reading=True)
        self.answers.stop()
        self.answers.replace(result)
        self.presence.bring_up("result")
        self.answers.announcer.tell(words.manual_keys)
        self.answers.play(Spot())


def manual_lines() -> list[Line]:
    """The user guide, and then the pages that it links to."""
    # In a wheel, in an installer's folder, and in a checkout.
    places = (FOLDER, Path(getattr(sys, "_MEIPASS", FOLDER)), FOLDER.parent.parent)
    folder = next((each / "docs" for each in places if (each / "docs").is_dir()), None)
    if folder is None:
        raise SeesayError(words.no_manual())
    guide = (folder / _FIRST_PAGE).read_text("utf-8")
    names = dict.fromkeys([_FIRST_PAGE, *re.findall(r"\]\(([\w-]+\.md)", guide)])
    facts = (fact for name in names for fact in _facts((folder / name).read_text("utf-8")))
    with in_language("en"):
        return [
            Line((Utterance(tell(fact)),), fact=fact, start=Spot(1, number))
            for number, fact in enumerate(in_parts(facts))
        ]


def _facts(markdown: str) -> Iterator[Fact]:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    def text(node: SyntaxTreeNode) -> str:
        return "".join(map(text, node.children)) if node.children else node.content or " "

    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).walk():
        if node.type == "table":
            rows = (row for row in node.walk() if row.type == "tr")
            yield Table(tuple(tuple(text(cell).strip() for cell in row.children) for row in rows))
        elif node.type == "heading":
            yield Heading(text(node), _NOWHERE, (), 1, 1, level=int(node.tag[1]))
        elif node.type in ("paragraph", "fence"):
            listed = node.parent and node.parent.type == "list_item"
            yield (ListItem if listed else Paragraph)(text(node).strip(), _NOWHERE, (), 1, 1)
