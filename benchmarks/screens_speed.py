"""How soon a program's name and a dialog's message are ready. It needs Linux."""

import os
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.desktop import first_word_seconds
from benchmarks.yardstick import float_pass_seconds, median_seconds
from rig.desktop.ear import Ear
from rig.desktop.programs import Seesay
from rig.desktop.session import Session
from rig.screens.programs import QUESTIONS, opened
from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import take_screen
from seesay_engine.facts.screen import InFront, OnScreen
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.models.recent import forget_pixels
from seesay_engine.scene.scene import Known, Scene


def main() -> None:
    models, unit = Models(), float_pass_seconds()
    with Session((1920, 1080)) as session, tempfile.TemporaryDirectory() as home:
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.environ["DISPLAY"] = session.env["DISPLAY"]
        desktop = open_desktop()
        Path(home, "models").symlink_to(models.store.root)
        with (
            closing(Seesay(session, Path(home))) as app,
            closing(Ear(session)) as ear,
            opened(session, desktop, ["gtk3-widget-factory"], {}),
            opened(session, desktop, ["zenity", "--question", f"--text={QUESTIONS[0][0]}"], {}),
        ):
            shot = take_screen(desktop)
            name = first_word_seconds(app, ear, "window")
    print(f"Hotkey to the program's name: {name:.3f} s, {name / unit:.2f} float passes")

    def message(system: OnScreen | None) -> None:
        forget_pixels(models)
        facts = look(Scene(models, shot.picture, Known(system)), "describe")
        next(fact for fact in facts if isinstance(fact, InFront))

    def read() -> None:
        forget_pixels(models)
        list(Scene(models, shot.picture).page.paragraphs())

    whole = median_seconds(read, 3)
    assert shot.system
    for way, system in (("named by the system", OnScreen(popup=shot.system.popup)), ("seen", None)):
        seconds = median_seconds(partial(message, system), 5)
        print(f"A dialog {way}: {seconds:.3f} s, {seconds / whole:.2f} of reading the screen")


if __name__ == "__main__":
    main()
