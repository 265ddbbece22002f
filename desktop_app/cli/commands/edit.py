"""seesay edit: check a caption against its picture."""

import argparse
from functools import lru_cache
from pathlib import Path

from desktop_app.cli.console import show, show_failure, show_json
from engine.editing.batch import BadLine, Job, read_batch
from engine.editing.edit import edit
from engine.editing.facts import Edit
from engine.errors import ModelMissingError, SeesayError
from engine.models import Models
from engine.pictures.files import load_picture
from engine.wording import editing as words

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
    jobs = (
        read_batch(options.batch)
        if options.batch
        else [Job(options.picture, Path(options.picture), options.caption)]
    )
    models = Models()
    # Holding the last picture keeps its encoding for the next caption of it.
    load = lru_cache(maxsize=1)(load_picture)
    status = 0
    for job in jobs:
        try:
            if isinstance(job, BadLine):
                raise SeesayError(job.problem)
            result = edit(
                models, load(job.picture), job.caption, ocr=options.ocr, rewrite=options.rewrite
            )
        except SeesayError as error:
            if isinstance(error, ModelMissingError) and not options.json:
                raise
            show_failure(job.source, error, as_json=options.json)
            status = 1
        else:
            _show(job.source, result, options)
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
        show_json(fields | {"note": result.note})
    else:
        label = f"{source}: " if options.batch else ""
        show(f"{label}{result.edited}")
        show(words.say(result))
