"""seesay edit: check a caption against its picture."""

import argparse
from functools import lru_cache
from pathlib import Path

from seesay_app.cli.console import show, show_failure, show_json
from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.facts.edit import Edit
from seesay_engine.jobs.editing import wording as words
from seesay_engine.jobs.editing.batch import BadLine, Pairing, read_batch
from seesay_engine.jobs.editing.edit import edit
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene

SUMMARY = "mend the wrong words of a caption"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("picture", nargs="?", metavar="PICTURE")
    parser.add_argument("caption", nargs="?", metavar="CAPTION")
    parser.add_argument(
        "--batch",
        type=Path,
        metavar="FILE",
        help='JSON Lines of {"picture": path, "caption": text}',
    )
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--ocr", action="store_true", help="mend only words that OCR misread")
    how.add_argument("--rewrite", action="store_true", help="write a whole new sentence")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each input")


def run(options: argparse.Namespace) -> int:
    if options.picture is not None if options.batch else options.caption is None:
        options.wrong_call("give a picture and its caption, or --batch FILE")
    pairings = (
        read_batch(options.batch)
        if options.batch
        else [Pairing(options.picture, Path(options.picture), options.caption)]
    )
    models = Models()
    # Holding the last scene keeps its encoding for the next caption of it.
    load = lru_cache(maxsize=1)(lambda path: Scene(models, load_picture(path)))
    status = 0
    for pairing in pairings:
        try:
            if isinstance(pairing, BadLine):
                raise SeesayError(pairing.problem)
            result = edit(
                load(pairing.picture), pairing.caption, ocr=options.ocr, rewrite=options.rewrite
            )
        except SeesayError as error:
            if isinstance(error, ModelMissingError) and not options.json:
                raise
            show_failure(pairing.source, error, as_json=options.json)
            status = 1
        else:
            _show(pairing.source, result, options)
    return status


def _show(source: str, result: Edit, options: argparse.Namespace) -> None:
    if options.json:
        changes = [
            {"from": each.before, "to": each.after, "start": each.start} for each in result.changes
        ]
        fields = {
            "source": source,
            "original": result.original,
            "edited": result.edited,
            "changes": changes,
        }
        show_json(fields | {"doubts": list(map(vars, result.doubts)), "note": result.note})
    else:
        label = f"{source}: " if options.batch else ""
        show(f"{label}{result.edited}")
        show(words.say(result))
