"""Opens a file, steps through its folder or the matches of a search, and lists the recent ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.documents import Documents
from seesay_app.assistant.list_dialog import Entry
from seesay_app.assistant.looking import Looking
from seesay_app.capture.clipboard import take_file
from seesay_app.capture.shot import Shot
from seesay_app.lanes import Job
from seesay_app.wording import assistant as words
from seesay_app.wording import reader
from seesay_app.wording import window as labels
from seesay_app.wording.actions import label
from seesay_app.wording.moving import picture_of
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.pictures.files import DOCUMENT_SUFFIXES, SUFFIXES, pictures_of_document
from seesay_engine.pictures.picture import Picture


@dataclass(eq=False)
class Files:
    answers: Answers
    announcer: Announcer
    dialogs: Dialogs
    looking: Looking
    documents: Documents
    last: Path | None = None  # the last one asked for, even if it did not open
    matches: Sequence[Path] = ()  # of a search, which are stepped through in place of the folder
    held: list[Callable[[], Picture]] = field(default_factory=list)  # by `last`, if a document
    shown: int = 0  # which of those

    def actions(self) -> Handlers:
        return {
            "open": partial(self.dialogs.show, "open", self._chooser),
            "recent": self._recent,
            "forget-recent": self._forget_recent,
            "previous-file": partial(self._step, -1),
            "next-file": partial(self._step, 1),
        }

    def open(self, path: Path, *, read: bool = False, among: Sequence[Path] = ()) -> None:
        """A file of several pages is read. Any other is described, unless `read` is set."""
        self.last, self.held, self.shown = path, [], 0
        self.matches = self.matches if among is self.matches else ()

        def work(job: Job) -> None:
            # The picture before must not pass for this one if it fails to open.
            self.answers.begin(job, path.name)
            job.post(partial(self.announcer.say, partial(words.file_name, path.stem)))
            if among:
                counted = partial(reader.number_of, among.index(path) + 1, len(among))
                job.post(partial(self.announcer.tell, counted))
            if not read and len(held := pictures_of_document(path)) > 1:
                job.post(partial(setattr, self, "held", held))
                self._narrate_held(job, path, held, 0)
            elif (shot := take_file(path)).picture.more_pages or read:
                self.documents.read(job, shot)
            else:
                self.looking.narrate(job, path.name, shot)

        self.answers.start(work)

    def walk(self, matches: Sequence[Path]) -> None:
        self.matches, self.last, self.held = matches, matches[0], []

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
        ordered = self.matches or _folder_of(self.last)
        place = ordered.index(self.last) + step
        if not 0 <= place < len(ordered):
            raise SeesayError(
                reader.no_more_matches() if self.matches else words.end_of_folder(last=step > 0)
            )
        self.open(ordered[place], among=ordered)

    def _recent(self) -> None:
        def reopen(path: Path, _typed: str) -> None:
            self.dialogs.presence.bring_up("result")
            self.open(path, read=True)

        self.documents.remember()
        entries = [
            Entry(reader.on_page(path.name, left.spot.page), partial(reopen, path), str(path))
            for path, left in self.documents.recent.files.items()
        ]
        if not entries:
            raise SeesayError(reader.no_recent())
        self.dialogs.choose("recent", entries)

    def _forget_recent(self) -> None:
        def agreed() -> None:
            if self.documents.open:
                self.documents.close()
            self.documents.recent.clear(bookmarks=True)
            self.announcer.tell(reader.no_recent)

        self.dialogs.ask(reader.forget_recent, agreed)

    def _chooser(self) -> QDialog:
        dialog = self.dialogs.file_dialog(
            label("open"), self.last.parent if self.last else Path.home()
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        patterns = " ".join(f"*{suffix}" for suffix in sorted({*SUFFIXES, *DOCUMENT_SUFFIXES}))
        dialog.setNameFilters([f"{labels.pictures()} ({patterns})", f"{labels.all_files()} (*)"])
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        return dialog


def _folder_of(file: Path) -> list[Path]:
    try:
        pictures = {
            path
            for path in file.parent.iterdir()
            if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
        }
    except OSError as error:
        raise SeesayError(unreadable(error)) from error
    return sorted(pictures | {file}, key=lambda path: (path.name.casefold(), path.name))
