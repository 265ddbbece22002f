"""Words, doubts and scripts on real scans and screens: python -m benchmarks.reading_real"""

import argparse
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image, ImageFilter

from benchmarks.yardstick import data_folder
from seesay_engine.facts.reading import Doubt, Paragraph
from seesay_engine.facts.text import text_of
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.reading.doubts import key_words
from seesay_engine.scene.scene import Scene

_FIGURE = re.compile(r"\d+(?:[.,/-]\d+)*")
_OTHER_SCRIPT = re.compile("[\u0400-\u1dff\u2e80-\ud7ff]")
_POOR_LINE = 11  # pixels


def labelled(name: str, half: int) -> Iterator[tuple[Image.Image, dict[str, Any]]]:
    folder = data_folder() / "real" / name
    for line in (folder / "labels.jsonl").read_bytes().splitlines()[half::2]:
        row = json.loads(line)
        yield load_picture(folder / row["file"]).image, row


def truth(row: dict[str, Any]) -> str:
    cells = [cell for cells in row.get("rows", ()) for cell in cells]
    return " ".join([part["text"] for part in row.get("lines", row.get("parts", ()))] + cells)


def word_f1(texts: Sequence[str], truths: Sequence[str], within: str = "") -> float:
    """Order and case are ignored. `within` lists the marks that do not part a word."""
    word = rf"[^\W_]+(?:[{within}][^\W_]+)*" if within else r"[^\W_]+"
    pairs = [
        [Counter(re.findall(word, text.upper())) for text in pair]
        for pair in zip(texts, truths, strict=True)
    ]
    return 2 * sum((a & b).total() for a, b in pairs) / sum((a + b).total() for a, b in pairs)


def spoilt(image: Image.Image, row: dict[str, Any]) -> Image.Image:
    """A receipt from too far away, since good scans have too few wrong figures to count."""
    heights = sorted(line["box"][3] - line["box"][1] for line in row["lines"])
    scale = _POOR_LINE / (heights[len(heights) // 2] * image.height)
    small = image.resize((round(scale * image.width), round(scale * image.height)))
    small.filter(ImageFilter.GaussianBlur(0.6)).save(saved := io.BytesIO(), "JPEG", quality=40)
    return Image.open(saved).resize((2 * small.width, 2 * small.height))


def report(models: Models, name: str, pages: Iterator[tuple[Image.Image, dict[str, Any]]]) -> None:
    n: Counter[str] = Counter()
    texts, truths = [], []
    for image, row in pages:
        facts = list(Scene(models, Picture.from_image(image)).page.paragraphs())
        text, true = text_of(facts), truth(row)
        warnings = {warning for fact in facts for warning in fact.warnings()}
        n.update(pages=1, script=bool(_OTHER_SCRIPT.search(text) or "unknown-script" in warnings))
        texts.append(text)
        truths.append(true)
        keys = [w for fact in facts if isinstance(fact, Paragraph) for w in key_words(fact.words)]
        printed = "".join(true.split()).replace(",", ".")
        wrong = [
            word
            for word in keys
            if any(part not in printed for part in _FIGURE.findall(word.text.replace(",", ".")))
        ]
        doubts = [fact for fact in facts if isinstance(fact, Doubt)]
        named = {figure for doubt in doubts for figure in doubt.figures}
        more = any(doubt.more for doubt in doubts)
        for word in wrong:
            heard = word.text.rstrip(".,;:") in named or (more and word.unsure)
            n.update(wrong=1, marked=word.unsure, heard=heard)
        n.update(right=not wrong, doubted=bool(doubts and not wrong))
    print(f"{name}: {n['script']} of {n['pages']} with a letter of, or a word on, another script")
    if any(truths):
        # The forms' labels part dates and initials at their marks, which lowers the second.
        plain, whole = word_f1(texts, truths), word_f1(texts, truths, ".,/")
        print(f"  word F1 {plain:.1%}, and {whole:.1%} with figures whole")
        print(
            f"  a spoken doubt on {n['doubted']} of "
            f"{n['right']} pages with no wrong key figure; of {n['wrong']} wrong key figures, "
            f"{n['marked']} marked and {n['heard']} spoken of",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("tuning", "test"), default="test")
    half, models = int(parser.parse_args().split == "test"), Models()
    for name in ("receipts", "forms", "tables", "screens"):
        report(models, name, labelled(name, half))
    poor = ((spoilt(image, row), row) for image, row in labelled("receipts", half))
    report(models, "poor receipts", poor)


if __name__ == "__main__":
    main()
