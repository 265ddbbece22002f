"""Draws plans with Qt Quick, whose styles follow Windows 10, Windows 11 and others."""

# Lines of markup read better whole.
# ruff: noqa: E501

import json
import os
import random
from collections.abc import Iterator, Sequence
from typing import Any

from PIL import Image
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtQml import QQmlComponent, QQmlEngine
from PySide6.QtQuick import QQuickWindow

from seesay_training.screens.plans import Mark, Node
from seesay_training.screens.qt import picture_of
from seesay_training.screens.web_theme import FONTS

_WINDOW = """import QtQuick; import QtQuick.Layouts; import QtQuick.Controls.%s
ApplicationWindow { visible: true; width: Math.max(%d, body.implicitWidth); height: body.implicitHeight; %s
  ColumnLayout { id: body; width: parent.width; %s }
  function marks(item) {
    const own = [];
    if (item.objectName.startsWith("@")) {
      const [role, on] = item.objectName.slice(1).split(" "), part = item.indicator && role != "combo" ? item.indicator : item;
      const r = part.mapToItem(null, 0, 0, part.width, part.height), size = role == "icon" ? item.icon.width : 0;
      const x = size ? (r.width - size) / 2 : 0, y = size ? (r.height - size) / 2 : 0;
      own.push([role, r.left + x, r.top + y, r.right - x, r.bottom - y, +(on ?? -1)]);
    }
    return own.concat(...Array.from(item.children).map(marks));
  }
  function measure() { return JSON.stringify(marks(body)) } }"""


def _qml(node: Node) -> str:
    kind, text = node["kind"], json.dumps(node.get("text", ""))
    inside = "\n".join(map(_qml, node.get("of", ())))
    common = f"Layout.fillWidth: {json.dumps(bool(node.get('grow')))}; enabled: {json.dumps(not node.get('off'))}"
    flat, file = json.dumps(node.get("flat", False)), json.dumps(f"file://{node.get('file')}")

    def item(name: str, role: str, rest: str) -> str:
        return f'{name} {{ objectName: "{"@" * bool(role)}{role}"; {common}; {rest} }}'

    match kind:
        case "row" | "column" | "frame":
            layout = "RowLayout" if kind == "row" else "ColumnLayout"
            return f"{layout} {{ spacing: 8; Layout.margins: {14 * bool(node.get('padded'))}; {inside} }}"
        case "button":
            return item(
                "Button",
                "button",
                f"text: {text}; flat: {flat}; highlighted: {json.dumps(node['main'])}",
            )
        case "icon":
            return item(
                "ToolButton",
                "icon",
                f"icon.source: {file}; icon.width: {node['size']}; icon.height: {node['size']}",
            )
        case "picture":
            return item("Image", "", f"source: {file}; sourceSize.width: {node['size']}")
        case "check" | "radio" | "switch":
            name = {"check": "CheckBox", "radio": "RadioButton", "switch": "Switch"}[kind]
            return item(
                name,
                f"{kind} {node['on']:d}",
                f"text: {text}; autoExclusive: false; checked: {json.dumps(node['on'])}",
            )
        case "field" | "area" | "spin":
            shown = {
                "none": "text: ''",
                "hint": f"placeholderText: {text}",
                "password": f"text: {text}; echoMode: TextInput.Password",
            }
            return item(
                "TextField",
                "field",
                f"Layout.preferredWidth: 150; {shown.get(node.get('shown', ''), f'text: {text}')}",
            )
        case "combo":
            return item("ComboBox", "combo", f"model: [{text}]")
        case "slider" | "progress":
            return item(
                "Slider" if kind == "slider" else "ProgressBar",
                kind,
                f"value: {node['value'] / 100}",
            )
        case "tabs":
            tabs = (
                f'TabButton {{ objectName: "@tab {i == node["chosen"]:d}"; text: {json.dumps(name)} }}'
                for i, name in enumerate(node["names"])
            )
            return f"TabBar {{ Layout.fillWidth: true; currentIndex: {node['chosen']}; {' '.join(tabs)} }}\n{inside}"
        case "menu":
            return "\n".join(
                f'MenuItem {{ objectName: "@menu"; indicator: null; Layout.fillWidth: true; text: {json.dumps(name)} }}'
                for name in node["names"]
            )
        case "text" | "link":
            wrap = "Layout.fillWidth: true; Layout.preferredWidth: 200; wrapMode: Text.Wrap" * (
                len(text) > 40
            )
            return f"Label {{ text: {text}; font.bold: {json.dumps(node.get('bold', False))}; {wrap} }}"
    return item("Item", "", "")


def draw(
    plans: Sequence[Node], chance: random.Random, style: str
) -> Iterator[tuple[Image.Image, list[Mark]]]:
    os.environ["QT_QUICK_BACKEND"] = "software"
    application = QGuiApplication(["", "-platform", "offscreen"])
    application.styleHints().setColorScheme(Qt.ColorScheme.Light)
    engine = QQmlEngine()
    for plan in plans:
        application.setFont(QFont(chance.choice(FONTS), chance.randint(9, 11)))
        look = ""
        if style in ("Material", "Universal"):
            accent = chance.choice(("Teal", "Indigo", "Pink", "Green", "Orange", "Cyan"))
            look = f"{style}.theme: {style}.{'Dark' if plan['dark'] else 'Light'}; {style}.accent: {style}.{accent}"
        component = QQmlComponent(engine)
        component.setData((_WINDOW % (style, plan["width"], look, _qml(plan))).encode(), QUrl())
        window: Any = component.create()
        assert isinstance(window, QQuickWindow), component.errorString()
        for _ in range(3):  # layouts settle one level at a time
            application.processEvents()
            image = window.grabWindow()
        yield picture_of(image), json.loads(getattr(window, "measure")())  # noqa: B009
        window.close()
