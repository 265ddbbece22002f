"""Opens a picture's file, steps through its folder, and saves a result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.looking import Looking
from seesay_app.capture.clipboard import take_file
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.wording import assistant as words
from seesay_app.wording import window as labels
from seesay_app.wording.actions import label
from seesay_app.wording.moving import file_kinds, picture_of
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable, write_whole
from seesay_engine.pictures.files import DOCUMENT_SUFFIXES, SUFFIXES, pictures_of_document
from seesay_engine.pictures.picture import Picture
from seesay_engine.telling.saved.spreadsheet import as_csv
from seesay_engine.telling.saved.web_page import as_html


@dataclass(eq=False)
class Files:
    answers: Answers
    announcer: Announcer
    dialogs: Dialogs
    looking: Looking
    last: Path | None = None  # the last one asked for, even if it did not open
    held: list[Callable[[], Picture]] = field(default_factory=list)  # by `last`, if a document
    shown: int = 0  # which of those

    def actions(self) -> Handlers:
        return {
            "open": partial(self.dialogs.show, "open", self._chooser),
            "previous-file": partial(self._step, -1),
            "next-file": partial(self._step, 1),
            "save": self._save_result,
        }

    def open(self, path: Path) -> None:
        self.last, self.held, self.shown = path, [], 0

        def work(job: Job) -> None:
            # The picture before must not pass for this one if it fails to open.
            self.answers.begin(job, path.name)
            job.post(partial(self.announcer.say, partial(words.file_name, path.stem)))
            if len(held := pictures_of_document(path)) > 1:
                job.post(partial(setattr, self, "held", held))
                self._narrate_held(job, path, held, 0)
            else:
                self.looking.narrate(job, path.name, take_file(path))

        self.answers.start(work)

    def _narrate_held(
        self, job: Job, path: Path, held: list[Callable[[], Picture]], index: int
    ) -> None:
        title = partial(picture_of, path.name, index + 1, len(held))
        self.answers.begin(job, title())
        self.looking.narrate(job, title(), Shot(held[index]()), title)

    def _step(self, step: int) -> None:
        if self.last is None:
            raise SeesayError(words.no_file_yet())
        if 0 <= self.shown + step < len(self.held):
            self.shown += step
            self.answers.start(
                partial(self._narrate_held, path=self.last, held=self.held, index=self.shown)
            )
            return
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
        patterns = " ".join(f"*{suffix}" for suffix in sorted({*SUFFIXES, *DOCUMENT_SUFFIXES}))
        dialog.setNameFilters([f"{labels.pictures()} ({patterns})", f"{labels.all_files()} (*)"])
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        return dialog

    def _save_result(self) -> None:
        text, result = self.answers.present_text(), self.answers.result
        items = result.contents()

        def save(name: str) -> None:
            match (path := Path(name)).suffix.lower():
                case ".html" | ".htm":
                    write_whole(
                        path, as_html(self.looking.models, [(result.title or path.stem, items)])
                    )
                case ".csv":
                    write_whole(path, as_csv(items))
                case _:
                    write_whole(path, f"{text}\n".encode(errors="replace"))
            self.announcer.tell(words.saved)

        def make() -> QDialog:
            kinds = {f"{name} (*.{suffix})": suffix for suffix, name in file_kinds().items()}
            dialog = QFileDialog(self.dialogs.window, label("save"), str(Path.home()))
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setNameFilters(list(kinds))
            dialog.setDefaultSuffix("txt")
            dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
            dialog.fileSelected.connect(save)
            return dialog

        self.dialogs.show("save", make)
