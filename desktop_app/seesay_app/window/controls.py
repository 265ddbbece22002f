"""Small pieces from which the window and the dialogs are built."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTextEdit,
    QWidget,
)

from seesay_engine.models.translation.languages import is_right_to_left


def name(widget: QWidget, text: str, label: QLabel | None = None) -> None:
    """Give a control the name that a screen reader says, and show the same in its label."""
    widget.setAccessibleName(text)
    if isinstance(widget, QAbstractScrollArea):
        widget.verticalScrollBar().setAccessibleName(text)
        widget.horizontalScrollBar().setAccessibleName(text)
    if label:
        label.setText(text)
        label.setBuddy(widget)


def plain_label(role: str = "") -> QLabel:
    """A label that wraps, and never takes a file's name or a server's words for markup."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setObjectName(role)
    return label


class ElidedLabel(QLabel):
    """One line, however long its text."""

    def __init__(self, role: str) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, _event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideMiddle, self.width()
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class TextView(QTextEdit):
    """Text that cannot be changed, with the caret that a screen reader needs to walk through it."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True, cursorWidth=3)
        self.setAcceptDrops(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByKeyboard | flag.TextSelectableByMouse)


class WrappingList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)


def text_field(text: str = "") -> QLineEdit:
    field = QLineEdit(text)
    # Or Qt first reports the caret as the focus arrives, and Orca then skips the field's name.
    field.setCursorPosition(len(text))
    return field


class Choices(QComboBox):
    """The arrow keys open the list, since Orca says nothing when a closed one changes."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.showPopup()
        else:
            super().keyPressEvent(event)


def button(pressed: Callable[[], object], text: str = "") -> QPushButton:
    made = QPushButton(text)
    made.clicked.connect(lambda: pressed())
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    """Keeps everything within reach when large text does not fit the screen."""
    inside = QWidget()
    inside.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(inside)
    return area


def fitting(widget: QWidget, width: int, height: int) -> QSize:
    """A size given in lines of text, as far as the screen has room for it."""
    wanted = QSize(width, height) * widget.fontMetrics().height()
    return wanted.boundedTo(widget.screen().availableSize() * 0.96)


def direction_of(language: str) -> Qt.LayoutDirection:
    backwards = is_right_to_left(language)
    return Qt.LayoutDirection.RightToLeft if backwards else Qt.LayoutDirection.LeftToRight
