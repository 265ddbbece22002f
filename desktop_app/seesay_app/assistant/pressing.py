"""Lists another program's controls, clicks one or a word, and says what changed."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.list_dialog import Entry, ListDialog
from seesay_app.assistant.presence import Presence
from seesay_app.capture.clicking import await_answer, await_unchanged
from seesay_app.capture.desktop import Desktop
from seesay_app.capture.screen import take_front, take_window
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.window.main_window import MainWindow
from seesay_app.wording import assistant, screens
from seesay_engine.errors import SeesayError
from seesay_engine.facts.reading import Word
from seesay_engine.facts.screen import TICKS, Control
from seesay_engine.facts.text import line_text
from seesay_engine.jobs.finding import loose_words, matching
from seesay_engine.jobs.watching.changes import changes
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.boxes import grown, middle
from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.screen.controls import all_controls
from seesay_engine.telling.sentences.screen import control_name, control_words

_LATE_SECONDS = 3.0


@dataclass(eq=False)
class Pressing:
    models: Models
    answers: Answers
    announcer: Announcer
    presence: Presence
    dialogs: Dialogs
    desktop: Desktop
    window: MainWindow

    def __post_init__(self) -> None:
        self._list: ListDialog | None = None

    def actions(self) -> Handlers:
        return {"controls": self.find, "click": self.click_word}

    def find(self, wanted: str = "") -> None:
        if self._list:
            self._list.reject()
        self.answers.start(partial(self._gather, wanted=wanted))

    def click_word(self) -> None:
        result = self.answers.result
        word, shot = result.word_at(self.window.result.caret()), result.shot
        if not (word and shot and shot.area):
            raise SeesayError(assistant.nothing_to_click())
        self._press_word(shot, [word], "")

    def _gather(self, job: Job, wanted: str) -> None:
        self.presence.leave(job)
        shot = take_window(self.desktop)
        scene = shot.scene(self.models)
        controls = all_controls(scene)
        entries = [Entry(control_words(c), partial(self._press, shot, c)) for c in controls]
        # The controls need not wait for every word to be read, unless none of them will do.
        early = bool(matching(wanted, [entry.text for entry in entries]))
        if early:
            job.post(partial(self._show, entries, wanted))
        lines = []
        for words in loose_words(scene, controls):
            job.wait()
            lines.append(Entry(line_text(words), partial(self._press_word, shot, words)))
        if early:
            job.post(lambda: self._list.add(lines) if self._list else None)
        elif matching(wanted, [line.text for line in lines]):
            job.post(partial(self._show, entries + lines, wanted))
        else:
            raise SeesayError(screens.no_match(wanted) if wanted else screens.nothing_to_press())

    def _show(self, entries: Sequence[Entry], wanted: str) -> None:
        shown = self._list = ListDialog(
            self.window, self.announcer, screens.controls(), screens.press(), entries, wanted
        )
        shown.finished.connect(lambda: setattr(self, "_list", None))
        shown.rejected.connect(self.presence.return_focus)
        self.dialogs.show("controls", lambda: shown)
        self.announcer.say(screens.how_to_press, on_show=True)

    def _press(self, shot: Shot, control: Control, _typed: str) -> None:
        # A frame may thicken with the focus, and is the same whatever words it holds.
        bare = control.icon or control.role in TICKS
        box = grown(control.box, 0 if bare else -(min(control.box.width, control.box.height) // 6))
        self._start(shot, box, control.target, control_name(control) or control_words(control))

    def _press_word(self, shot: Shot, words: Sequence[Word], typed: str) -> None:
        found = matching(next(iter(typed.split()), ""), [word.text for word in words])
        word = words[found[0] if found else 0]
        self._start(shot, word.box, word.box, word.text)

    def _start(self, shot: Shot, box: Box, target: Box, name: str) -> None:
        self.answers.start(partial(self._click, shot=shot, box=box, target=target, name=name))

    def _click(self, job: Job, shot: Shot, box: Box, target: Box, name: str) -> None:
        desktop = self.desktop
        self.presence.vanish(job)
        await_unchanged(desktop, shot, box, target, job.wait)
        before = take_front(desktop)
        job.wait()
        desktop.click(middle(shot.on_desktop(target)))
        job.post(partial(self.announcer.tell, partial(assistant.clicked, name)))
        self._tell_changes(job, before)

    def _tell_changes(self, job: Job, before: Shot) -> None:
        """A button lights up at once, but what it does may take a moment to show."""
        deadline, last = time.monotonic() + _LATE_SECONDS, before
        while after := await_answer(self.desktop, last, job.wait):
            news = changes(before.scene(self.models), after.scene(self.models))
            if first := next(news, None):
                self.answers.begin(job, assistant.source("window"), after)
                self.answers.narrate(job, [first])
                self.answers.narrate(job, news)
                return
            last = after
            if time.monotonic() > deadline:
                break
        quiet = screens.nothing_changed if last is before else screens.no_new_words
        job.post(partial(self.announcer.tell, quiet))
