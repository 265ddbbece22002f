"""How well controls and dialogs are found from pixels alone.

python -m benchmarks.screens_accuracy phones|programs|dialogs|alt dev|test WORK

WORK keeps the pictures that are taken. Phones and alt texts need SEESAY_TEST_DATA.
"""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image

from benchmarks.yardstick import data_folder
from rig.desktop.session import Session
from rig.screens.programs import dialog_shots, opened, programs
from seesay_app.capture.desktop import Desktop, open_desktop
from seesay_app.capture.screen import take_window
from seesay_app.linux import controls
from seesay_engine.alt_text.agreement import agreement
from seesay_engine.facts.screen import TICKS, Listed, OnScreen, Popup
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.boxes import area, grown, within
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.recognisers.screen.controls import all_controls
from seesay_engine.scene.scene import Known, Scene
from seesay_engine.telling.narration import Narrator

_SMALL = 0.05  # of the screen


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def phones(models: Models, split: str, _work: Path) -> Counter[str]:
    """Found means that a control's middle is inside the true one. Apps alternate between splits."""
    folder, count = data_folder() / "real" / "screens", Counter()
    rows = [json.loads(line) for line in (folder / "labels.jsonl").read_bytes().splitlines()]
    apps = sorted({row["app"] for row in rows})[split == "test" :: 2]
    for row in (row for row in rows if row["app"] in apps):
        picture = load_picture(folder / row["file"])
        facts = list(look(Scene(models, picture), "read"))
        found = [fact.control for fact in facts if isinstance(fact, Listed)]
        read = set(_words(text_of(facts)))
        for control in row["controls"]:
            sides = zip(control["box"], picture.image.size * 2, strict=True)
            box = Box(*(round(edge * side) for edge, side in sides))
            if control["clickable"] and 0 < area(box) < _SMALL * area(
                Box(0, 0, *picture.image.size)
            ):
                here = [each for each in found if within(each.target, box)]
                count.update({"controls": 1, "found": bool(here)})
                count.update({control["class"]: 1, f"{control['class']} found": bool(here)})
            words = _words(control["text"] or "")
            if len(words) <= 30:  # a longer text may run off the screen
                count.update(words=len(words), read=sum(word in read for word in words))
    return count


def _taken(work: Path, name: str, take: Callable[[Session, Desktop], Iterator[Any]]) -> Any:
    """The lines that `take` gave, which has saved a picture for each."""
    path = work / f"{name}.json"
    if not path.exists():
        with Session() as session:
            os.environ.pop("WAYLAND_DISPLAY", None)
            os.environ.update({k: v for k, v in session.env.items() if k.startswith(("DI", "DB"))})
            path.write_text(json.dumps(list(take(session, open_desktop()))))
    return json.loads(path.read_text())


def desktop_programs(models: Models, split: str, work: Path) -> Counter[str]:
    """The truth is each program's accessibility tree."""

    def take(session: Session, desktop: Desktop) -> Iterator[Any]:
        controls.SECONDS = 120
        for name, command, env in programs(split):
            with opened(session, desktop, command, env):
                shot = take_window(desktop)
                shot.picture.image.save(work / f"{name}.png")
                yield name, [(each.role, each.box, each.on) for each in shot.system.controls()]

    count = Counter()
    for name, told in _taken(work, f"programs-{split}", take):
        picture = Picture.from_image(Image.open(work / f"{name}.png"), "screen")
        found = [each for each in all_controls(Scene(models, picture)) if each.role != "row"]
        truth = [(role, grown(Box(*box), 2), on) for role, box, on in told if role != "row"]
        for role, box, on in truth:
            here = [each for each in found if within(each.target, box)]
            count.update({"controls": 1, "found": bool(here), f"{role} missed": not here})
            stated = [
                each.on for each in here if each.on is not None and each.role in (*TICKS, "tab")
            ]
            if stated and on is not None:
                count.update({"states said": 1, "states right": stated[0] == on})
        real = sum(any(within(each.target, box) for _, box, _ in truth) for each in found)
        count.update(said=len(found), real=real)
    return +count


def dialogs(models: Models, split: str, work: Path) -> Counter[str]:
    """Right means the whole message and both buttons, in the first two things that are said."""

    def take(session: Session, desktop: Desktop) -> Iterator[Any]:
        for name, question, shot in dialog_shots(session, desktop, split):
            shot.picture.image.save(work / f"{split}-{name}.png")
            popup = shot.system.popup
            yield name, question, shot.system.program, shot.system.title, popup and popup.box

    count = Counter()
    for name, (message, *buttons), program, title, box in _taken(work, f"dialogs-{split}", take):
        system = OnScreen(program, title, box and Popup("dialog", Box(*box)))
        image = Image.open(work / f"{split}-{name}.png")
        count["dialogs"] += 1
        for way, origin, known in (("hotkey", "screen", system), ("file", "file", None)):
            facts = look(Scene(models, Picture.from_image(image, origin), Known(known)), "describe")
            said = filter(None, map(Narrator(models).fact, facts))
            heard = " ".join(
                each.text for _, some in zip(range(2), said, strict=False) for each in some
            )
            asked, _, offered = (" ".join(_words(part)) for part in heard.partition("Buttons:"))
            right = " ".join(_words(message)) in asked
            right = right and all(" ".join(_words(button)) in offered for button in buttons)
            count[f"right, {way}"] += right
            print(f"{name}, {way}, {'right' if right else 'WRONG'}: {heard}", file=sys.stderr)
    return count


def alt(models: Models, split: str, _work: Path) -> Counter[str]:
    """Each of 100 photographs with a caption of its own, and with the next one's."""
    folder, count = data_folder() / "coco", Counter()
    rows = [json.loads(x) for x in (folder / f"{split}.jsonl").read_bytes().splitlines()[:101]]
    for row, other in pairwise(rows):
        scene = Scene(models, load_picture(folder / row["picture"]))
        for whose, source in (("own", row), ("other", other)):
            scene.known = replace(scene.known, screen=OnScreen(alt_text=source["captions"][0]))
            count.update(f"{whose} text, agrees: {fact.agrees}" for fact in agreement(scene))
    return count


if __name__ == "__main__":
    _part, _split, _work = sys.argv[1:]
    Path(_work).mkdir(parents=True, exist_ok=True)
    _parts = {"phones": phones, "programs": desktop_programs, "dialogs": dialogs, "alt": alt}
    print(json.dumps(dict(sorted(_parts[_part](Models(), _split, Path(_work)).items())), indent=1))
