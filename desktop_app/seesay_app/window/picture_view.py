"""Shows the present picture, as large as fits."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy

from seesay_engine.pictures.picture import Picture


class PictureView(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("picture")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 120)
        self._picture: Picture | None = None

    def show_picture(self, picture: Picture | None) -> None:
        self._picture = picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = self.contentsRect()
        with QPainter(self) as painter:
            if self._picture is None:
                QApplication.windowIcon().paint(painter, self._centred(QSize(96, 96)))
                return
            preview = self._picture.preview
            pixels = preview.tobytes()
            image = QImage(pixels, *preview.size, preview.width * 3, QImage.Format.Format_RGB888)
            place = self._centred(
                image.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            fitted = image.scaled(
                place.size() * self.devicePixelRatio(),
                mode=Qt.TransformationMode.SmoothTransformation,
            )
            painter.drawImage(place, fitted)

    def _centred(self, size: QSize) -> QRect:
        place = QRect(0, 0, size.width(), size.height())
        place.moveCenter(self.contentsRect().center())
        return place
