"""Opens programs and dialogs on the rig's desktop, and takes their pictures with the truth."""

import sys
import time
from contextlib import contextmanager
from html import escape
from pathlib import Path

from rig.desktop.session import wait_for
from seesay_app.capture.screen import take_screen, take_window
from seesay_engine.jobs.watching.motion import screen_changed
from seesay_training.chromium import chromium_command

QUESTIONS = (
    ("Do you want to delete 12 saved addresses?", "Delete", "Keep"),
    ("The disk is full, so the report could not be saved.", "Retry", "Cancel"),
    ("Allow this program to make changes to your computer?", "Yes", "No"),
    ("A file named budget already exists in this folder. Replace it?", "Replace", "Skip"),
    ("Your session will end in 5 minutes.", "Stay signed in", "Sign out"),
    ("The printer is out of paper", "OK", "Help"),
    ("Updates are ready. The computer must restart to finish installing them.", "Restart", "Later"),
    ("Save the changes to this letter before closing?", "Save", "Discard"),
    ("The connection to the server was lost.", "Reconnect", "Close"),
    ("Send this message without a subject?", "Send", "Go back"),
    ("Remove the selected account from this device?", "Remove", "Cancel"),
)
TOOLKITS = ("gtk", "qt", "tk", "web")
_QT = (sys.executable, "-m", "rig.screens.qt_dialog")
_FORM = ("zenity", "--forms", "--add-entry=Name", "--add-password=Password", "--add-combo=Town")
_LIST = ("zenity", "--list", "--checklist", "--column=Buy", "--column=Item")
_GTK = {
    "factory": ("gtk3-widget-factory",),
    "editor": ("mousepad", "--disable-server"),
    "preferences": ("mousepad", "--disable-server", "--preferences"),
    "form": (*_FORM, "--combo-values=Leeds|York"),
    "list": (*_LIST, "TRUE", "Bread", "FALSE", "Milk", "TRUE", "Tea"),
    "chooser": ("zenity", "--file-selection", "--save", "--filename=/usr/share/notes.txt"),
    "builder": ("gtk3-demo", "--run=builder"),
    "groups": ("gtk3-demo", "--run=sizegroup"),
    "spins": ("gtk3-demo", "--run=spinbutton"),
    "application": ("gtk3-demo-application",),
    "scale": ("zenity", "--scale", "--value=30"),
    "terms": ("zenity", "--text-info", "--filename=/etc/issue", "--checkbox=I agree"),
}
_SPLITS = {
    "dev": (("Greybird", "Greybird-dark"), ("factory", "editor", "form", "chooser", "groups")),
    "test": (
        ("Breeze", "Breeze-Dark"),
        ("preferences", "list", "builder", "spins", "application", "scale", "terms"),
    ),
}


def programs(split):
    """The name, command and environment of each. No theme or program is in both splits."""
    themes, names = _SPLITS[split]
    for theme in themes:
        yield from ((f"{name}-{theme}", _GTK[name], {"GTK_THEME": theme}) for name in names)
    for name in ("font",) if split == "dev" else ("colour", "file"):
        yield f"{name}-qt", (*_QT, "light", name), {}


def dialogs(split, folder):
    """The name, question, command and environment of each."""
    questions = QUESTIONS[:3] if split == "dev" else QUESTIONS[3:]
    for number in range(8 if split == "dev" else 32):
        toolkit, dark = TOOLKITS[number % 4], number // 4 % 2
        question = questions[(number + number // 8) % len(questions)]
        shade, (text, first, second) = ("light", "dark")[dark], question
        command = {
            "gtk": ("zenity", "--question", f"--text={text}"),
            "qt": (*_QT, shade, "ask", *question),
            "tk": (
                "/usr/bin/python3",
                "-I",
                Path(__file__).with_name("tk_dialog.py"),
                shade,
                *question,
            ),
            "web": _web_dialog(folder / f"{number}.html", question, shade, number),
        }[toolkit]
        more = (f"--ok-label={first}", f"--cancel-label={second}") * (toolkit == "gtk")
        theme = {"GTK_THEME": _SPLITS[split][0][dark]}
        yield f"{number}-{toolkit}-{shade}", question, (*command, *more), theme


def _web_dialog(page, question, shade, number):
    text, *buttons = map(escape, question)
    cells = "".join(f"<td>{each[0]}<td><button>{each[1]}</button>" for each in QUESTIONS[:2])
    page.write_text(
        f"<title>Orders</title><style>:root{{color-scheme:{shade};font-family:sans-serif}}"
        f"dialog{{max-width:26em;border-radius:{number % 9}px}}</style><h1>Orders</h1>"
        f"<table border width=100%>{f'<tr>{cells}' * 30}</table><dialog id=d><p>{text}</p>"
        f"<p align=right>{' '.join(f'<button>{name}</button>' for name in buttons)}</dialog>"
        "<script>d.showModal()</script>"
    )
    return chromium_command(page, "test-type", "start-maximized")


@contextmanager
def opened(session, desktop, command, env):
    """Gives the window once it is in front and painted."""
    before = {window.id for window in desktop.windows()}
    process = session.start(*command, env=env)
    try:
        wait_for(lambda: any(w.active and w.id not in before for w in desktop.windows()))
        last, resting = None, 0
        for _ in range(12):  # some never stop moving
            time.sleep(0.6)
            now = take_window(desktop).picture.image
            still = last and not screen_changed(last, now) and not now.getcolors(1)
            last, resting = now, resting + 1 if still else 0
            if resting == 3:
                break
        yield next(window for window in desktop.windows() if window.active)
    finally:
        session.end(process)


def dialog_shots(session, desktop, split):
    """Each dialog's name, question and whole screen, with a crowded window behind it."""
    every = list(dialogs(split, session.folder))
    for shade, theme in zip(("light", "dark"), _SPLITS[split][0], strict=True):
        with opened(session, desktop, _GTK["factory"], {"GTK_THEME": theme}):
            for name, question, command, env in (each for each in every if shade in each[0]):
                with opened(session, desktop, command, env):
                    yield name, question, take_screen(desktop)
