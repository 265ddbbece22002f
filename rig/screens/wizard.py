"""An installer of three pages that is only paint: a screen reader finds nothing in it."""

import math

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QApplication, QWidget

_PAGES = (
    ("Welcome", "This will install Harbour Backup on your computer."),
    ("Licence", "Please read the terms before you go on."),
    ("Ready to install", "Choose a folder in the options, and then finish."),
)
_CANCEL, _NEXT = QRect(300, 270, 100, 32), QRect(410, 270, 100, 32)
_TICK, _GEAR = QRect(30, 160, 18, 18), QRect(482, 24, 24, 24)


class Wizard(QWidget):
    def __init__(self):
        super().__init__(windowTitle="Harbour Setup")
        self.setFixedSize(540, 320)
        self._page, self._accepted, self._chosen = 0, False, False

    def paintEvent(self, _event):
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor("#f4f1ea"))
            heading, text = _PAGES[self._page]
            painter.setFont(QFont("DejaVu Sans", 16, QFont.Weight.Bold))
            painter.drawText(30, 50, heading)
            painter.setFont(QFont("DejaVu Sans", 11))
            painter.drawText(30, 110, text)
            for box, name in ((_CANCEL, "Cancel"), (_NEXT, ("Next", "Next", "Finish")[self._page])):
                painter.setPen(QColor("#7a7466"))
                painter.setBrush(QColor("#e2dccd"))
                painter.drawRoundedRect(box, 5, 5)
                painter.setPen("black")
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)
            if self._page == 1:
                self._paint_tick(painter)
            if self._page == 2:
                self._paint_gear(painter)
                painter.drawText(30, 175, "The folder has been chosen." * self._chosen)

    def _paint_tick(self, painter):
        painter.drawText(58, 175, "I accept the terms")
        painter.setBrush(QColor("white"))
        painter.drawRect(_TICK)
        if self._accepted:
            painter.setPen(QPen(QColor("#1d5c2e"), 2.5))
            painter.drawPolyline([QPointF(34, 169), QPointF(38, 174), QPointF(45, 164)])

    def _paint_gear(self, painter):
        middle, ink = QPointF(_GEAR.center()), QColor("#333333")
        painter.setPen(QPen(ink, 4.5, c=Qt.PenCapStyle.FlatCap))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(middle, 6, 6)
        for tooth in range(8):
            way = QPointF(math.cos(tooth * math.pi / 4), math.sin(tooth * math.pi / 4))
            painter.drawLine(middle + way * 6, middle + way * 11)

    def mousePressEvent(self, event):
        point = event.position().toPoint()
        if self._page == 1 and _TICK.contains(point):
            self._accepted = not self._accepted
        elif self._page == 2 and _GEAR.contains(point):
            self._chosen = True
        elif _NEXT.contains(point) and (True, self._accepted, self._chosen)[self._page]:
            if self._page == 2:
                QApplication.exit(0)
            self._page = min(2, self._page + 1)
        elif _CANCEL.contains(point):
            QApplication.exit(1)
        self.update()


if __name__ == "__main__":
    application = QApplication(["Installer"])
    wizard = Wizard()
    wizard.show()
    raise SystemExit(application.exec())
