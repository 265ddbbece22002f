"""Proposes texts for real pictures in their context, and scores them by each one's patterns.

python -m benchmarks.alt_proposals [--mending]
"""

import json
import re
import shutil
import sys
import tempfile
from html import escape
from pathlib import Path

from benchmarks.alt_accuracy import write_page
from benchmarks.yardstick import data_folder
from seesay_engine.alt_text.audit import audit
from seesay_engine.models.loaded import Models


def mending(count: int = 50) -> None:
    """SugarCrepe's captions with one wrong object, and their true twins."""
    coco = data_folder() / "coco"
    rows = map(json.loads, (coco / "sugarcrepe.jsonl").read_text("utf-8").splitlines())
    pairs = [row for row in rows if row["change"] == "replace_obj"][:count]
    with tempfile.TemporaryDirectory() as site:
        for which in ("true", "false"):
            page = Path(site, f"{which}.html")
            write_page(page, [(row["picture"], row[which]) for row in pairs])
            found = [
                x for x in audit(Models(), [page], static=[coco]).findings if x.rule == "mismatch"
            ]
            mended = [one for one in found if one.basis == "editor"]
            print(*(f"  {one.alt} -> {one.suggestion}" for one in mended), sep="\n")
            print(f"Of {len(pairs)} {which} texts, {len(found)} are doubted, {len(mended)} mended.")


def main() -> None:
    folder = data_folder() / "alt-text" / "authors"
    [labels] = folder.glob("*.jsonl")
    rows = [json.loads(line) for line in labels.read_text("utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as site:
        for number, row in enumerate(rows):
            shutil.copyfile(folder / row["file"], Path(site, row["file"]))
            page = f"<h2>{escape(row['heading'])}</h2><p>{escape(row['paragraph'])}</p>"
            Path(site, f"{number:03}.html").write_text(
                f'<html lang="en">{page}<img src="{row["file"]}">', "utf-8"
            )
        findings = audit(Models(), [site]).findings
    matched = 0
    for row, finding in zip(rows, findings, strict=True):
        text = finding.suggestion or ""
        matched += (fits := all(re.search(one, text, re.IGNORECASE) for one in row["must"]))
        print("+" if fits else "-", row["file"], finding.certainty, text or finding.reason)
    proposed = sum(bool(finding.suggestion) for finding in findings)
    print(f"Of {len(rows)} pictures, {proposed} get a proposal and {matched} match.")


if __name__ == "__main__":
    mending() if "--mending" in sys.argv else main()
