"""Bar codes and QR codes: what each holds, what it is for, and what the user calls it."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from seesay_engine.errors import SeesayError
from seesay_engine.facts.fact import Detail, Fact
from seesay_engine.recognisers.hand.belongings import Belongings, Name
from seesay_engine.recognisers.hand.meanings import Meaning, meaning_of
from seesay_engine.recognisers.hand.scanning import Symbol, scan
from seesay_engine.recognisers.hand.sights import sights
from seesay_engine.recognisers.kind import kind_of
from seesay_engine.recognisers.text.signs import may_hold_words
from seesay_engine.scene.scene import Scene, shared

# Chances that the picture is of a code.
_MAINLY, _LIKELY, _POSSIBLY = 0.6, 0.05, 0.002
_MOST = 6


@dataclass(frozen=True)
class Code(Fact):
    symbol: Symbol
    meaning: Meaning
    name: Name | None = None
    main: bool = False  # the picture is of this code

    @property
    def key(self) -> str:
        """The same on every pack of a product, and no use to anyone who finds it."""
        return self.meaning.product or hashlib.sha256(self.symbol.text.encode()).hexdigest()

    @property
    def conclusive(self) -> bool:
        return self.main

    def subject(self) -> str | None:
        if not self.main:
            return None
        return "QR code" if self.symbol.family == "QRCode" else "bar code"

    def details(self) -> Iterator[Detail]:
        hedged, place = not self.symbol.sure, self.symbol.place
        yield Detail("code", self.symbol.text, hedged, place)
        if self.meaning.expiry:
            yield Detail("expiry", self.meaning.expiry.isoformat(), hedged, place)


@dataclass(frozen=True)
class UnreadCode(Fact):
    """The picture is of a code, which could not be read."""

    @property
    def conclusive(self) -> bool:
        return True  # a part of its figures would only mislead


def code_of(symbol: Symbol, *, main: bool = False) -> Code:
    code, name = Code(symbol, meaning_of(symbol)), None
    with suppress(SeesayError):  # the recogniser of remembered things says why
        name = Belongings().name_of(code.key)
    return Code(symbol, code.meaning, name, main)


@shared
def codes_in(scene: Scene) -> list[Code]:
    chance = sights(scene).chance("code")
    found = scan(scene.picture.image, hard=chance > _LIKELY)
    distinct = {symbol.text: symbol for symbol in found}.values()
    return [code_of(symbol, main=chance > _MAINLY) for symbol in distinct]


def main_codes(scene: Scene) -> Iterator[Code | UnreadCode]:
    """Where the picture is of a code, that is the first thing to say."""
    if sights(scene).chance("code") > _MAINLY:
        yield from codes_in(scene)[:_MOST]
        if not codes_in(scene):
            yield UnreadCode()


def other_codes(scene: Scene) -> Iterator[Code]:
    """Those on a page, a screen or a pack. Most photographs are spared the search."""
    chance = sights(scene).chance("code")
    wordless = kind_of(scene)[0] == "photo" and not may_hold_words(scene)
    worth_it = chance > _POSSIBLY or not wordless or scene.picture.origin == "camera"
    if chance <= _MAINLY and worth_it:
        yield from codes_in(scene)[:_MOST]
