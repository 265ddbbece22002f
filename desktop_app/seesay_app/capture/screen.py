"""Takes the screen, a window or any area, and leaves Seesay's own windows out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from PIL import Image

from seesay_app.capture.desktop import AskingDesktop, Desktop, PagePicture, Window
from seesay_app.capture.shot import Shot, placed, window_at
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError
from seesay_engine.facts.screen import Control, OnScreen, Popup
from seesay_engine.pictures.boxes import middle, overlap, share
from seesay_engine.pictures.picture import Box, Picture, around

_FILLER = (128, 128, 128)
_MOST_HIDDEN = 0.9


class CoveredError(SeesayError):
    """Other windows hide nearly all that was asked for, which may soon pass."""


def hides_windows(desktop: Desktop) -> bool:
    return isinstance(desktop, AskingDesktop) and not desktop.windows()


def front_window(desktop: Desktop) -> Window:
    """The active window or, if that is Seesay's, the one behind it."""
    others = [window for window in desktop.windows() if not window.own and window.popup != "menu"]
    if not others:
        raise SeesayError(words.not_on_wayland() if hides_windows(desktop) else words.no_window())
    return next((window for window in others if window.active), others[0])


def take_screen(desktop: Desktop) -> Shot:
    """The monitor that shows most of the active window."""
    active = [window.box for window in desktop.windows() if window.active]

    def held_by(monitor: Box) -> float:
        return share(active[0], monitor) if active else 0

    shot = take_area(desktop, max(desktop.monitors(), key=held_by))
    others = (each for each in shot.windows if not each.own and each.popup != "menu")
    window = max(others, key=lambda each: each.active, default=None)
    on_show = window and shot.area and overlap(window.box, shot.area)
    return _of_window(desktop, shot, window) if window and on_show else shot


def take_window(desktop: Desktop) -> Shot:
    """With any menu that hangs out of it."""
    if hides_windows(desktop):
        with following_window(desktop) as take:
            return take()
    window = front_window(desktop)
    menus = [each.box for each in desktop.windows() if each.popup == "menu" and not each.own]
    return _of_window(desktop, take_area(desktop, around([window.box, *menus])), window)


def take_front(desktop: Desktop) -> Shot:
    """The window in front or, where the user would have to choose one, the screen."""
    return take_screen(desktop) if hides_windows(desktop) else take_window(desktop)


@contextmanager
def following_window(desktop: Desktop) -> Iterator[Callable[[], Shot]]:
    """Gives what takes the window that is in front now, as often as it is called."""
    if isinstance(desktop, AskingDesktop) and hides_windows(desktop):
        with desktop.chosen_window() as grab:
            yield lambda: Shot(Picture.from_image(grab(), "screen"))
        return
    window = front_window(desktop)

    def take() -> Shot:
        # A dialog that the window opens is part of its story.
        front = front_window(desktop)
        opened = front.popup and front.process and front.process == window.process
        return take_again(desktop, front if opened else window)

    yield take


def take_again(desktop: Desktop, chosen: Window) -> Shot:
    """A window wherever it is now, without the windows that have come to cover it."""
    now = next((window for window in desktop.windows() if window.id == chosen.id), None)
    if now is None:
        raise SeesayError(words.window_gone())
    shot = take_area(
        desktop, now.box, lambda other: other.own if now.active else other.id != now.id
    )
    return _of_window(desktop, shot, now)


def _of_window(desktop: Desktop, shot: Shot, window: Window) -> Shot:
    """The shot, with what the system says of the window in front."""
    menus = (each for each in shot.windows if each.popup == "menu" and not each.own)
    front = next(menus, window) if window.active else window
    part = shot.area and overlap(front.box, shot.area)
    popup = Popup(front.popup, shot.in_picture(part)) if front.popup and part else None

    def controls() -> list[Control]:
        return [
            replace(each, box=shot.in_picture(each.box), target=shot.in_picture(each.target))
            for each in desktop.controls(window)
            if (under := window_at(shot.windows, middle(each.target))) and under.id == window.id
        ]

    return replace(shot, system=OnScreen(window.program, window.title, popup, controls))


def take_picture(desktop: Desktop, picture: PagePicture) -> Shot:
    return replace(take_area(desktop, picture.reveal()), system=OnScreen(alt_text=picture.alt_text))


def take_focused(desktop: Desktop) -> Shot:
    box = desktop.focused(front_window(desktop))
    if box is None or min(box.width, box.height) < 1:
        raise SeesayError(words.no_focus())
    return take_area(desktop, box)


def take_area(
    desktop: Desktop, wanted: Box, unwanted: Callable[[Window], bool] = lambda window: window.own
) -> Shot:
    parts = [part for monitor in desktop.monitors() if (part := overlap(monitor, wanted))]
    if not parts:
        raise SeesayError(words.off_screen())
    area = around(parts)
    windows = desktop.windows()
    image = _joined(area, parts, [desktop.grab(part) for part in parts])
    if any(unwanted(window) and overlap(window.frame, area) for window in windows):
        hidden = Image.new("1", image.size)
        for window in reversed(windows):
            hidden.paste(int(unwanted(window)), placed(window.frame, area, image.width))
        if hidden.histogram()[0] < (1 - _MOST_HIDDEN) * image.width * image.height:
            raise CoveredError(words.covered())
        image.paste(_FILLER, mask=hidden)
    return Shot(Picture.from_image(image, "screen"), area, windows=windows)


def _joined(area: Box, parts: Sequence[Box], images: Sequence[Image.Image]) -> Image.Image:
    """Pieces from several monitors, at the scale of the sharpest."""
    if len(images) == 1:
        return images[0]
    scale = max(image.width / part.width for part, image in zip(parts, images, strict=True))
    whole = Image.new("RGB", (round(area.width * scale), round(area.height * scale)), _FILLER)
    for part, image in zip(parts, images, strict=True):
        place = placed(part, area, whole.width)
        whole.paste(image.resize((place.width, place.height)), place)
    return whole
