"""Holds the user's hotkeys, changes them, and tells of clashes."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers, everyones_keys, hotkeys
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.hotkeys.grab import Grab, OfferError, grab_keys
from seesay_app.hotkeys.keys import Key
from seesay_app.lanes import Job, Lanes
from seesay_app.storage.preferences import Preferences
from seesay_app.window.key_names import key_name
from seesay_app.wording import keys as words
from seesay_engine.errors import SeesayError


@dataclass(eq=False)
class Hotkeys:
    preferences: Preferences
    answers: Answers
    announcer: Announcer
    lanes: Lanes
    perform: Callable[[str], None]
    ask: Callable[[Callable[[], str], Callable[[], None]], None]

    def __post_init__(self) -> None:
        self._grab: Grab | None = None
        self._refused: set[tuple[str, Key]] = set()
        self.preferences.follow(
            lambda before, now: self.grab() if now.keys != before.keys else None
        )

    def actions(self) -> Handlers:
        return {"keys": self.list_them}

    @property
    def keys(self) -> dict[str, Key]:
        return hotkeys(self.preferences.settings.keys)

    def spelled(self, action: str) -> str:
        return key_name(self.keys[action]) if action in self.keys else ""

    def grab(self) -> None:
        self.release()
        lanes, keys = self.lanes, self.keys
        for key in everyones_keys(self.preferences.settings.keys).values():
            self.announcer.tell(partial(words.everyones, str(key)))
        self._grab = grab_keys(
            keys,
            lambda name: lanes.post(partial(self.perform, name)),
            lambda word: lanes.post(partial(self.announcer.tell, word)),
        )
        self._grab.refused.add_done_callback(
            lambda done: lanes.post(partial(self._report, done, keys))
        )

    def release(self) -> None:
        grab, self._grab = self._grab, None
        if grab:
            grab.release()

    def assign(self, action: str, typed: str) -> None:
        """Give an action the key that the user typed the name of, or none."""
        key = Key.parse(typed) if typed.strip() else None
        if key and key.is_everyones:
            raise SeesayError(words.everyones(str(key)))
        for other, held in self.keys.items():
            if held == key and other != action:
                raise SeesayError(words.in_use(str(key), other))
        self.preferences.change(keys=self.preferences.settings.keys | {action: str(key or "")})
        self.announcer.tell(partial(words.key_of, action, str(key or "")), at_once=True)

    def restore(self) -> None:
        self.preferences.change(keys={})
        self.announcer.tell(words.restored, at_once=True)

    def list_them(self) -> None:
        answers, keys = self.answers, self.keys

        def work(job: Job) -> None:
            answers.begin(job, words.title())
            for action, key in keys.items():
                answers.word(job, partial(words.key_of, action, key_name(key)))

        answers.start(work)

    def _report(self, refused: Future[list[str]], keys: dict[str, Key]) -> None:
        if refused.cancelled():
            return
        if isinstance(offer := refused.exception(), OfferError):
            self.ask(offer.question, partial(self._accept, offer, keys))
        else:
            self._tell_refused(keys, refused.result())

    def _accept(self, offer: OfferError, keys: dict[str, Key]) -> None:
        def added(refused: list[str]) -> None:
            self.announcer.tell(words.shortcuts_added)
            self._tell_refused(keys, refused)

        self.lanes.background(offer.accept, added, self.answers.fail)

    def _tell_refused(self, keys: dict[str, Key], refused: list[str]) -> None:
        told, self._refused = self._refused, {(action, keys[action]) for action in refused}
        for action, key in keys.items():
            if (action, key) in self._refused - told:
                self.announcer.tell(partial(words.taken, key_name(key), action))
