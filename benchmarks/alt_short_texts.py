"""How often a text of two to five words is called wrong, on its own picture and on others."""

import json
import random
import tempfile
from pathlib import Path

from benchmarks.alt_accuracy import write_page
from benchmarks.yardstick import data_folder
from seesay_engine.alt_text.audit import audit
from seesay_engine.models.loaded import Models

OTHERS = 5  # pictures that each text is moved to


def named_pictures(data: Path) -> dict[str, list[tuple[str, str]]]:
    """The threshold was chosen on the other two thirds of the objects."""
    objects = []
    for path in sorted((data / "objects").glob("*-2.jpg"))[2::3]:
        name = path.stem[:-2].replace("_", " ").replace("-", " ")
        article = "An" if name[0] in "aeiou" else "A"
        objects.append((f"objects/{path.name}", name if " " in name else f"{article} {name}"))
    lines = (data / "real" / "groceries" / "labels.jsonl").read_text("utf-8").splitlines()
    rows = [row for row in map(json.loads, lines) if 2 <= len(row["name"].split()) <= 5]
    groceries = [(f"real/groceries/{row['file']}", row["name"]) for row in rows[1::2]]
    return {"Objects": objects, "Groceries": groceries}


def main() -> None:
    chance, pages = random.Random(0), {}
    for name, pairs in named_pictures(data := data_folder()).items():
        pages[f"{name}, on their own pictures"] = pairs
        pages[f"{name}, moved"] = [
            (picture, text)
            for _, text in pairs
            for picture, _ in chance.sample([one for one in pairs if one[1] != text], OTHERS)
        ]
    with tempfile.TemporaryDirectory() as folder:
        for name, pairs in pages.items():
            write_page(Path(folder, f"{name}.html"), pairs)
        result = audit(Models(), [folder], static=[data], propose=False)
    if result.skipped:
        raise SystemExit(f"Some pictures were not checked: {dict(result.skipped)}")
    warned = [Path(one.file).stem for one in result.findings if one.rule == "mismatch"]
    for name, pairs in pages.items():
        print(f"{name}: {warned.count(name)} of {len(pairs)} called wrong")


if __name__ == "__main__":
    main()
