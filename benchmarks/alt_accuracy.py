"""How often the mismatch warning is raised, on pages of COCO photographs."""

import argparse
import html
import json
import random
import tempfile
from pathlib import Path

from benchmarks.yardstick import SAMPLE, data_folder
from rig.real_alt_texts import TEXTS
from seesay_engine.alt_text.audit import audit
from seesay_engine.models.loaded import Models

OTHERS = 5  # wrong texts for each picture


def write_page(path: Path, pairs: list[tuple[str, str]]) -> None:
    tags = (f'<img src="/{source}" alt="{html.escape(text)}">' for source, text in pairs)
    path.write_text('<html lang="en">\n' + "\n".join(tags), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--pictures", type=int, default=100)
    options = parser.parse_args()
    coco = data_folder() / "coco"
    lines = (coco / f"{options.split}.jsonl").read_text("utf-8").splitlines()[: options.pictures]
    rows = [json.loads(line) for line in lines]
    true = [(row["picture"], row["captions"][number % 5]) for number, row in enumerate(rows)]
    chance = random.Random(0)
    pages = {
        "True captions": true,
        "Captions of other pictures": [
            (pair[0], text)
            for pair in true
            for _, text in chance.sample([other for other in true if other != pair], OTHERS)
        ],
        "Names, purposes and other languages": [
            (f"{sample}.jpg", text)
            for sample, texts in TEXTS.items()
            for text in texts.splitlines()
        ],
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, pairs in pages.items():
            write_page(Path(folder, f"{name}.html"), pairs)
        result = audit(Models(), [folder], static=[coco, SAMPLE.parent], propose=False)
    if result.skipped:
        raise SystemExit(f"Some pictures were not checked: {dict(result.skipped)}")
    for name, pairs in pages.items():
        warned = sum(
            one.rule == "mismatch" and Path(one.file).stem == name for one in result.findings
        )
        print(f"{name}: {warned} of {len(pairs)} called wrong, {warned / len(pairs):.1%}")


if __name__ == "__main__":
    main()
