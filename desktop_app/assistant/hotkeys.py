"""Holds the user's hotkeys, changes them, and tells of clashes."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from desktop_app.actions import hotkeys
from desktop_app.hotkeys.grab import Grab, grab_keys
from desktop_app.hotkeys.keys import Key
from desktop_app.lanes import Job
from engine.errors import SeesayError
from engine.wording import keys as words

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class Hotkeys:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._grab: Grab | None = None
        self._refused: set[tuple[str, Key]] = set()

    @property
    def keys(self) -> dict[str, Key]:
        return hotkeys(self._app.settings.keys)

    def spelled(self, action: str) -> str:
        return str(self.keys.get(action, ""))

    def grab(self) -> None:
        self.release()
        lanes, keys = self._app.lanes, self.keys
        self._grab = grab_keys(keys, lambda name: lanes.post(partial(self._app.perform, name)))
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
        for other, held in self.keys.items():
            if held == key and other != action:
                raise SeesayError(words.in_use(str(key), other))
        self._app.change(keys=self._app.settings.keys | {action: str(key or "")})
        self._app.answers.tell(partial(words.key_of, action, str(key or "")), at_once=True)

    def restore(self) -> None:
        self._app.change(keys={})
        self._app.answers.tell(words.restored, at_once=True)

    def list_them(self) -> None:
        answers, keys = self._app.answers, self.keys

        def work(job: Job) -> None:
            answers.begin(job, words.title())
            for action, key in keys.items():
                answers.word(job, partial(words.key_of, action, str(key)))

        answers.start(work)

    def _report(self, refused: Future[list[str]], keys: dict[str, Key]) -> None:
        if refused.cancelled():
            return
        told, self._refused = self._refused, {(action, keys[action]) for action in refused.result()}
        for action, key in keys.items():
            if (action, key) in self._refused - told:
                self._app.answers.tell(partial(words.taken, str(key), action))
