"""Prints the checksums in alt_text/browser_notes.py, from Chromium's own translations.

python -m rig.chromium_notes /usr/lib/chromium/locales, with Debian's chromium-l10n installed.
"""

import struct
import sys
import textwrap
from itertools import pairwise
from pathlib import Path

from seesay_engine.alt_text.browser_notes import checksum

_STARTS = (
    "To get missing image",
    "Getting description",
    "Appears to contain adult",
    "No description av",
)


def strings_in(pak: Path) -> dict[int, str]:
    data = pak.read_bytes()
    count, aliases = struct.unpack_from("<HH", data, 8)
    table = [struct.unpack_from("<HI", data, 12 + 6 * at) for at in range(count + 1)]
    texts = [data[start:end].decode(errors="replace") for (_, start), (_, end) in pairwise(table)]
    twins = (struct.unpack_from("<HH", data, 18 + 6 * count + 4 * at) for at in range(aliases))
    found = {key: text for (key, _), text in zip(table, texts, strict=False)}
    return found | {key: texts[at] for key, at in twins}


def notes_in(locales: Path) -> set[str]:
    english = strings_in(locales / "en-US.pak")
    keys = [key for key, text in english.items() if text.startswith(_STARTS)]
    every = map(strings_in, locales.glob("*.pak"))
    return {strings[key] for strings in every for key in keys if key in strings}


if __name__ == "__main__":
    print(textwrap.fill(" ".join(sorted({*map(checksum, notes_in(Path(sys.argv[1])))})), 99))
