"""Live narration of films: python -m benchmarks.films [VIDEO...]

With no video, films are made from COCO's full-size photographs in SEESAY_TEST_DATA, and scored.
A video is looked at twice a second, and what would be said is printed.
"""

import os
import random
import sys
import time
from collections import Counter
from itertools import product
from pathlib import Path

import cv2
from PIL import Image

from rig import films
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Caption
from seesay_engine.facts.reading import Paragraph
from seesay_engine.jobs.watching.watcher import Watcher
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene

_LINES = (
    *("Where did you leave the keys?", "No.", "I thought you had them,\nbut I was wrong."),
    *("We leave at 9.", "I can come with you.", "I can't come with you.", "Why not?"),
    "- Is it far?\n- About an hour.",
)
_SCENES, _LOOKS = 4, 4


def _letters(text: str) -> str:
    """Wrong spaces and punctuation pass."""
    return "".join(filter(str.isalnum, text))


def _news(watcher: Watcher, models: Models, image: Image.Image) -> list[Fact]:
    return watcher.news(Scene(models, Picture.from_image(image, "screen")), lambda: None)


def _play(models: Models, path: str) -> None:
    video, watcher = cv2.VideoCapture(path), Watcher()
    step, number = max(1, round(video.get(cv2.CAP_PROP_FPS) / 2)), 0
    while (frame := video.read()[1]) is not None:
        if number % step == 0:
            for fact in _news(watcher, models, Image.fromarray(frame[..., ::-1])):
                print(f"{number / step / 2:5.1f} s: {getattr(fact, 'text', fact)}")
        number += 1


def _score(models: Models, seed: int) -> None:
    photos = sorted(Path(os.environ["SEESAY_TEST_DATA"], "coco", "full-size").glob("*.jpg"))
    chooser, counts = random.Random(seed), Counter()
    for style, in_page in product(films.STYLES, (False, True)):
        watcher, said, lines = Watcher(), [], chooser.sample(_LINES, len(_LINES))
        for number, photo in enumerate(chooser.sample(photos, _SCENES)):
            captions = 0
            for second in range(number * _LOOKS, (number + 1) * _LOOKS):
                picture = films.panned(Image.open(photo), second % _LOOKS)
                image = films.frame(picture, second, lines[second // 2], style, in_page=in_page)
                facts = _news(watcher, models, image)
                captions += sum(isinstance(fact, Caption) for fact in facts)
                # The page around the player is read at the first look, as it should be.
                said += [
                    fact.text
                    for fact in facts
                    if isinstance(fact, Paragraph)
                    and (second or not in_page or (fact.box.top < 520 and fact.box.left < 830))
                ]
            counts[f"scenes said {min(captions, 2)} times"] += 1
        for line in (line.replace("\n", " ") for line in lines):
            alike = [x for x in said if _letters(x) == _letters(line)]
            counts[f"subtitles said {min(len(alike), 2)} times"] += 1
            said = [text for text in said if text not in alike]
            if len(alike) != 1:
                print(style, in_page, len(alike), "times:", line)
        counts["other text said"] += len(said)
        print(style, in_page, "other text:", said)
    for name, count in sorted(counts.items()):
        print(f"{name}: {count}")


if __name__ == "__main__":
    loaded, started = Models(), time.process_time()
    for video_file in sys.argv[1:]:
        _play(loaded, video_file)
    if not sys.argv[1:]:
        _score(loaded, int(os.environ.get("SEED", "0")))
    print(f"{time.process_time() - started:.0f} s of processor time")
