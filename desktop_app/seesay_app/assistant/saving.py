"""Saves a result as text, a web page, tables or speech."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import soundfile
from PySide6.QtWidgets import QDialog, QFileDialog

from seesay_app.actions import Handlers
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.assistant.documents import Documents
from seesay_app.result import Result
from seesay_app.wording import assistant as words
from seesay_app.wording import reader
from seesay_app.wording.actions import label
from seesay_app.wording.moving import file_kinds
from seesay_engine.errors import SeesayError
from seesay_engine.files import write_whole
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Utterance
from seesay_engine.telling.saved.spreadsheet import as_csv
from seesay_engine.telling.saved.web_page import as_html
from seesay_engine.telling.speech.clip import RATE
from seesay_engine.telling.speech.synthesiser import Synthesiser
from seesay_engine.telling.speech.voices import Manner

_SOUND_FORMATS = {".mp3": "MP3", ".wav": "WAV", ".flac": "FLAC"}


def as_speech(said: Iterable[Utterance], manner: Manner, sound_format: str) -> bytes:
    recording = io.BytesIO()
    with (
        closing(Synthesiser()) as synthesiser,
        soundfile.SoundFile(recording, "w", RATE, 1, format=sound_format) as file,
    ):
        for utterance in said:
            for clip in synthesiser.render(utterance.text, utterance.language, manner):
                file.write(clip)
    return recording.getvalue()


@dataclass(eq=False)
class Saving:
    models: Models
    answers: Answers
    dialogs: Dialogs
    documents: Documents

    def actions(self) -> Handlers:
        return {
            "save": lambda: self._choose("save", file_kinds() | reader.sound_kinds()),
            "save-speech": lambda: self._choose("save-speech", reader.sound_kinds()),
        }

    def _choose(self, action: str, names: Mapping[str, str]) -> None:
        result = self.answers.present_result()

        def chosen(name: str) -> None:
            if result.missing and result is not self.documents.open:
                raise SeesayError(reader.not_saved())
            self.documents.when_whole(
                result, partial(self._save, result, Path(name), spoken=action != "save")
            )

        def make() -> QDialog:
            kinds = {f"{name} (*.{suffix})": suffix for suffix, name in names.items()}
            dialog = self.dialogs.file_dialog(label(action), Path.home())
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setNameFilters(list(kinds))
            dialog.setDefaultSuffix(next(iter(names)))
            dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
            dialog.fileSelected.connect(chosen)
            return dialog

        self.dialogs.show(action, make)

    def _save(self, result: Result, path: Path, *, spoken: bool) -> None:
        suffix = path.suffix.lower()
        talk = [text for answer in result.talk for text in (answer.title, answer.text)]
        if spoken or suffix in _SOUND_FORMATS:
            self._record([each for line in result.lines for each in line.utterances], path)
            return
        if suffix in (".html", ".htm"):
            content = as_html(
                self.models, [(result.title or path.stem, [*result.contents(), *talk])]
            )
        elif suffix == ".csv":
            content = as_csv(result.contents())
        else:
            content = "\n".join([result.text, *talk, ""]).encode(errors="replace")
        write_whole(path, content)
        self.answers.announcer.tell(words.saved)

    def _record(self, said: Sequence[Utterance], path: Path) -> None:
        answers = self.answers
        report = partial(answers.window.show_progress, str(path))

        def counted() -> Iterable[Utterance]:
            for done, utterance in enumerate(said):
                answers.lanes.post(partial(report, reader.recording(), done / len(said)))
                yield utterance

        def work() -> None:
            sound_format = _SOUND_FORMATS.get(path.suffix.lower(), "MP3")
            write_whole(path, as_speech(counted(), answers.sound.manner, sound_format))

        def ended(word: Callable[[], str]) -> None:
            report()
            answers.announcer.tell(word)

        answers.announcer.tell(reader.recording)
        answers.lanes.background(
            work, lambda _: ended(words.saved), lambda error: ended(partial(str, error))
        )
