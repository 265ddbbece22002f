"""Opens a picture's file, steps through its folder, and saves a result."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.looking import Looking
from seesay_app.capture.clipboard import take_file
from seesay_app.lanes import Job
from seesay_app.wording import assistant as words
from seesay_app.wording import window as labels
from seesay_app.wording.actions import label
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable, write_whole
from seesay_engine.pictures.files import SUFFIXES


@dataclass(eq=False)
class Files:
    answers: Answers
    announcer: Announcer
    dialogs: Dialogs
    looking: Looking
    last: Path | None = None  # the last one asked for, even if it did not open

    def actions(self) -> Handlers:
        return {
            "open": partial(self.dialogs.show, "open", self._chooser),
            "previous-file": partial(self._step, -1),
            "next-file": partial(self._step, 1),
            "save": self._save_result,
        }

    def open(self, path: Path) -> None:
        self.last = path

        def work(job: Job) -> None:
            # The picture before must not pass for this one if it fails to open.
            self.answers.begin(job, path.name)
            job.post(partial(self.announcer.say, partial(words.file_name, path.stem)))
            self.looking.narrate(job, path.name, take_file(path))

        self.answers.start(work)

    def _step(self, step: int) -> None:
        if self.last is None:
            raise SeesayError(words.no_file_yet())
        try:
            pictures = {
                path
                for path in self.last.parent.iterdir()
                if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
            }
        except OSError as error:
            raise SeesayError(unreadable(error)) from error
        ordered = sorted(pictures | {self.last}, key=lambda path: (path.name.casefold(), path.name))
        place = ordered.index(self.last) + step
        if not 0 <= place < len(ordered):
            raise SeesayError(words.end_of_folder(last=step > 0))
        self.open(ordered[place])

    def _chooser(self) -> QDialog:
        folder = self.last.parent if self.last else Path.home()
        dialog = QFileDialog(self.dialogs.window, label("open"), str(folder))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        patterns = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
        dialog.setNameFilters([f"{labels.pictures()} ({patterns})", f"{labels.all_files()} (*)"])
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        return dialog

    def _save_result(self) -> None:
        text = self.answers.present_text()

        def save(name: str) -> None:
            write_whole(Path(name), f"{text}\n".encode(errors="replace"))
            self.announcer.tell(words.saved)

        def make() -> QDialog:
            dialog = QFileDialog(self.dialogs.window, label("save"), str(Path.home()))
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix("txt")
            dialog.fileSelected.connect(save)
            return dialog

        self.dialogs.show("save", make)
