"""Notices one text on different pictures."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

from seesay_engine.alt_text.cases import Case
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

    def check(self, cases: Sequence[Case]) -> None:
        on_page = defaultdict(list)
        for case in cases:
            image = case.image
            if (
                case.digest
                and image.name
                and image.state == "shown"
                and not is_computed(image.name)
            ):
                on_page[case.file, image.name.casefold()].append(case)
        for (_file, text), alike in on_page.items():
            before = self._pictures[hashlib.sha256(text.encode(errors="replace")).digest()[:12]]
            # Links to one place should have one name.
            targets = {case.image.control and case.image.control.target for case in alike}
            if len(targets) == 1 and None not in targets:
                continue
            different = min(len(set(map(_family, alike))), len({case.digest for case in alike}))
            for case in alike:
                family = _family(case)
                if len(before) < _MOST_ON_A_SITE:
                    before.add(family)
                if not case.rule and (different > 1 or family not in before):
                    case.breaks("same-text")


def _family(case: Case) -> str:
    address = case.image.addresses[0]
    if address.startswith(("data:", "inside:")):
        return case.digest
    file = file_of(address)
    parts = parts_of(f"{file.parent.name} {file.stem}".lower())
    return " ".join(part for part in parts if part not in _VARIANTS and not _is_size(part))


def _is_size(part: str) -> bool:
    return "x" in part and part.replace("x", "").isdigit()
