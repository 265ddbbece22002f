"""seesay read: the text of pictures and PDF pages."""

import argparse
from collections.abc import Iterator

from desktop_app.cli import answers
from engine.models import Models
from engine.reading.facts import ReadingFact
from engine.reading.read import read, read_file
from engine.reading.text import text_of

SUMMARY = "read the text in pictures and PDF files"

add_arguments = answers.add_arguments


def _find(models: Models, source: answers.Source) -> Iterator[ReadingFact]:
    return read_file(models, source.path) if source.path else read(models, source.picture())


def run(options: argparse.Namespace) -> int:
    return answers.answer_each(options, _find, lambda facts: {"text": text_of(facts)}, "\n")
