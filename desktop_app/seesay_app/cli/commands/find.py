"""seesay find: the pictures of a folder that best fit some words."""

import argparse
from pathlib import Path

from seesay_app.cli.console import show, show_json, tell
from seesay_engine.jobs.search.index import clear_index
from seesay_engine.jobs.search.indexing import update_index
from seesay_engine.jobs.search.search import USUAL_COUNT, check_words
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Narrator
from seesay_engine.telling.searching import cleared, fields, find, progress_words

SUMMARY = "find pictures in a folder by what they show or say"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", type=Path, metavar="FOLDER")
    add("words", nargs="*", metavar="WORDS")
    add("--count", type=int, default=USUAL_COUNT, metavar="N", help="give this many matches")
    add("--lang", default="en", metavar="CODE", help="search and answer in this language")
    add("--json", action="store_true", help="print one line of JSON for each match")
    add("--clear", action="store_true", help="delete the index of every folder")


def run(options: argparse.Namespace) -> int:
    if (options.folder if options.clear else not options.words) or options.count < 1:
        options.wrong_call("give a folder and some words, with a count over 0, or only --clear")
    if options.clear:
        clear_index()
        show(cleared())
        return 0
    models, folder, words = Models(), options.folder, " ".join(options.words)
    check_words(words)
    narrator = Narrator(models, options.lang)
    for progress in update_index(models, folder):
        if line := progress_words(progress):
            tell(line)
    for match, utterances in find(models, narrator, folder, words, options.count):
        found = fields(folder, match, utterances)
        if options.json:
            show_json(found)
        else:
            show(f"{found['source']}: {found['spoken']}")
    return 0
