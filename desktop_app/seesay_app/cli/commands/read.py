"""seesay read: the text of pictures and PDF pages."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from seesay_app.cli import answers
from seesay_app.cli.console import tell
from seesay_app.wording.assistant import how_to_add_script
from seesay_app.wording.moving import already_there
from seesay_engine.errors import SeesayError
from seesay_engine.facts.contents import Contents
from seesay_engine.facts.fact import Fact
from seesay_engine.files import write_whole
from seesay_engine.jobs.look import look
from seesay_engine.jobs.pages import read_file
from seesay_engine.models.loaded import Models
from seesay_engine.telling.saved.spreadsheet import as_csv
from seesay_engine.telling.saved.web_page import as_html

SUMMARY = "read the text in pictures and PDF files"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_arguments(parser)
    parser.add_argument("--html", type=Path, metavar="FILE", help="save it as a new web page")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="save its tables as a new file")


def run(options: argparse.Namespace) -> int:
    saved: list[Path] = [path for path in (options.html, options.csv) if path]
    # Which also keeps "--html a.jpg b.jpg" from putting a page in the place of a picture.
    for path in filter(os.path.lexists, saved):
        raise SeesayError(already_there(str(path)))
    if len(set(saved)) < len(saved):
        options.wrong_call("give --html and --csv different names")
    parts: list[tuple[str, list[Fact]]] = []
    warnings: set[str] = set()

    def find(models: Models, source: answers.Source) -> Iterator[Fact]:
        kept = []
        for fact in (
            read_file(models, source.path) if source.path else look(source.scene(models), "read")
        ):
            kept += [fact] if saved else []
            warnings.update(fact.warnings())
            yield fact
        parts.append((Path(source.name).name, kept))

    status = answers.answer_each(options, find, lambda facts: Contents.of(facts).fields(), "\n")
    if "unknown-script" in warnings:
        tell(how_to_add_script())
    if options.html and parts:
        write_whole(options.html, as_html(Models(), parts), new=True)
    if options.csv and parts:
        write_whole(options.csv, as_csv(fact for _name, facts in parts for fact in facts), new=True)
    return status
