"""A Jupyter notebook: the images in its Markdown cells, and the figures that its code drew."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from seesay_engine.alt_text.document import INSIDE, Contents, Document, Image
from seesay_engine.alt_text.documents.json_edits import with_values
from seesay_engine.alt_text.documents.text_file import TextFile
from seesay_engine.alt_text.markup.source import SourceText
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files
from seesay_engine.pictures.embedded.notebook import Held, held_in, read_cells


@dataclass(frozen=True)
class Notebook(Document):
    stored: bytes

    @property
    def data(self) -> bytes:
        return self.stored

    @cached_property
    def _cells(self) -> list[dict[str, Any]]:
        return read_cells(self.stored)

    @cached_property
    def _held(self) -> dict[str, Held]:
        return {f"{held.cell}/{held.key}": held for held in held_in(self._cells)}

    def picture(self, address: str) -> bytes:
        return self._held[address].read()

    def contents(self) -> Contents:
        images: list[Image] = []
        prose = ""
        try:
            for index, cell in enumerate(self._cells):
                if cell.get("cell_type") == "markdown":
                    found = self._markdown(index).contents()
                    images += (self._within(index, image) for image in found.images)
                    prose = f"{prose} {found.prose}"[:2000]
            images += self._figures()
        except (TypeError, AttributeError, UnicodeError) as error:
            raise SeesayError(files.damaged()) from error
        return Contents(tuple(sorted(images, key=lambda image: image.line)), prose=prose)

    def rewritten(self, texts: Mapping[Slot, str]) -> "Notebook":
        values: dict[tuple[str | int, ...], Any] = {}
        by_cell: dict[int, dict[Slot, str]] = defaultdict(dict)
        for slot, text in texts.items():
            if slot.syntax == "output":
                held = self._held[slot.part]
                values["cells", held.cell, "outputs", held.key, "metadata", held.type, "alt"] = text
            else:
                by_cell[int(slot.part)][slot] = text
        for index, slots in by_cell.items():
            text = self._markdown(index).rewritten(slots).page.text
            in_lines = isinstance(self._cells[index]["source"], list)
            values["cells", index, "source"] = text.splitlines(True) if in_lines else text
        return Notebook(with_values(self.stored, values))

    def _markdown(self, index: int) -> TextFile:
        text = "".join(self._cells[index].get("source", ""))
        return TextFile(SourceText(text.encode(), text, "utf-8", "markdown"))

    def _within(self, index: int, image: Image) -> Image:
        keys = (f"{index}/{unquote(one.removeprefix('attachment:'))}" for one in image.addresses)
        held = [INSIDE + key for key in keys if key in self._held]
        return replace(
            image,
            line=index + 1,
            unit="cell",
            addresses=tuple(held) or image.addresses,
            slot=image.slot and replace(image.slot, part=str(index)),
        )

    def _figures(self) -> Iterator[Image]:
        """Their text is where IPython puts it, and where nbconvert looks for it."""
        for key, held in self._held.items():
            if isinstance(held.key, int):
                cell = self._cells[held.cell]
                about = cell["outputs"][held.key].get("metadata", {})
                places = (about.get(held.type, {}), about, cell.get("metadata", {}))
                alt = next((str(place["alt"]) for place in places if "alt" in place), None)
                yield Image(
                    held.cell + 1,
                    f"output {held.key + 1}",
                    (INSIDE + key,),
                    " ".join((alt or "").split()),
                    alt,
                    "silent" if alt == "" else "shown",
                    Slot(0, 0, "output", part=key),
                    unit="cell",
                )
