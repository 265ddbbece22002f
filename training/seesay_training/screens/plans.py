"""Invents windows, dialogs and menus as plain trees, which any toolkit can then draw."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from seesay_training.screens.sheet import inked

Node = dict[str, Any]
# A role, its box, and its state: 1, 0, or -1 for none.
Mark = tuple[str, float, float, float, float, int]

_VERBS = (
    "OK,Cancel,Yes,No,Apply,Close,Save,Open,Next >,< Back,Next,Back,Finish,Install,Help,Delete,"
    "Retry,Browse…,Continue,Sign in,Add,Remove,Edit…,Don't Save,Reset,Allow,Skip,Done,Not now,Go"
).split(",")
_MENUS = "File Edit View Go Search Insert Format Tools Options Bookmarks Window Help".split()
_VALUES = ("{}", "{} px", "{}%", "{}.0", "/home/user/{}", "C:\\Users\\{}", "name{}@example.org")


@dataclass
class Planner:
    chance: random.Random
    sentences: Sequence[str]
    icons: Sequence[tuple[str, Image.Image]]
    folder: Path  # for the icons' files
    dark: bool = False

    def plan(self) -> Node:
        """`purpose` says whether it is a window, a dialog or a menu."""
        purpose = self.chance.choices(("window", "dialog", "menu"), (70, 24, 6))[0]
        plan: Node = getattr(self, f"_{purpose}")()
        return plan | {"purpose": purpose, "dark": self.dark}

    def _maybe(self, chance: float) -> bool:
        return self.chance.random() < chance

    def _some(self, least: int, most: int) -> range:
        return range(self.chance.randint(least, most))

    def _words(self, least: int, most: int) -> str:
        words = " ".join(self.chance.choices(self.sentences, k=most // 6 + 1)).split()
        text = " ".join(words[-self.chance.randint(least, most) :]).strip(".")
        return text.title() if most < 5 and self._maybe(0.25) else text.capitalize()

    def _icon(self, kind: str = "icon", **more: object) -> Node:
        # Most icons on real screens are the few common ones.
        tries = self.chance.sample(range(len(self.icons)), 4 if self._maybe(0.5) else 1)
        index = max(tries, key=lambda index: bool(self.icons[index][0]))
        path = self.folder / f"{index}-{self.dark:d}.png"
        if not path.exists():
            inked(self.icons[index][1], (235,) * 3 if self.dark else (45,) * 3).save(path)
        size = self.chance.choice((16, 16, 18, 20, 24))
        look = {"size": size, "flat": self._maybe(0.5), "off": self._maybe(0.1)}
        return {"kind": kind, "file": str(path), **look, **more}

    def _label(self, least: int = 1, most: int = 3, end: str = "", **more: object) -> Node:
        return {"kind": "text", "text": self._words(least, most) + end, **more}

    def _button(self) -> Node:
        text = self.chance.choice(_VERBS) if self._maybe(0.6) else self._words(1, 3)
        icon = self._icon()["file"] if self._maybe(0.15) else None
        main, off = self._maybe(0.25), self._maybe(0.06)
        return {"kind": "button", "text": text, "file": icon, "main": main, "off": off}

    def _tick(self, kind: str, *, bare: bool = False) -> Node:
        text = "" if bare else self._words(1, 5)
        return {"kind": kind, "text": text, "on": self._maybe(0.47), "off": self._maybe(0.08)}

    def _input(self) -> Node:
        kind = self.chance.choice(("field",) * 5 + ("combo",) * 3 + ("spin", "slider", "progress"))
        text = self.chance.choice(
            (self._words(1, 3), self._words(1, 2), self.chance.choice(_VALUES))
        )
        shown = self.chance.choice(("text", "text", "text", "none", "none", "hint", "password"))
        value = self.chance.randint(0, 100)
        more = {"shown": shown, "value": value, "off": self._maybe(0.06), "grow": self._maybe(0.6)}
        return {"kind": kind, "text": text.format(value), **more}

    def _toolbar(self) -> Node:
        look = {"size": self.chance.choice((16, 16, 20, 24)), "flat": self._maybe(0.7)}
        tools = [self._icon("icon", **look) for _ in self._some(1, 8)]
        if self._maybe(0.25):
            named = {"flat": look["flat"], "main": False}
            tools[2:] = [self._button() | named | {"file": tool["file"]} for tool in tools[:3]]
        extra = self.chance.choice((_SPACE, self._input(), self._label(bold=True), self._button()))
        tools.insert(self.chance.randint(0, len(tools)), extra)
        return _row(*tools, _SPACE, bar=self._maybe(0.5))

    def _list(self) -> Node:
        columns = self.chance.choice((1, 1, 2, 3))
        rows = [[self._words(1, 2) for _ in range(columns)] for _ in self._some(3, 6)]
        files = [self._icon()["file"] for _ in rows] if self._maybe(0.4) else []
        chosen = self.chance.randrange(-1, len(rows))
        return {"kind": "list", "rows": rows, "files": files, "chosen": chosen}

    def _group(self) -> list[Node]:
        choice = self.chance.choice
        kind = choice(("check", "check", "radio", "radio", "switch"))
        colon, end = choice(("", ":")), choice(("switch", "switch", "switch", "check", "icon"))
        makers = (
            lambda: [self._tick(kind) for _ in self._some(1, 3)],
            lambda: [_row(*(self._tick(kind) for _ in range(2)), _SPACE)],
            lambda: [self._setting(end) for _ in self._some(1, 3)],
            lambda: [_row(self._label(end=colon), self._input()) for _ in self._some(1, 3)],
            lambda: [
                _row(self._label(end=colon), self._input(), choice((self._button, self._icon))())
            ],
            lambda: [self._label(end=colon), self._input()],
            lambda: [self._buttons()],
            lambda: [self._toolbar()],
            lambda: [self._label(bold=True, large=self._maybe(0.6)), self._label(3, 16, ".")],
            lambda: [_row(self._label(), self._label() | {"kind": "link"}, _SPACE)],
            lambda: [_row(self._icon("picture"), self._label(), _SPACE) for _ in self._some(1, 2)],
            lambda: [self._list()],
            lambda: [self._label(1, 14) | {"kind": "area"}],
        )
        group: list[Node] = self.chance.choices(
            makers, (6, 3, 4, 5, 2, 2, 3, 2, 3, 1, 1.5, 2, 0.6)
        )[0]()
        if self._maybe(0.13):
            return [_column(*group) | {"kind": "frame", "text": self._words(1, 2)}]
        return group

    def _setting(self, kind: str) -> Node:
        end = self._icon(flat=True) if kind == "icon" else self._tick(kind, bare=True)
        return _row(*[self._icon("picture")] * self._maybe(0.2), self._label(1, 5), _SPACE, end)

    def _buttons(self) -> Node:
        buttons = [self._button() for _ in range(self.chance.choice((1, 2, 2, 2, 3)))]
        before, after = self.chance.choice(((1, 0), (1, 0), (1, 0), (1, 1), (0, 1), (0, 0)))
        flat = self._maybe(0.2)
        buttons = [button | {"flat": flat, "grow": not before + after} for button in buttons]
        return _row(*[_SPACE] * before, *buttons, *[_SPACE] * after)

    def _window(self) -> Node:
        body = _column(*(node for _ in self._some(2, 4) for node in self._group()), padded=True)
        if self._maybe(0.25):  # two columns
            body = _row(body, _column(*self._group(), padded=True))
        if self._maybe(0.4):
            names = [self._words(1, 2) for _ in self._some(2, 4)]
            body = {
                "kind": "tabs",
                "names": names,
                "chosen": self.chance.randrange(len(names)),
                "of": [body],
            }
        names = sorted(self.chance.sample(_MENUS, self.chance.randint(3, 6)), key=_MENUS.index)
        menus = [{"kind": "menus", "names": names}] * self._maybe(0.3)
        parts = [*menus, *[self._toolbar()] * self._maybe(0.45), body]
        return _column(*parts, width=self.chance.randint(340, 560))

    def _dialog(self) -> Node:
        end = self.chance.choice("?.")
        heading = [self._label(2, 7, end, bold=True, large=self._maybe(0.5))] * self._maybe(0.55)
        message = _column(*heading, self._label(4, 26, end), grow=True)
        picture = [self._icon("picture", size=self.chance.randint(30, 52))] * self._maybe(0.5)
        extra = self.chance.choice(([], [], [], [self._tick("check")], [self._input()]))
        parts = [_row(*picture, message), *extra, self._buttons()]
        return _column(*parts, padded=True, width=self.chance.randint(290, 520))

    def _menu(self) -> Node:
        keys = self._maybe(0.6)
        names = [self._words(1, 3) for _ in self._some(3, 10)]
        short = [f"Ctrl+{name[-1].upper()}" * (keys and self._maybe(0.6)) for name in names]
        files = [self._icon()["file"] for _ in names] if self._maybe(0.35) else []
        rules = [index > 0 and self._maybe(0.2) for index in range(len(names))]
        return {
            "kind": "menu",
            "names": names,
            "keys": short,
            "files": files,
            "rules": rules,
            "width": 0,
        }


_SPACE: Node = {"kind": "space", "grow": True}


def _row(*parts: Node, **more: object) -> Node:
    return {"kind": "row", "of": list(parts), **more}


def _column(*parts: Node, **more: object) -> Node:
    return {"kind": "column", "of": list(parts), **more}
