"""What `describe` and `read` share: sources in, and answers printed and spoken as they come."""

import argparse
import glob
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from pathlib import Path

from seesay_app.capture.shot import Shot
from seesay_app.cli.console import show, show_failure, show_json, speakable
from seesay_app.memory import trim_memory
from seesay_engine.catalogue import _
from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture, pictures_in, pictures_of_document
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.narration import Narrator, Utterance

_IDLE_SECONDS = 10


@dataclass(frozen=True)
class Source:
    name: str
    take: Callable[[], Shot]
    path: Path | None = None

    def picture(self) -> Picture:
        return self.take().picture

    def scene(self, models: Models) -> Scene:
        return self.take().scene(models)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("pictures", nargs="*", metavar="PICTURE", help="a file, or a folder of them")
    add("--screen", action="store_true", help="take the screen")
    add("--window", action="store_true", help="take the active window")
    add("--camera", nargs="?", const="0", metavar="N", help="take a photo with camera number N")
    add("--scanner", nargs="?", const=True, metavar="NAME", help="scan a page, through SANE")
    add("--clipboard", action="store_true", help="take the copied picture or file")
    add("--json", action="store_true", help="print one line of JSON for each input")
    add("--lang", default="en", metavar="CODE", help="answer in this language, such as de")
    add("--speak", action="store_true", help="say the answer aloud")
    add("--wav", type=Path, metavar="FILE", help="save the answer as speech")


def _open(path: Path) -> Shot:
    return Shot(load_picture(path), path=path)


def _held(picture: Callable[[], Picture]) -> Shot:
    return Shot(picture())


def _empty_folder() -> Shot:
    # Translators: the user named a folder instead of a picture.
    raise SeesayError(_("This folder holds no pictures. Name a picture file or another folder."))


def _expanded(name: str) -> list[str]:
    """Windows' shells leave *.jpg for the program to expand."""
    return [name] if os.path.lexists(name) else sorted(glob.glob(name)) or [name]  # noqa: PTH207


def _sources(options: argparse.Namespace) -> Iterator[Source]:
    for name in chain.from_iterable(map(_expanded, options.pictures)):
        path = Path(name)
        if held := pictures_of_document(path):
            for number, picture in enumerate(held, 1):
                # Translators: one picture inside a document, such as a slide show.
                label = _("{name}, picture {number} of {total}")
                one = label.format(name=name, number=number, total=len(held))
                yield Source(one if len(held) > 1 else name, partial(_held, picture))
        elif not os.path.isdir(name):  # noqa: PTH112 (never raises)
            yield Source(name, partial(_open, path), path)
        elif inside := pictures_in(path):
            yield from (Source(str(file), partial(_open, file), file) for file in inside)
        else:
            yield Source(name, _empty_folder)
    for name in ("screen", "window", "camera", "scanner", "clipboard"):
        if chosen := getattr(options, name):
            from seesay_app.cli.capturing import capture_shot

            yield Source(name, partial(capture_shot, name, None if chosen is True else chosen))


def answer_each(
    options: argparse.Namespace,
    find: Callable[[Models, Source], Iterable[Fact]],
    fields: Callable[[Sequence[Fact]], dict[str, object]],
    separator: str,
    go_on: Callable[[Models, Narrator, Source], Iterable[Utterance]] = lambda *_: (),
) -> int:
    """Answer for every source, even after one fails. Returns the exit status.

    `go_on` gives what to say after the facts that `find` gave.
    """
    # Or "--wav a.jpg b.jpg" would put speech in the place of a picture.
    if options.wav and options.wav.suffix.lower() != ".wav":
        options.wrong_call("the name given to --wav must end in .wav")
    sources = list(_sources(options))
    if not sources:
        options.wrong_call(
            "name a picture, or use --screen, --window, --camera, --scanner or --clipboard"
        )
    models = Models(one_off=len(sources) == 1)
    narrator = Narrator(models, options.lang)

    def utterances(source: Source, facts: list[Fact]) -> Iterator[Utterance]:
        source = replace(source, take=cache(source.take))
        for fact in find(models, source):
            facts.append(fact)
            if isinstance(fact, Writing):  # or a long batch gathers what OCR has left behind
                models.unload_idle(_IDLE_SECONDS)
                trim_memory()
            yield from narrator.fact(fact)
        yield from go_on(models, narrator, source)

    status = 0
    with ExitStack() as stack:
        speak = _speaker(options, stack)
        for source in sources:
            started = time.perf_counter()
            facts: list[Fact] = []
            said: list[str] = []
            try:
                for utterance in utterances(source, facts):
                    speak(utterance)
                    if not options.json:
                        label = f"{source.name}: " if len(sources) > 1 and not said else ""
                        show(label + utterance.text)
                    said.append(utterance.text)
            except Exception as failure:
                error = speakable(failure)
                speak(Utterance(str(error)))
                if isinstance(error, ModelMissingError) and not options.json:
                    raise  # the rest would fail in the same words
                show_failure(source.name, error, as_json=options.json)
                status = 1
                continue
            if options.json:
                elapsed = round((time.perf_counter() - started) * 1000)
                ending = {"spoken": separator.join(said), "ms": elapsed}
                show_json({"source": source.name} | fields(facts) | ending)
    return status


def _speaker(options: argparse.Namespace, stack: ExitStack) -> Callable[[Utterance], None]:
    if not (options.speak or options.wav):
        return lambda _utterance: None
    from seesay_app.cli.speaking import speaking

    return stack.enter_context(speaking(aloud=options.speak, wav=options.wav))
