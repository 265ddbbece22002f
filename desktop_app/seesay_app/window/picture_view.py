"""Shows the present picture with the spoken words marked. It zooms, pans and can be recoloured."""

from collections.abc import Sequence

from PIL import Image, ImageOps, ImageStat
from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from seesay_engine.pictures.picture import Picture, Place

_ZOOM_STEP, _MOST_ZOOM = 1.4, 16
_MOST_STRETCH = 1.3  # of the preview, before its blur shows
_WHEEL_NOTCH = 120  # eighths of a degree
_WASH_OPACITY = 0.2  # the print under it stays legible
_PAN_SHARE = 0.2  # of the view, for each press
_Key = Qt.Key
_ZOOMS = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Minus: -1, _Key.Key_0: -99}
_PANS = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}


class PictureView(QFrame):
    space_pressed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("picture")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(160, 120)
        self.picture: Picture | None = None
        self.tinted = False
        self._zoom, self._centre = 1.0, QPointF(0.5, 0.5)  # as fractions of the picture
        self._marks: Sequence[Place] = ()
        self._drawn: tuple[Image.Image, QImage] | None = None  # a size of it, and that coloured
        self._shrunk = QImage()
        self._grip = QPointF()

    def show_picture(self, picture: Picture | None, *, anew: bool = False) -> None:
        """The next page or frame keeps the zoom; what is shown `anew` does not."""
        self.picture, self._marks = picture, ()
        if anew:
            self._zoom, self._centre = 1.0, QPointF(0.5, 0.5)
        self._redraw()

    def tint(self, tinted: bool) -> None:
        self.tinted = tinted
        self._redraw()

    def mark(self, places: Sequence[Place]) -> None:
        self._marks = places
        if places and self.picture and self.isVisible():
            first = self._on_screen(places[0])
            if not QRectF(self.contentsRect()).contains(first):
                # A line that is wider than the view is shown from its start.
                room = self.contentsRect().width() / self._whole().width()
                self._centre = QPointF(places[0].left + room * 0.45, places[0].top)
        self.update()

    def zoom(self, steps: float) -> None:
        self._zoom = min(_MOST_ZOOM, max(1.0, self._zoom * _ZOOM_STEP**steps))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _Key(event.key())
        if key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in _PANS:
            across, down = _PANS[key]
            self._pan(QPointF(across * self.width(), down * self.height()) * _PAN_SHARE)
        elif key == _Key.Key_Space:
            self.space_pressed.emit()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(event.angleDelta().y() / _WHEEL_NOTCH)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pan(self._grip - event.position())
        self._grip = event.position()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._redraw()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.picture:
            return
        whole = self._whole()
        size = (whole.size() * self.devicePixelRatio()).toSize()
        # Decoding all of a large photograph here would hold up its description.
        sharp = size.width() > self.picture.preview.width * _MOST_STRETCH
        source = self.picture.image if sharp else self.picture.preview
        if not (self._drawn and self._drawn[0] is source):
            self._drawn, self._shrunk = (source, self._coloured(source)), QImage()
        image = self._drawn[1]
        if size.width() < image.width():  # a painter would skip pixels, and thin strokes with them
            if self._shrunk.size() != size:
                self._shrunk = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
            image = self._shrunk
        with QPainter(self) as painter:
            painter.setClipRect(self.contentsRect())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(whole, image)
            wash = self.palette().highlight().color()
            wash.setAlphaF(_WASH_OPACITY)
            painter.setBrush(wash)
            for line in map(self._on_screen, self._marks):
                # Thin around small print, where a frame would hide the lines beside it.
                edge = min(3.0, max(1.0, line.height() / 10))
                painter.setPen(QPen(self.palette().highlight(), edge))
                painter.drawRect(line.adjusted(-edge, -edge, edge, edge))

    def _redraw(self) -> None:
        self._drawn, self._shrunk = None, QImage()
        self.update()

    def _coloured(self, image: Image.Image) -> QImage:
        if self.tinted:
            grey = ImageOps.autocontrast(image.convert("L"))
            ink, paper = self.palette().text().color().name(), self.palette().base().color().name()
            light_on_dark = ImageStat.Stat(grey).median[0] < 128
            image = ImageOps.colorize(grey, *((paper, ink) if light_on_dark else (ink, paper)))
        pixels = image.tobytes()
        return QImage(pixels, *image.size, image.width * 3, QImage.Format.Format_RGB888).copy()

    def _whole(self) -> QRectF:
        """Where all of the picture is, of which a part may be out of sight."""
        assert self.picture
        room = QRectF(self.contentsRect())
        fitted = QSizeF(*self.picture.preview.size).scaled(
            room.size(), Qt.AspectRatioMode.KeepAspectRatio
        )
        size = (fitted * self._zoom).expandedTo(QSizeF(1, 1))

        def within(centre: float, seen: float) -> float:
            half = min(0.5, seen / 2)
            return min(1 - half, max(half, centre))

        across = within(self._centre.x(), room.width() / size.width())
        down = within(self._centre.y(), room.height() / size.height())
        self._centre = QPointF(across, down)
        return QRectF(room.center() - QPointF(across * size.width(), down * size.height()), size)

    def _on_screen(self, place: Place) -> QRectF:
        whole = self._whole()
        corners = (
            whole.topLeft() + QPointF(across * whole.width(), down * whole.height())
            for across, down in (place[:2], place[2:])
        )
        return QRectF(next(corners), next(corners))

    def _pan(self, pixels: QPointF) -> None:
        if self.picture:
            whole = self._whole()
            self._centre += QPointF(pixels.x() / whole.width(), pixels.y() / whole.height())
            self.update()
