"""Proposes texts for real pictures in their context, and scores them by each one's patterns.

python -m benchmarks.alt_proposals
"""

import json
import os
import re
import shutil
import tempfile
from html import escape
from pathlib import Path

from seesay_engine.alt_text.audit import audit
from seesay_engine.models.loaded import Models


def main() -> None:
    folder = Path(os.environ["SEESAY_TEST_DATA"]) / "alt-text" / "authors"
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
    main()
