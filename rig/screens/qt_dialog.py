"""Shows a dialog of Qt's: `light|dark font|colour|file`, or `light|dark ask TEXT BUTTON...`."""

import sys

from PySide6 import QtWidgets
from PySide6.QtGui import QColor, QPalette

if __name__ == "__main__":
    application = QtWidgets.QApplication(["Planner"])
    shade, name, *texts = sys.argv[1:]
    if shade == "dark":
        application.setPalette(QPalette(QColor("#353535")))
    if name == "ask":
        dialog = QtWidgets.QMessageBox(QtWidgets.QMessageBox.Icon.Warning, "Planner", texts[0])
        for text in texts[1:]:
            dialog.addButton(text, dialog.ButtonRole.ActionRole)
    else:
        kind = {"font": "Font", "colour": "Color", "file": "File"}[name]
        dialog = getattr(QtWidgets, f"Q{kind}Dialog")()
    dialog.exec()
