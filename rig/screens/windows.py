"""Draws a few windows with Qt, with no desktop, into the folder that is named."""

import sys
from pathlib import Path

from PySide6 import QtWidgets as Widgets
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QIcon, QPainter

from rig.screens.programs import QUESTIONS

_ICONS = "/usr/share/icons/Adwaita/scalable/actions/{}-symbolic.svg"


def _window(size, *rows):
    window = Widgets.QWidget()
    window.resize(*size)
    form = Widgets.QFormLayout(window)
    form.setContentsMargins(20, 14, 20, 14)
    form.setSpacing(12)
    for row in rows:
        form.addRow(*row) if isinstance(row, tuple) else form.addRow(row)
    return window


def _row(*widgets):
    row = Widgets.QHBoxLayout()
    for widget in widgets:
        row.addWidget(widget) if widget else row.addStretch()
    return row


def settings(*, remind):
    icons = ("go-previous", "edit-find", "open-menu", "list-add")
    tools = [Widgets.QToolButton(icon=QIcon(_ICONS.format(x)), autoRaise=True) for x in icons]
    return _window(
        (900, 620),
        _row(*tools, None),
        Widgets.QLabel("<h2>Address book</h2>"),
        ("Town:", Widgets.QLineEdit("Leeds")),
        Widgets.QCheckBox("Remind me of birthdays", checked=remind),
        Widgets.QCheckBox("Sort by surname", checked=True),
        _row(Widgets.QPushButton("Import"), Widgets.QPushButton("Export"), None),
        *(Widgets.QLabel(f"{question[0]} " * 2) for question in QUESTIONS[4:]),
    ).grab()


def question():
    buttons = _row(None, *map(Widgets.QPushButton, QUESTIONS[0][1:]))
    return _window((380, 100), Widgets.QLabel(QUESTIONS[0][0]), buttons).grab()


def menu():
    shown = Widgets.QMenu()
    for name in ("New contact", "Duplicate", "Print labels", "Close the book"):
        shown.addAction(name)
    return shown.grab()


def over(behind, front, corner):
    with QPainter(behind) as painter:
        place = front.rect().translated(corner)
        for spread in range(1, 7):
            painter.fillRect(place.adjusted(-spread, -spread, spread, spread), QColor(0, 0, 0, 18))
        painter.drawPixmap(corner, front)
    return behind


def sign_in():
    secret = Widgets.QLineEdit("secret", echoMode=Widgets.QLineEdit.EchoMode.Password)
    rows = ("User name:", Widgets.QLineEdit()), ("Password:", secret)
    rest = Widgets.QLabel("New here? Ask at the desk for a card.")
    button = _row(Widgets.QPushButton("Sign in"), None)
    return _window((900, 500), Widgets.QLabel("<h1>Library</h1>"), *rows, button, rest).grab()


def copying():
    bar = Widgets.QProgressBar(value=60, textVisible=False)
    return _window((900, 300), Widgets.QLabel("<h2>Copying the files</h2>"), bar).grab()


if __name__ == "__main__":
    application = Widgets.QApplication(["", "-platform", "offscreen", "-style", "Fusion"])
    for name, picture in {
        "settings": settings(remind=False),
        "ticked": settings(remind=True),
        "question": question(),
        "dialog": over(settings(remind=False), question(), QPoint(250, 250)),
        "menu": over(settings(remind=False), menu(), QPoint(420, 200)),
        "sign-in": sign_in(),
        "copying": copying(),
    }.items():
        picture.save(str(Path(sys.argv[1], f"{name}.png")))
