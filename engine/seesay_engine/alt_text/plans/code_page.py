"""Tells which code page a spreadsheet program saved a plan in.

A guess from a few words is often wrong, and would write "crčme" into a site. So a plan has a
heading of letters that each code page keeps differently.
"""

import re

from bs4.dammit import EncodingDetector

_LETTERS = "§€ñþšéøƒ×"
HEADING = f"encoding check {_LETTERS}"
_SAVED = re.compile(rb'encoding check ([^\r\n",;\t]*)', re.IGNORECASE)
_CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1259), 874, 932, 936, 949, 950, 850)),
    *("latin-1", "iso8859-2", "iso8859-15", "mac-roman"),
)


def decoded(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding can hold every letter. An unknown one is U+FFFD."""
    data, marked = EncodingDetector.strip_byte_order_mark(data)
    kept = _beyond_ascii(found[1]) if (found := _SAVED.search(data)) else b""
    fitting = (
        page for page in _CODE_PAGES if kept == _beyond_ascii(_LETTERS.encode(page, "ignore"))
    )
    is_unicode = bool(marked) or (kept == _LETTERS.encode() if found else not data.isascii())
    return data.decode(marked or next(fitting, "utf-8"), "replace"), is_unicode


def _beyond_ascii(data: bytes) -> bytes:
    return bytes(byte for byte in data if byte > 127)
