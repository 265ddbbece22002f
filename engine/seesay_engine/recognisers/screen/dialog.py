"""What a dialog or a menu in front asks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from seesay_engine.facts.reading import MainText, Paragraph
from seesay_engine.facts.screen import Control, InFront, PopupKind
from seesay_engine.facts.text import join_lines
from seesay_engine.pictures.boxes import grown, level, share
from seesay_engine.pictures.picture import Box, around
from seesay_engine.reading.recognition.transcript import Transcript
from seesay_engine.recognisers.screen.controls import controls_of
from seesay_engine.recognisers.screen.labels import is_stray, is_symbol
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.screen.layers import asks, is_screen, layers_of, may_be_screen
from seesay_engine.scene.screen.marks import line_height, marks_of

_MOST_WORDS, _MOST_CONTROLS = 80, 12
_SENTENCE = re.compile(r"\w[.?!]$")
_APART, _LARGER = 0.8, 1.35
_LONE_PIXELS = 1200
# A picture of a dialog alone, in line heights and lines.
_LONE_SIZE, _LONE_LINES = (36, 24), 20


def claim(scene: Scene) -> float:
    """What is in front comes before whatever is behind it."""
    return float(may_be_screen(scene) and is_screen(scene))


def recognise(scene: Scene) -> Iterator[InFront]:
    if found := in_front(scene):
        yield found


@shared
def in_front(scene: Scene) -> InFront | None:
    if layers := layers_of(scene):
        return _contents(layers.front, layers.popup.kind)
    return _contents(scene, "dialog") if _is_lone_dialog(scene) else None


def _is_lone_dialog(scene: Scene) -> bool:
    """A small window with a few lines, which ends in a row of buttons."""
    if not may_be_screen(scene):
        return False
    image = scene.picture.image
    if max(image.size) > _LONE_PIXELS or not is_screen(scene):
        return False
    line = line_height(scene)
    small = image.width < _LONE_SIZE[0] * line and image.height < _LONE_SIZE[1] * line
    return small and len(scene.strips) <= _LONE_LINES and asks(scene)


def _contents(scene: Scene, kind: PopupKind) -> InFront | None:
    controls = controls_of(scene)
    if kind == "menu":
        items = [c for c in controls if c.role == "menu item"]
        names = [*items, *(_as_item(each) for each in _message(scene, items))]
        names.sort(key=lambda item: item.box.top)
        return InFront(kind, MainText((), more=False), tuple(names)) if names else None
    # Icons are left to the list of controls, and a link stays in its sentence.
    controls = [
        c for c in controls if not c.icon and c.role not in ("link", "row", "menu item", "tab")
    ]
    # A sentence that has been taken for a control, or for its label, is the message.
    controls = [
        c for c in controls if _is_last(c, controls) or not _SENTENCE.search(c.value or c.name)
    ]
    # Those of a title bar show signs, which are read as stray letters.
    buttons = [c for c in controls if c.role == "button" and sum(map(str.isalpha, c.name)) > 1]
    buttons = buttons[-_MOST_CONTROLS:]
    others = [control for control in controls if control.role != "button"]
    if not (scene.known.screen and scene.known.screen.controls()):
        # A dialog's own picture passes for a switch, and would take its heading for a label.
        others = [control for control in others if not control.hedged and control.role != "switch"]
    others = others if len(others) <= _MOST_CONTROLS // 2 else []
    message: list[Paragraph] = []
    words = 0
    for paragraph in _message(scene, [*buttons, *others]):
        if words > _MOST_WORDS:
            if not (buttons or (scene.known.screen and scene.known.screen.controls())):
                return None  # a long page in a dark frame
            return InFront(kind, MainText(tuple(message), more=True), (*buttons, *others))
        message.append(paragraph)
        words += len(paragraph.words)
    glance = MainText(tuple(message), more=False)
    return InFront(kind, glance, (*buttons, *others)) if message or buttons else None


def _is_last(control: Control, controls: list[Control]) -> bool:
    return control.role == "button" and level(control.box, controls[-1].box)


def _as_item(text: Paragraph) -> Control:
    return Control("menu item", text.text, text.box, text.box)


def _message(scene: Scene, controls: list[Control]) -> Iterator[Paragraph]:
    """The text that is on none of `controls`, and is not just the name of one."""
    page, marks = scene.page, marks_of(scene)
    names = {control.name for control in controls}

    def is_free(box: Box) -> bool:
        return not any(share(box, grown(control.box, 2)) > 0.5 for control in controls)

    def kept(line: Transcript) -> Transcript:
        words = (w for w in line.words if is_free(w.box) and not is_symbol(w, marks))
        return replace(line, words=tuple(words))

    passages = sorted(page.passages, key=lambda one: min(at.top for at in one.places.values()))
    with page.reading(passages) as read:
        for passage in passages:
            lines = [kept(read(index)) for index in passage.lines]
            # A dialog's own picture passes for a letter or a sign.
            lines = [line for line in lines if sum(len(w.text) for w in line.words) > 1]
            for run in _runs(lines):
                words = tuple(word for line in run for word in line.words)
                text = join_lines(line.words for line in run)
                if not all(map(is_stray, words)) and text.rstrip(": ") not in names:
                    box, sure = around(w.box for w in words), min(line.confidence for line in run)
                    yield Paragraph(text, box, words, sure, passage.line_height)


def _runs(lines: list[Transcript]) -> list[list[Transcript]]:
    """A dialog's heading has no full stop, and only space or size parts it from its message."""
    runs: list[list[Transcript]] = []
    above = None
    for line in lines:
        box = around(word.box for word in line.words)
        low, high = sorted((box.height, above.height if above else 0))
        if not above or box.top - above.bottom > _APART * low or high > _LARGER * low:
            runs.append([])
        runs[-1].append(line)
        above = box
    return runs
