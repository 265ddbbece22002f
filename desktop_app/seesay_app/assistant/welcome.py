"""The first start: teach the keys, and ask for what Seesay needs."""

from collections.abc import Callable
from functools import partial

from seesay_app.assistant.answers import Answers
from seesay_app.assistant.downloads import Downloads
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import take_screen
from seesay_app.result import Line, Result
from seesay_app.wording import assistant as words
from seesay_app.wording import keys
from seesay_engine.catalogue import current_language
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.telling.narration import Utterance

_FIRST_KEYS = ("screen", "read", "stop", "keys")


def welcome(answers: Answers, hotkeys: Hotkeys, downloads: Downloads, desktop: Desktop) -> None:
    announcer = answers.announcer
    lessons = [partial(keys.key_of, action, hotkeys.spelled(action)) for action in _FIRST_KEYS]
    sentences: list[Callable[[], str]] = [words.welcome, words.introduction, *lessons]
    lines = [Line((Utterance(word(), current_language()),)) for word in sentences]
    answers.replace(Result("Seesay", lines=lines, recorded=True))
    for word in sentences:
        # A screen reader reads the line at the caret by itself.
        announcer.say(word, on_show=word is words.welcome)
    # Where the system asks before it lets a program see the screen, it asks now.
    answers.lanes.background(partial(take_screen, desktop), lambda _: None, lambda _: None)
    if not downloads.models.store.is_current(ENCODER):
        downloads.offer_encoder()
