"""Stands for another program: shows pictures, and prints each key and click that reaches it."""

import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QWidget


class Viewer(QWidget):
    def __init__(self, paths):
        super().__init__(windowTitle="Viewer")
        self._paths, self._labels = paths, [QLabel() for _ in paths]
        self.setStyleSheet("background: white")
        row = QHBoxLayout(self)
        row.setContentsMargins(*[60 if len(paths) > 1 else 0] * 4)
        row.setSpacing(80)
        for label in self._labels:
            label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(label)
        self._load()

    def keyPressEvent(self, event):
        print("key", event.text(), flush=True)
        if event.key() == Qt.Key.Key_F5:
            self._load()

    def mousePressEvent(self, event):
        print("click", event.pos().x(), event.pos().y(), flush=True)

    def _load(self):
        for label, path in zip(self._labels, self._paths, strict=True):
            picture = QPixmap()
            # By name, Qt would give the copy that it has cached.
            picture.loadFromData(Path(path).read_bytes())
            label.setPixmap(picture)


if __name__ == "__main__":
    application = QApplication(["Viewer"])
    viewer = Viewer(sys.argv[1:])
    viewer.show()
    application.processEvents()
    viewer.repaint()
    print("shown", flush=True)
    application.exec()
