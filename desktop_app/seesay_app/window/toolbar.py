"""The toolbar, whose icons take the theme's colour and keep their words while those fit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QToolButton

from seesay_app.window.controls import name
from seesay_app.wording import actions
from seesay_app.wording import window as labels

# Strokes on a grid of 24.
_ICONS = {
    "open": "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
    "screen": "M3 4h18v12H3zM12 16v4M8 20h8",
    "camera": "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
    "clipboard": "M9 5H5v16h14V5h-4M9 3h6v4H9zM9 12h6M9 16h4",
    "previous-file": "M15 5l-7 7 7 7",
    "next-file": "M9 5l7 7-7 7",
    "read": "M6 3h8l5 5v13H6zM9.5 12h6M9.5 16h6M14 3v5h5",
    "pause": "M8 5v14M16 5v14",
    "play": "M7 4l13 8-13 8z",
    "stop": "M6 6h12v12H6z",
    "large-text": "M2 19L8 4l6 15M4 14h8M15 19l3.5-9 3.5 9M16 16.5h5",
    "find-photo": "M10 3.5a6.5 6.5 0 1 0 .01 0M15 15l6 6",
    "actions": "M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11",
}
_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="96" height="96">'
    '<path d="{}" fill="none" stroke="{}" stroke-width="1.8" stroke-linecap="round" '
    'stroke-linejoin="round"/></svg>'
)
_GROUPS = (
    ("open", "screen", "camera", "clipboard"),
    ("previous-file", "next-file"),
    ("read", "pause", "stop"),
    ("large-text", "find-photo", "actions"),
)
_LARGEST_ICON = 40  # pixels; any more costs a line of large text


class _Button(QToolButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class Toolbar(QFrame):
    def __init__(self, chosen: Callable[[str], object]) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons: dict[str, QToolButton] = {}
        self._playing = False
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 2, 10, 2)
        row.setSpacing(0)
        for group in _GROUPS:
            if self.buttons:
                row.addStretch()
            for action in group:
                made = self.buttons[action] = _Button()
                # A click leaves the focus in the text, where the reader's keys work.
                made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                made.clicked.connect(partial(lambda action, *_: chosen(action), action))
                row.addWidget(made)

    def show_playing(self, playing: bool) -> None:
        if playing != self._playing:
            self._playing = playing
            self._dress("pause")

    def reword(self) -> None:
        for action in self.buttons:
            self._dress(action)

    def fit(self, width: int) -> None:
        style = Qt.ToolButtonStyle
        for each in (style.ToolButtonTextUnderIcon, style.ToolButtonIconOnly):
            for made in self.buttons.values():
                made.setToolButtonStyle(each)
            if sum(made.sizeHint().width() for made in self.buttons.values()) < width - 20:
                break

    def _dress(self, action: str) -> None:
        made = self.buttons[action]
        shown = "play" if action == "pause" and not self._playing else action
        image = QPixmap()
        image.loadFromData(
            _SVG.format(_ICONS[shown], self.palette().text().color().name()).encode()
        )
        side = min(_LARGEST_ICON, round(made.fontMetrics().height() * 1.3))
        made.setIcon(QIcon(image))
        made.setIconSize(QSize(side, side))
        made.setText(labels.button(shown))
        made.setToolTip(actions.label(action))
        name(made, actions.label(action))
