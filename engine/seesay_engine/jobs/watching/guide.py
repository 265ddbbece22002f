"""Stays with a thing at the camera after the first answer: for its code, or the rest of it."""

from collections.abc import Iterator, Sequence

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.jobs.look import look
from seesay_engine.jobs.watching.aiming import hint_for
from seesay_engine.jobs.watching.shutter import Frame
from seesay_engine.jobs.watching.turning import Turning
from seesay_engine.recognisers.hand.codes import Code, code_of
from seesay_engine.recognisers.hand.packages import is_medicine, is_pack
from seesay_engine.recognisers.hand.scanning import scan
from seesay_engine.scene.scene import Scene

_MOST_HINTS = 6
_MOST_VIEWS = 40
_MOST_LINES = 40  # more is a page, which is not turned


class Guide:
    def __init__(self, first: Scene, said: Sequence[Fact]) -> None:
        self._first, self._models = first, first.models
        self._codes = {
            each.symbol.text for each in said if isinstance(each, Code) and each.symbol.sure
        }
        self.hint = hint_for(first, said)
        self._hints = 1
        self._turning: Turning | None = None
        if is_pack(first) or any(isinstance(fact, Writing | Code) for fact in said):
            self._turning = Turning()
        elif any(fact.plain_text() for fact in said):
            self._turning = Turning(surely_round=False)
        self._views = 0
        self.turned = False  # whether there will be last words

    def see(self, frame: Frame) -> Iterator[Fact]:
        scene = Scene(self._models, frame.picture)
        if frame.reason in ("code", "steady"):
            yield from self._new_codes(scene, hard=frame.reason == "steady")
        if frame.reason == "steady" and self.hint and frame.picture is not self._first.picture:
            yield from self._tried_again(scene)
        if frame.reason in ("moving", "steady") and self._turning and self._views < _MOST_VIEWS:
            self._views += 1
            if len(scene.strips) > _MOST_LINES:
                self._turning = None
            else:
                self._turning.add(scene.page.lines)
            self.turned = bool(self.last_words())

    def last_words(self) -> list[Fact]:
        if not self._turning:
            return []
        return list(self._turning.whole(medicine=is_medicine(self._first)))

    def _new_codes(self, scene: Scene, *, hard: bool) -> Iterator[Code]:
        for symbol in scan(scene.picture.image, hard=hard and self.hint is not None):
            if symbol.sure and symbol.text not in self._codes:
                self._codes.add(symbol.text)
                self.hint = None
                yield code_of(symbol)

    def _tried_again(self, scene: Scene) -> Iterator[Fact]:
        facts = [fact for fact in look(scene, "hand") if not isinstance(fact, Code)]
        hint = hint_for(scene, facts)
        if facts and not hint:
            self.hint = None
            yield from facts
        elif hint and self._hints < _MOST_HINTS:
            self._hints += 1
            yield hint
