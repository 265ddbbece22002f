"""Screenshots of Qt windows with menus, a toolbar and a status bar around text or a table."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from rig.pages.articles import FONTS, SENTENCES, Sample, article

MENUS = ("File", "Edit", "View", "Help")
TOOLS = ("New", "Open", "Save", "Print")
STATUS = "Ready"


def windows(split: str, count: int) -> list[Sample]:
    """Editors and spreadsheets, light and dark. Their text is the content, then the bars."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", __name__, split, str(count), folder],
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
            cwd=Path(__file__).parents[2],
            check=True,
            timeout=300,
        )
        images = [Image.open(Path(folder, f"{n}.png")).convert("RGB") for n in range(count)]
    bars = [" ".join(MENUS), " ".join(TOOLS), STATUS]
    texts = ["\n".join([*map("\t".join, _content(split, n)), *bars]) for n in range(count)]
    return [Sample(f"window {n}", images[n], texts[n]) for n in range(count)]


def _content(split: str, number: int) -> list[list[str]]:
    if number % 2 == 0:
        return [[paragraph] for paragraph in article(split, "en", 700, number)]
    chance = random.Random(number)
    names = [word for word in " ".join(SENTENCES[split]["en"]).split() if word.isalpha()]
    rows = [
        [name.title(), str(chance.randint(1, 400)), f"{chance.uniform(1, 900):.2f}"]
        for name in chance.sample([name for name in names if len(name) > 4], 10)
    ]
    return [["Item", "Count", "Price"], *rows]


def _draw(split: str, count: int, folder: Path) -> None:
    from PySide6 import QtGui, QtWidgets

    app = QtWidgets.QApplication([])
    for number in range(count):
        font = QtGui.QFont(FONTS[split][0])
        font.setPixelSize(12 + number % 3)
        app.setFont(font)
        shades = ("#353535", "#202020") if number // 2 % 2 else ("#efefef", "#ffffff")
        app.setPalette(QtGui.QPalette(*map(QtGui.QColor, shades)))
        window = QtWidgets.QMainWindow()
        tools = window.addToolBar("Tools")
        for menu, tool in zip(MENUS, TOOLS, strict=True):
            window.menuBar().addMenu(menu)
            tools.addAction(tool)
        window.statusBar().showMessage(STATUS)
        head, *rows = _content(split, number)
        if len(head) == 1:
            view = QtWidgets.QPlainTextEdit("\n\n".join(row[0] for row in (head, *rows)))
        else:
            view = QtWidgets.QTreeWidget()
            view.setHeaderLabels(head)
            view.addTopLevelItems([QtWidgets.QTreeWidgetItem(row) for row in rows])
        window.setCentralWidget(view)
        window.resize(900, 600)
        window.grab().save(str(folder / f"{number}.png"))


if __name__ == "__main__":
    _draw(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
