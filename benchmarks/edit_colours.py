"""Wrong colours in COCO's captions, with and without the second look.

python -m benchmarks.edit_colours dev|test

The home must hold the model for questions. Each caption is edited as it is, and with one word
swapped for another that no caption of its picture has.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from benchmarks.yardstick import data_folder
from seesay_engine.models.loaded import Models
from seesay_engine.recognisers.caption.grammar import replaced
from seesay_engine.recognisers.colour_opinion import colour_opinion
from seesay_engine.recognisers.editor.mending import false_words
from seesay_engine.recognisers.things import known_words
from seesay_engine.scene.scene import Scene
from seesay_training.data.layouts import read_splits
from seesay_training.data.rows import Row
from seesay_training.editor.swaps import Swapper


def cases(models: Models, split: str) -> Iterator[tuple[Row, list[str], list[str]]]:
    swapper, chance = Swapper(known_words(models).entries), random.Random(0)
    colours = {word for word, entry in swapper.entries.items() if entry.role == "colour"}
    for row in (row for name, row in read_splits(data_folder() / "coco", "jsonl") if name == split):
        uses = [(x, at) for x in row.sentences[:2] for at, word in enumerate(x) if word in colours]
        if uses:
            (words, at), true = chance.choice(uses), set().union(*row.sentences)
            if wrong := swapper.wrong_word(words[at], true, chance, in_circle=False):
                yield row, words, replaced(words, at, wrong)


def tally(scene: Scene, true: list[str], wrong: list[str]) -> Counter[str]:
    counts = Counter(captions=1)
    wanted = " ".join(true).replace("gray", "grey")
    for name, words in (("restored", wrong), ("true ones kept", true)):
        alone = false_words(scene, " ".join(words))
        for way, edit in (("alone", alone), ("with the second look", colour_opinion(scene, alone))):
            counts[f"{name} {way}"] += edit.edited.replace("gray", "grey") == wanted
    scene.forget()
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=("dev", "test"))
    parser.add_argument("--count", type=int, default=200)
    options, models = parser.parse_args(), Models()
    chosen = islice(cases(models, options.split), options.count)
    tallies = (tally(Scene(models, row.load()), true, wrong) for row, true, wrong in chosen)
    print(dict(sum(tallies, Counter())))


if __name__ == "__main__":
    main()
