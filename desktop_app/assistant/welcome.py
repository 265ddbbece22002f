"""The first start: teach the keys, and ask for what Seesay needs."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from desktop_app.assistant.result import Line, Result
from desktop_app.capture.screen import take_screen
from engine.encoding.package import ENCODER
from engine.narration import Utterance
from engine.wording import assistant as words
from engine.wording import keys

if TYPE_CHECKING:
    from desktop_app.assistant.app import App

_FIRST_KEYS = ("screen", "read", "stop", "keys")


def welcome(app: "App") -> None:
    lessons = [partial(keys.key_of, action, app.hotkeys.spelled(action)) for action in _FIRST_KEYS]
    sentences: list[Callable[[], str]] = [words.welcome, words.introduction, *lessons]
    lines = [Line((Utterance(word(), app.settings.language),)) for word in sentences]
    app.answers.replace(Result("Seesay", lines=lines, recorded=True))
    for word in sentences:
        # A screen reader reads the line at the caret by itself.
        app.sound.say(partial(app.narrator.message, word), on_show=word is words.welcome)
    # Where the system asks before it lets a program see the screen, it asks now.
    app.lanes.background(partial(take_screen, app.desktop), lambda _: None, lambda _: None)
    if not app.models.store.is_current(ENCODER):
        app.downloads.offer_encoder()
    app.change(welcomed=True)
