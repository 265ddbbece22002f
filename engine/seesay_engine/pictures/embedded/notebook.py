"""Lists the pictures that a Jupyter notebook holds: attachments, and what its code drew."""

import base64
import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from seesay_engine.errors import SeesayError
from seesay_engine.pictures import wording as files

_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml")


class Held(NamedTuple):
    cell: int  # from 0
    key: str | int  # the name of an attachment, or the index of an output
    type: str
    content: str

    def read(self) -> bytes:
        if self.content.lstrip().startswith("<"):
            return self.content.encode(errors="replace")
        try:
            return base64.b64decode(self.content)
        except ValueError as error:
            raise SeesayError(files.damaged()) from error


def read_cells(data: bytes) -> list[dict[str, Any]]:
    try:
        return [dict(cell) for cell in json.loads(data)["cells"]]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise SeesayError(files.damaged()) from error


def held_in(cells: list[dict[str, Any]]) -> Iterator[Held]:
    try:
        for number, cell in enumerate(cells):
            drawn = enumerate(output.get("data", {}) for output in cell.get("outputs", []))
            bundles: Mapping[str | int, Any] = {**(cell.get("attachments") or {}), **dict(drawn)}
            for key, bundle in bundles.items():
                if kind := next((kind for kind in _TYPES if kind in bundle), None):
                    yield Held(number, key, kind, "".join(bundle[kind]))
    except (TypeError, AttributeError) as error:
        raise SeesayError(files.damaged()) from error
