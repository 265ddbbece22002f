"""Finds a photograph in a folder by what it shows or says."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import platformdirs
from PySide6.QtWidgets import QDialog, QFileDialog, QHBoxLayout, QVBoxLayout

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.files import Files
from seesay_app.capture.clipboard import take_file
from seesay_app.lanes import Job
from seesay_app.storage.preferences import Preferences
from seesay_app.window.controls import button, fitting, name, plain_label, text_field
from seesay_app.wording import assistant
from seesay_app.wording import reader as words
from seesay_app.wording import window as labels
from seesay_app.wording.actions import label
from seesay_engine.models.loaded import Models


class SearchDialog(QDialog):
    def __init__(self, dialogs: Dialogs, folder: str, search: Callable[[str, str], None]) -> None:
        super().__init__(dialogs.window)
        self._dialogs = dialogs
        self.setWindowTitle(label("find-photo"))
        sought, self._folder = text_field(), text_field(folder)
        column, row = QVBoxLayout(self), QHBoxLayout()
        for field, text in ((sought, words.photo_prompt()), (self._folder, words.folder_prompt())):
            name(field, text, prompt := plain_label())
            column.addWidget(prompt)
            column.addWidget(field)
        column.addLayout(row)
        row.addWidget(button(self._browse, labels.button("browse")))
        row.addStretch()
        row.addWidget(find := button(self.accept, labels.button("find")))
        row.addWidget(button(self.reject, labels.button("close")))
        find.setDefault(True)
        self.accepted.connect(lambda: search(self._folder.text(), sought.text()))
        self.resize(fitting(self, 30, 1))

    def _browse(self) -> None:
        chooser = self._dialogs.file_dialog(words.folder_prompt(), Path(self._folder.text()), self)
        chooser.setFileMode(QFileDialog.FileMode.Directory)
        chooser.fileSelected.connect(self._folder.setText)
        chooser.open()


@dataclass(eq=False)
class PhotoSearch:
    models: Models
    answers: Answers
    dialogs: Dialogs
    files: Files
    preferences: Preferences

    def actions(self) -> Handlers:
        return {"find-photo": self._ask, "clear-index": self._clear}

    def _ask(self) -> None:
        folder = self.preferences.settings.photo_folder or platformdirs.user_pictures_dir()
        self.dialogs.show("find-photo", partial(SearchDialog, self.dialogs, folder, self._start))

    def _start(self, typed: str, sought: str) -> None:
        # Windows puts quotes around a copied path.
        folder = typed.strip().strip('"') or platformdirs.user_pictures_dir()
        self.preferences.change(photo_folder=folder)
        self.answers.start(partial(self._search, Path(folder).expanduser(), sought))

    def _search(self, folder: Path, sought: str, job: Job) -> None:
        from seesay_engine.jobs.search.indexing import update_index
        from seesay_engine.jobs.search.search import check_words
        from seesay_engine.telling.searching import find, progress_words

        answers, narrator = self.answers, self.answers.announcer.narrator
        check_words(sought)
        with closing(update_index(self.models, folder)) as steps:
            for step in steps:
                text = f"{assistant.working()} {words.number_of(step.done, step.total)}"
                job.post(
                    partial(answers.window.show_progress, "request", text, step.done / step.total)
                )
                if progress_words(step):
                    job.post(partial(answers.announcer.say, partial(progress_words, step)))
        found: list[Path] = []
        for match, said in find(self.models, narrator, folder, sought):
            if not found:
                answers.begin(job, sought, take_file(match.path))
            found.append(match.path)
            job.post(partial(self.files.walk, tuple(found)))
            named = narrator.message(partial(words.match, len(found), match.path.stem))
            answers.add(job, [*named, *said])

    def _clear(self) -> None:
        from seesay_engine.jobs.search.index import clear_index
        from seesay_engine.telling.searching import cleared

        self.answers.stop()
        clear_index()
        self.preferences.change(photo_folder="")
        self.answers.announcer.tell(cleared)
