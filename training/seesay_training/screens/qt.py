"""Draws plans with Qt's widgets."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PIL import Image
from PySide6 import QtWidgets as Widgets
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QPalette

from seesay_training.screens.plans import Mark, Node
from seesay_training.screens.web_theme import FONTS

# Places are known only once the window is laid out.
Later = list[tuple[str, Widgets.QWidget, Callable[[], QRect], int]]
_Part = Widgets.QStyle.SubElement


def _indicator(tick: Any, part: _Part) -> QRect:
    option = Widgets.QStyleOptionButton()
    option.initFrom(tick)
    return QRect(tick.style().subElementRect(part, option, tick))


def _middle(widget: Widgets.QWidget, size: int) -> QRect:
    return QRect((widget.width() - size) // 2, (widget.height() - size) // 2, size, size)


def _build(node: Node, later: Later) -> Any:
    kind, text, files = node["kind"], node.get("text", ""), node.get("files") or [""] * 12
    made: Any
    role = ""
    match kind:
        case "row" | "column" | "frame":
            made = Widgets.QGroupBox(text) if kind == "frame" else Widgets.QWidget()
            layout = (Widgets.QHBoxLayout if kind == "row" else Widgets.QVBoxLayout)(made)
            if not (node.get("padded") or kind == "frame"):
                layout.setContentsMargins(0, 0, 0, 0)
            for part in node["of"]:
                layout.addWidget(_build(part, later), kind == "row" and bool(part.get("grow")))
        case "button":
            made, role = (
                Widgets.QPushButton(QIcon(node["file"] or ""), "&" * (len(text) % 2) + text),
                "button",
            )
            made.setDefault(node["main"])
            made.setFlat(bool(node["file"] and node.get("flat")))
        case "icon":
            made = Widgets.QToolButton(autoRaise=node["flat"])
            made.setIcon(QIcon(node["file"]))
            made.setIconSize(QSize(node["size"], node["size"]))
            later.append(("icon", made, lambda: _middle(made, node["size"]), -1))
        case "picture":
            made = Widgets.QLabel(pixmap=QIcon(node["file"]).pixmap(node["size"]))
        case "check" | "switch" | "radio":
            radio = kind == "radio"
            made = (Widgets.QRadioButton if radio else Widgets.QCheckBox)(text)
            made.setAutoExclusive(False)
            made.setChecked(node["on"])
            part = _Part.SE_RadioButtonIndicator if radio else _Part.SE_CheckBoxIndicator
            later.append(
                ("radio" if radio else "check", made, lambda: _indicator(made, part), node["on"])
            )
        case "field":
            made, role = Widgets.QLineEdit(text * (node["shown"] in ("text", "password"))), "field"
            made.setPlaceholderText(text * (node["shown"] == "hint"))
            if node["shown"] == "password":
                made.setEchoMode(made.EchoMode.Password)
        case "area":
            made, role = Widgets.QPlainTextEdit(text), "field"
            made.setFixedHeight(70)
        case "spin":
            made, role = Widgets.QSpinBox(value=node["value"]), "field"
        case "combo":
            made, role = Widgets.QComboBox(editable=node["shown"] == "hint"), "combo"
            made.addItem(text)
        case "slider":
            made, role = Widgets.QSlider(Qt.Orientation.Horizontal), "slider"
            made.setValue(node["value"])
            made.setTickPosition(made.TickPosition(node["value"] % 2 * 2))
        case "progress":
            made, role = Widgets.QProgressBar(value=node["value"]), "progress"
        case "link":
            made, role = Widgets.QLabel(f'<a href="#">{text}</a>'), "link"
        case "tabs":
            made = Widgets.QTabWidget(documentMode=len(node["names"][0]) % 4 == 0)
            for index, name in enumerate(node["names"]):
                on = index == node["chosen"]
                made.addTab(_build(node["of"][0], later) if on else Widgets.QWidget(), name)
                later.append(("tab", made.tabBar(), partial(made.tabBar().tabRect, index), on))
            made.setCurrentIndex(node["chosen"])
        case "menus" | "menu":
            made = Widgets.QMenuBar() if kind == "menus" else Widgets.QMenu()
            for index, name in enumerate(node["names"]):
                if kind == "menu":
                    name += "\t" + node["keys"][index]
                    if node["rules"][index]:
                        made.addSeparator()
                action = made.addAction(QIcon(files[index]), "&" + name)
                later.append(("menu", made, partial(made.actionGeometry, action), -1))
        case "list":
            made = Widgets.QTreeWidget()
            made.setRootIsDecorated(False)
            made.setHeaderHidden(len(node["rows"][0]) == 1)
            made.setHeaderLabels(node["rows"][-1])
            for index, row in enumerate(node["rows"]):
                item = Widgets.QTreeWidgetItem(made, row)
                item.setIcon(0, QIcon(files[index]))
                if index == node["chosen"]:
                    made.setCurrentItem(item)
                    later.append(("row", made.viewport(), partial(made.visualItemRect, item), -1))
            if len(node["rows"][0][0]) % 3 == 0:
                made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
                made.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
                made.setColumnWidth(0, 150 * len(node["rows"]))
            made.setFixedHeight(26 * len(node["rows"]) + 30)
        case _:
            made = Widgets.QLabel(text, wordWrap=len(text) > 40)
            if node.get("bold"):
                made.setText(f"<h3>{text}</h3>" if node.get("large") else f"<b>{text}</b>")
    made.setDisabled(node.get("off", False))
    if role:
        later.append((role, made, made.rect, -1))
    return made


def draw(
    plans: Sequence[Node], chance: random.Random, style: str
) -> Iterator[tuple[Image.Image, list[Mark]]]:
    application = Widgets.QApplication(["", "-platform", "offscreen", "-style", style])
    for plan in plans:
        light = chance.randint(30, 70) if plan["dark"] else chance.randint(200, 250)
        palette = QPalette(QColor.fromHsl(chance.randrange(360), chance.choice((0, 0, 25)), light))
        if chance.random() < 0.5:
            palette.setColor(
                palette.ColorRole.Base, QColor(*[light - 12] * 3) if plan["dark"] else "white"
            )
        palette.setColor(
            palette.ColorRole.Highlight,
            QColor.fromHsl(chance.choice((205, chance.randrange(360))), 170, 110),
        )
        application.setPalette(palette)
        application.setFont(QFont(chance.choice(FONTS), chance.randint(8, 11)))
        later: Later = []
        window = _build(plan, later)
        width = max(plan["width"] or window.sizeHint().width(), window.minimumSizeHint().width())
        window.resize(width, window.sizeHint().height())
        window.show()
        application.processEvents()
        marks: list[Mark] = []
        for role, widget, place, on in later:
            box = place().translated(widget.mapTo(window, QPoint()))
            marks.append((role, box.x(), box.y(), box.right() + 1, box.bottom() + 1, int(on)))
        yield picture_of(window.grab().toImage()), marks
        window.close()


def picture_of(grabbed: QImage) -> Image.Image:
    pixels = grabbed.convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes(
        "RGB", (pixels.width(), pixels.height()), bytes(pixels.constBits()), "raw", "RGBX"
    )
