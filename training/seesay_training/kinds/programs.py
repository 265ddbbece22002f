"""Windows of real programs: Qt's widgets, and xterm on a virtual screen."""

import os
import subprocess
import time
from collections.abc import Iterator

from PIL import Image, ImageGrab
from PySide6 import QtWidgets as Widgets
from PySide6.QtGui import QColor, QPalette

from seesay_training.kinds.samples import Material, Sample


def _table(material: Material) -> Widgets.QWidget:
    table = Widgets.QTableWidget(40, 12)
    for row in range(material.chance.randint(5, 40)):
        for column in range(material.chance.randint(3, 12)):
            text = str(material.chance.randint(0, 9999)) if column else material.words(2)
            table.setItem(row, column, Widgets.QTableWidgetItem(text))
    return table


def _form(material: Material) -> Widgets.QWidget:
    form = Widgets.QWidget()
    rows = Widgets.QFormLayout(form)
    for _ in range(material.chance.randint(2, 12)):
        control = material.chance.choice(
            (Widgets.QLineEdit, Widgets.QCheckBox, Widgets.QPushButton)
        )
        rows.addRow(material.words(2), control(material.words(3)))
    return form


def _editor(material: Material) -> Widgets.QWidget:
    return Widgets.QPlainTextEdit(
        "\n".join(material.words(20) for _ in range(material.chance.randint(0, 30)))
    )


def _tree(material: Material) -> Widgets.QWidget:
    tree = Widgets.QTreeWidget()
    tree.setHeaderLabels(["Name", "Size", "Kind"])
    for _ in range(material.chance.randint(3, 30)):
        item = Widgets.QTreeWidgetItem(tree, [material.words(1), "4 KB", material.words(2)])
        item.setIcon(0, tree.style().standardIcon(Widgets.QStyle.StandardPixmap.SP_DirIcon))
    return tree


def qt_samples(material: Material) -> Iterator[Sample]:
    application = Widgets.QApplication.instance() or Widgets.QApplication(
        ["", "-platform", "offscreen"]
    )
    makers = (
        (_tree, lambda _: Widgets.QCalendarWidget(), lambda _: Widgets.QColorDialog())
        if material.testing
        else (_table, _form, _editor)
    )
    for _ in range(material.count(45)):
        Widgets.QApplication.setStyle(material.chance.choice(("Fusion", "Windows")))
        Widgets.QApplication.setPalette(
            QPalette(QColor(material.chance.choice(("#efefef", "#303030", "#dde6f0"))))
        )
        window = Widgets.QMainWindow()
        for name in ("File", "Edit", "View", "Help"):
            window.menuBar().addMenu(name)
        window.setCentralWidget(material.chance.choice(makers)(material))
        window.resize(material.chance.randint(500, 1500), material.chance.randint(350, 900))
        application.processEvents()
        yield Sample(Image.fromqpixmap(window.grab()).convert("RGB"), "screenshot", "qt")


def terminal_samples(material: Material) -> Iterator[Sample]:
    commands = (
        ("df -h; free", "ls --color=always /usr/bin", "head -60 /etc/services")
        if material.testing
        else (
            "ls -l --color=always /etc",
            "cat /proc/meminfo",
            "echo '$ '",
            "head -70 /usr/include/stdio.h",
        )
    )
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1100x700x24", "-noreset"],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            display = f":{server.stdout.readline().strip()}" if server.stdout else ""
            for _ in range(material.count(24)):
                ground, ink = material.chance.choice(
                    (
                        ("black", "white"),
                        ("#300a24", "#eee"),
                        ("white", "black"),
                        ("black", "green"),
                        ("#012456", "white"),
                    )
                )
                looks = [
                    "-bg",
                    ground,
                    "-fg",
                    ink,
                    "-fa",
                    "Mono",
                    "-fs",
                    str(material.chance.randint(9, 13)),
                    "-geometry",
                    "160x40+0+0",
                ]
                script = f"{material.chance.choice(commands)}; sleep 9"
                with subprocess.Popen(
                    ["xterm", *looks, "-e", "sh", "-c", script],
                    env=os.environ | {"DISPLAY": display},
                ) as terminal:
                    time.sleep(1.5)
                    image = ImageGrab.grab(xdisplay=display)
                    terminal.terminate()
                yield Sample(image, "screenshot", "terminal")
        finally:
            server.terminate()
