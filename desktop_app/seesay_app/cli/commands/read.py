"""seesay read: the text of pictures and PDF pages."""

import argparse
from collections.abc import Iterator

from seesay_app.cli import answers
from seesay_engine.facts.contents import Contents
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.look import look
from seesay_engine.jobs.pages import read_file
from seesay_engine.models.loaded import Models
from seesay_engine.scene.scene import Scene

SUMMARY = "read the text in pictures and PDF files"

add_arguments = answers.add_arguments


def _find(models: Models, source: answers.Source) -> Iterator[Fact]:
    return (
        read_file(models, source.path)
        if source.path
        else look(Scene(models, source.picture()), "read")
    )


def run(options: argparse.Namespace) -> int:
    return answers.answer_each(options, _find, lambda facts: Contents.of(facts).fields(), "\n")
