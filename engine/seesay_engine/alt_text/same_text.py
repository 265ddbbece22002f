"""Notices one text on different pictures."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

from seesay_engine.alt_text.checks import ImageCheck
from seesay_engine.alt_text.file_words import file_of, parts_of
from seesay_engine.alt_text.markup.tree import is_computed

# One picture is often kept in several colours and sizes.
_VARIANTS = frozenset(
    "light dark white black mobile desktop small large medium full thumb thumbnail thumbs "
    "fullsize thumbnails sm md lg xl hover active on off mono color colour scaled".split()
)
_MOST_ON_A_SITE = 3  # on different pages, fewer than this may well be right


class SameText:
    def __init__(self) -> None:
        self._pictures: dict[bytes, set[str]] = defaultdict(set)

    def check(self, checks: Sequence[ImageCheck]) -> None:
        on_page = defaultdict(list)
        for check in checks:
            image = check.image
            if (
                check.digest
                and image.name
                and image.state == "shown"
                and not is_computed(image.name)
            ):
                on_page[check.file, image.name.casefold()].append(check)
        for (_file, text), alike in on_page.items():
            before = self._pictures[hashlib.sha256(text.encode(errors="replace")).digest()[:12]]
            # Links to one place should have one name.
            targets = {check.image.control and check.image.control.target for check in alike}
            if len(targets) == 1 and None not in targets:
                continue
            different = min(len(set(map(_family, alike))), len({check.digest for check in alike}))
            for check in alike:
                family = _family(check)
                if len(before) < _MOST_ON_A_SITE:
                    before.add(family)
                if not check.rule and (different > 1 or family not in before):
                    check.breaks("same-text")


def _family(check: ImageCheck) -> str:
    address = check.image.addresses[0]
    if address.startswith(("data:", "inside:")):
        return check.digest
    file = file_of(address)
    parts = parts_of(f"{file.parent.name} {file.stem}".lower())
    return " ".join(part for part in parts if part not in _VARIANTS and not _is_size(part))


def _is_size(part: str) -> bool:
    return "x" in part and part.replace("x", "").isdigit()
