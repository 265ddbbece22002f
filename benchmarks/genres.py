"""How often a genre or a flag is named rightly. It writes their rows in the table of hedges.

python -m benchmarks.genres FOLDER --flags FLAGS

FOLDER has labels like those of the daily set, and in each `genre`, a pattern for the right names.
FLAGS holds pictures named by their country's code, such as br.svg.
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from babel import Locale
from PIL import ImageChops, ImageStat
from rapidfuzz import process

from benchmarks.daily import labels_in
from benchmarks.reliability import record
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.famous import Famous
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.scene import Scene

_FIRST_UNSEEN_FLAG = "g"  # the thresholds were chosen with those before it in view


def genres(models: Models, folder: Path) -> None:
    right, total, labels = Counter[str](), Counter[str](), labels_in(folder)
    for label in labels:
        genre = genre_of(Scene(models, load_picture(folder / label["file"])))
        if genre and genre.claim:
            total[genre.claim] += 1
            if label["genre"] and re.search(label["genre"], genre.name):
                right[genre.claim] += 1
            else:
                print(f"{label['file']} is not {genre.name}")
    for claim in total:
        print(f"{claim}: {right[claim]} of {total[claim]}")
        source = f"{len(labels)} pictures from public repositories, model-labelled"
        lenient = "any of several names that fit"
        record(claim, right[claim], total[claim], measured_on=source, lets_pass=lenient)


def flags(models: Models, folder: Path) -> None:
    """A territory may fly its country's flag, so the two are compared by their pixels."""
    names = Locale("en").territories
    files = {names.get(path.stem.upper(), "?"): path for path in sorted(folder.glob("??.*"))}
    paths = [path for path in files.values() if path.name > _FIRST_UNSEEN_FLAG]
    right = total = 0
    for path in paths:
        picture = load_picture(path)
        facts = look(Scene(models, picture), "describe", quick=True)
        if named := next((fact for fact in facts if isinstance(fact, Famous)), None):
            country = re.sub("^the flag of (the )?", "", named.name)
            meant = load_picture(files[process.extractOne(country, list(files))[0]])
            same = max(ImageStat.Stat(ImageChops.difference(meant.image, picture.image)).mean) < 2
            right, total = right + same, total + 1
            if not same:
                print(f"{path.name} is called {named.name}")
    print(f"flags: {total} of {len(paths)} named, {right} rightly")
    source = f"{len(paths)} drawn flags of countries and territories"
    record("name of a flag", right, total, measured_on=source, lets_pass="nothing")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--flags", type=Path)
    options, models = parser.parse_args(), Models()
    if options.folder:
        genres(models, options.folder)
    if options.flags:
        flags(models, options.flags)


if __name__ == "__main__":
    main()
