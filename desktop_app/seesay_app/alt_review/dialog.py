"""Steps through a site's findings: hear each, accept, edit or skip it, then save or undo."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget
from shiboken6 import isValid

from seesay_app.alt_review.form import Form
from seesay_app.wording import alt_review as words
from seesay_app.wording.alt_command import changed, now_and_then, restored
from seesay_engine.alt_text.audit import audit
from seesay_engine.alt_text.findings import Audit
from seesay_engine.alt_text.journal import Outcome, undo
from seesay_engine.alt_text.review import Review
from seesay_engine.alt_text.rewrite import write
from seesay_engine.alt_text.wording import reports as alt_reports
from seesay_engine.catalogue import current_language, in_language
from seesay_engine.errors import SeesayError
from seesay_engine.models.loaded import Models

RunInBackground = Callable[
    [Callable[[], Any], Callable[[Any], None], Callable[[Any], None]], object
]


class AltReviewDialog(QDialog):
    _progressed = Signal(str)

    def __init__(
        self,
        models: Models,
        run_in_background: RunInBackground,
        say: Callable[[str], object],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._models, self._run_in_background, self._say = models, run_in_background, say
        self._review: Review | None = None
        self._checked = Path()  # the folder under review
        self._busy = False
        self._warned = False
        self._progressed.connect(self._tell)
        self.setWindowTitle(words.title())
        self.form = Form(
            self,
            {
                "browse": self._browse,
                "check": self._check,
                "accept": self._accept_text,
                "other": self._other_choice,
                "decorative": lambda: self._accept_text(decorative=True),
                "skip": self._skip,
                "previous": lambda: self._step(-1),
                "next": lambda: self._step(1),
                "save": self._save,
                "undo": self._undo,
                "close": self.reject,
            },
            self._attempt,
        )

    def reject(self) -> None:
        # What is being saved is not lost by closing.
        if self._busy or self._may_discard():
            super().reject()

    def _tell(self, *lines: str, finding: str = "") -> None:
        if isValid(self):
            self.form.status.setPlainText("\n".join(lines))
        self._say("\n".join(filter(None, [*lines, finding])))

    def _attempt(self, action: Callable[[], None]) -> None:
        """Buttons stay enabled and say why they cannot act, so that focus is never lost."""
        try:
            if self._busy and action != self.reject:
                raise SeesayError(words.busy())
            action()
        except SeesayError as error:
            self._tell(str(error))

    def _may_discard(self) -> bool:
        unsaved = len(self._review.accepted) if self._review else 0
        self._warned = bool(unsaved) and not self._warned
        if self._warned:
            self._tell(words.unsaved(unsaved))
        return not self._warned

    def _folder(self) -> Path:
        # Windows puts quotes around a copied path.
        typed = self.form.folder.text().strip().strip('"')
        if not typed or not os.path.isdir(folder := os.path.expanduser(typed)):  # noqa: PTH111, PTH112
            raise SeesayError(words.no_folder())
        return Path(folder).resolve()

    def _browse(self) -> None:
        start = self.form.folder.text()
        if chosen := QFileDialog.getExistingDirectory(self, words.choose_folder(), start):
            self.form.folder.setText(str(Path(chosen)))
            self._check()

    def _check(self) -> None:
        folder = self._folder()
        if self._may_discard():
            self._start(folder, Outcome, None)

    def _save(self) -> None:
        review = self._reviewing()
        if not review.accepted:
            raise SeesayError(words.nothing_accepted())
        self._start(self._checked, lambda: write(review.accepted), changed, review)

    def _undo(self) -> None:
        folder = self._checked if self._review else self._folder()
        if self._may_discard():
            self._start(folder, lambda: undo(folder), restored)

    def _start(
        self,
        folder: Path,
        change: Callable[[], Outcome],
        told: Callable[[int], str] | None,
        earlier: Review | None = None,
    ) -> None:
        """Make a change, and then check the folder as it now is."""
        language = current_language()

        progress = now_and_then(lambda text: self._progressed.emit(text) if isValid(self) else None)

        def work() -> tuple[Outcome, Audit]:
            with in_language(language):
                return change(), audit(self._models, [folder], progress=progress)

        def done(results: tuple[Outcome, Audit]) -> None:
            outcome, found = results
            self._busy, self._checked, self._review = False, folder, Review(found.findings)
            if earlier:
                self._review.carry_over(earlier, outcome.changed)
            failures = [f"{one.source}: {one.error}" for one in outcome.failures + found.failures]
            news = [told(len(outcome.changed)), *failures] if told else failures
            if isValid(self):
                self._present(self._review, *news, *alt_reports.summary(found))
            elif told:  # it was closed meanwhile
                self._tell(*news)

        def failed(error: object) -> None:
            self._busy = False
            self._tell(str(error))

        self._busy = True
        self._tell(words.checking())
        self._run_in_background(work, done, failed)

    def _reviewing(self) -> Review:
        if not self._review or not self._review.findings:
            raise SeesayError(words.no_findings())
        return self._review

    def _accept_text(self, *, decorative: bool = False) -> None:
        self._reviewing().accept(self.form.text.text(), decorative=decorative)
        self._step(1, words.accepted())

    def _other_choice(self) -> None:
        finding, now = self._reviewing().current, self.form.text.text()
        texts = [text for text in (finding.suggestion, *finding.alternatives) if text]
        if texts in ([], [now]):
            raise SeesayError(words.no_other_choice())
        at = (texts.index(now) + 1) % len(texts) if now in texts else 0
        self.form.text.setText(texts[at])
        self._tell(words.choice(at + 1, len(texts), texts[at]))

    def _skip(self) -> None:
        self._reviewing().skip()
        self._step(1, words.skipped())

    def _step(self, by: int, *news: str) -> None:
        review, self._warned = self._reviewing(), False
        if review.step(by):
            self._present(review, *news)
        else:
            self._show(review)
            self._tell(*news, words.last() if by > 0 else words.first())

    def _present(self, review: Review, *news: str) -> None:
        self._tell(*news, finding=self._show(review))

    def _show(self, review: Review) -> str:
        """Fill the form, and return what it says about the finding."""
        if not review.findings:
            self.form.show_finding("", "", writable=False)
            return words.no_findings()
        finding = review.current
        told = words.finding(review, str(Path(finding.file).relative_to(self._checked)))
        self.form.show_finding(told, review.draft, writable=finding.place is not None)
        return told
