"""The first start: teach the keys, and ask for what Seesay needs."""

from collections.abc import Callable
from functools import partial

from seesay_app.assistant.answers import Answers
from seesay_app.assistant.downloads import Downloads
from seesay_app.assistant.hotkeys import Hotkeys
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import take_screen
from seesay_app.result import Result, lines_of
from seesay_app.wording import assistant as words
from seesay_app.wording import keys
from seesay_engine.catalogue import current_language

_FIRST_KEYS = ("this", "actions")


def welcome(answers: Answers, hotkeys: Hotkeys, downloads: Downloads, desktop: Desktop) -> None:
    announcer = answers.announcer
    lessons = [partial(keys.key_of, action, hotkeys.spelled(action)) for action in _FIRST_KEYS]
    sentences: list[Callable[[], str]] = [words.welcome, words.introduction, *lessons]
    lines = lines_of("\n".join(word() for word in sentences), current_language())
    answers.replace(Result("Seesay", lines=lines, recorded=True))
    for word in sentences:
        # A screen reader reads the line at the caret by itself.
        announcer.say(word, on_show=word is words.welcome)
    # Where the system asks before it lets a program see the screen, it asks now.
    answers.lanes.background(partial(take_screen, desktop), lambda _: None, lambda _: None)
    downloads.offer_at_first_start()
