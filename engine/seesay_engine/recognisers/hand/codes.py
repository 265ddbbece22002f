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
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene, shared

# Chances that the picture is of a code.
_MAINLY, _LIKELY = 0.6, 0.05
_MOST = 6


@dataclass(frozen=True)
class Code(Fact):
    symbol: Symbol
    meaning: Meaning
    name: Name | None = None
    main: bool = False  # the picture is of this code
    asked_for: bool = False  # all of it, though it may be a secret

    @property
    def key(self) -> str:
        """The same on every pack of a product, and no use to anyone who finds it."""
        return self.meaning.product or hashlib.sha256(self.symbol.text.encode()).hexdigest()

    def subject(self) -> str | None:
        if not self.main:
            return None
        return "QR code" if self.symbol.family == "QRCode" else "bar code"

    def details(self) -> Iterator[Detail]:
        hedged, place = not self.symbol.sure, self.symbol.place
        yield Detail("code", self.symbol.text, hedged, place)
        if self.meaning.expiry:
            yield Detail("expiry", self.meaning.expiry.isoformat(), hedged, place)


def code_of(symbol: Symbol, *, main: bool = False) -> Code:
    code, name = Code(symbol, meaning_of(symbol)), None
    with suppress(SeesayError):  # the recogniser of remembered things says why
        name = Belongings().name_of(code.key)
    return Code(symbol, code.meaning, name, main)


@shared
def codes_in(scene: Scene) -> list[Code]:
    chance = glance(scene).chance("code")
    found = scan(scene.picture.image, hard=chance > _LIKELY)
    distinct = {symbol.text: symbol for symbol in found}.values()
    return [code_of(symbol, main=chance > _MAINLY) for symbol in distinct][:_MOST]


def is_of_a_code(scene: Scene) -> bool:
    return glance(scene).chance("code") > _MAINLY


def claim(scene: Scene) -> float:
    return glance(scene).chance("code") if is_of_a_code(scene) else 0.0


def recognise(scene: Scene) -> list[Code]:
    return codes_in(scene)
