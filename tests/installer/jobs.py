"""The main jobs, which every kind of installation must do.

Each takes a function that runs Seesay in `folder`, which it may fill.
"""

import json
import shutil

from rig import ROOT
from rig.desktop.scenes import page
from tests.engine.alt_text.sites import button

CAT = ROOT / "tests" / "samples" / "cat.jpg"
NAME = "chat préféré 猫.jpg"


def describe(seesay, folder):
    shutil.copyfile(CAT, folder / NAME)
    (folder / "empty.png").touch()
    lines = seesay("describe", NAME, "empty.png", "--json", status=1).splitlines()
    described, failed = map(json.loads, lines)
    assert (described["source"], described["kind"]) == (NAME, "photo")
    assert "cat" in described["caption"]
    assert "empty" in failed["error"]


def read(seesay, folder):
    lines = ("Take one tablet daily", "The shop closes at 18:30")
    page(*lines).save(folder / "page.pdf")
    said = seesay("read", "page.pdf")
    assert said.split() == " ".join(lines).split(), said


def edit(seesay, folder):
    shutil.copyfile(CAT, folder / NAME)
    edited = json.loads(
        seesay("edit", NAME, "A close up of a horse looking at the camera", "--json")
    )
    assert edited["changes"][0]["from"] == "horse"
    assert "cat" in edited["edited"]


def alt(seesay, folder):
    (folder / "site").mkdir()
    (folder / "site" / "buy.png").write_bytes(button("Buy tickets"))
    shutil.copyfile(CAT, folder / "site" / "pet.jpg")
    link = '<a href="/buy"><img src="buy.png" /></a>'
    pages = {
        "index.html": f'{link}\r\n<img src="pet.jpg" alt="A red train at a station">',
        "index.md": "[![](buy.png)](/buy)\n",
        "index.php": f"<?php echo 1; ?>{link}",
        "index.tsx": f"export const Buy = () => {link};",
    }
    for name, text in pages.items():
        (folder / "site" / name).write_bytes(text.encode())
    findings = map(json.loads, seesay("alt", "check", "site", "--json", status=1).splitlines())
    assert "mismatch" in {finding["rule"] for finding in findings}
    seesay("alt", "fix", "--write", "--unreviewed", "site")
    assert all(b"Buy tickets" in (folder / "site" / name).read_bytes() for name in pages)
    seesay("alt", "undo", "site")
    assert {name: (folder / "site" / name).read_bytes().decode() for name in pages} == pages


JOBS = (describe, read, edit, alt)
