"""Reading errors on screens, pages and labels: python -m benchmarks.reading_accuracy"""

import argparse
import re
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

from rig.pages.articles import Sample, articles
from rig.pages.errors import errors
from rig.pages.figures import figure_lines
from rig.pages.labels import labels
from rig.pages.windows import windows
from seesay_engine.facts.reading import Note, Paragraph
from seesay_engine.facts.text import text_of
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene


def tesseract(image: Image.Image) -> str:
    with tempfile.TemporaryDirectory() as folder:
        image.save(path := Path(folder, "page.png"), compress_level=1)
        done = subprocess.run(["tesseract", path, "-"], capture_output=True, check=True)
    return done.stdout.decode()


def rate(samples: Sequence[Sample], texts: Sequence[str], unit: str) -> str:
    counts = [errors(sample.text, text, unit) for sample, text in zip(samples, texts, strict=True)]
    wrong, total = map(sum, zip(*counts, strict=True))
    return f"{wrong / total:.2%} of {total} {unit}"


def report(name: str, samples: Sequence[Sample], reader: Callable[[Image.Image], str]) -> None:
    texts = [reader(sample.image) for sample in samples]
    print(f"{name}: {rate(samples, texts, 'characters')}, {rate(samples, texts, 'words')}")


def report_figures(name: str, samples: Sequence[Sample], models: Models) -> None:
    """Digit errors, and how many misread figures would be heard with no warning."""
    texts, right, wrong, silent = [], [], [], 0
    for sample in samples:
        facts = list(Scene(models, Picture.from_image(sample.image)).page.paragraphs())
        texts.append(text_of(facts))
        true = set(re.findall(r"\d[\d./]*", sample.text))
        words = [word for fact in facts if isinstance(fact, Paragraph) for word in fact.words]
        for word in words:
            for figure in re.findall(r"\d[\d./]*", word.text):
                (right if figure in true else wrong).append(word.unsure)
        missed = true - set(re.findall(r"\d[\d./]*", texts[-1]))
        warned = any(word.unsure for word in words) or any(isinstance(f, Note) for f in facts)
        silent += bool(missed) and not warned
    print(
        f"{name}: {rate(samples, texts, 'digits')}; marked unsure: {sum(wrong)} of {len(wrong)} "
        f"wrong figures and {sum(right)} of {len(right)} right ones; {silent} of {len(samples)} "
        "labels lost a figure with no warning at all"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("tuning", "test"), default="test")
    split = parser.parse_args().split
    models = Models()

    def seesay(image: Image.Image) -> str:
        return text_of(Scene(models, Picture.from_image(image)).page.paragraphs())

    for name, samples in (
        ("Web pages", articles(split, "en", 8, 1200)),
        ("Qt windows", windows(split, 4)),
    ):
        report(name, samples, seesay)
        report(f"{name}, Tesseract", samples, tesseract)
    for language in ("de", "fr", "es", "it", "tr"):
        report(language, articles(split, language, 4, 600), seesay)
    samples = figure_lines(split, (14, 18, 32))
    readings = [
        list(Scene(models, Picture.from_image(one.image)).page.paragraphs()) for one in samples
    ]
    wrong = [f for f, one in zip(readings, samples, strict=True) if text_of(f) != one.text]
    warned = sum(any(fact.warnings() for fact in facts) for facts in wrong)
    print(f"Odd figures: {len(wrong)} of {len(samples)} lines wrong, {warned} with a warning")
    report_figures("Sharp labels", labels(split, 20, (0.5, 1.5)), models)
    report_figures("Blurred labels", labels(split, 20, (1.8, 3.2)), models)


if __name__ == "__main__":
    main()
