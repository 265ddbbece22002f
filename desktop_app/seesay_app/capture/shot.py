"""A picture together with the place that it came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from seesay_app.capture.desktop import Point, Window
from seesay_engine.facts.screen import OnScreen
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.boxes import holds
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.scene.scene import Known, Scene


@dataclass(eq=False)
class Shot:
    picture: Picture
    area: Box | None = None  # on the desktop
    path: Path | None = None
    _scene: Scene | None = None
    system: OnScreen | None = None
    windows: Sequence[Window] = ()  # as they lay when it was taken, from the front to the back

    def scene(self, models: Models) -> Scene:
        """The same one each time, so that describing, reading and asking repeat no work."""
        self._scene = self._scene or Scene(models, self.picture, Known(self.system))
        return self._scene

    def part(self, box: Box, scene: Scene) -> "Shot":
        return Shot(scene.picture, self.on_desktop(box), _scene=scene, windows=self.windows)

    def in_picture(self, box: Box) -> Box:
        """The other way from `on_desktop`."""
        assert self.area
        return placed(box, self.area, self.picture.image.width)

    def on_desktop(self, box: Box) -> Box:
        """Where a part of a screen's picture is, whatever the monitor's origin and scale."""
        assert self.area
        left, top = self.area.left, self.area.top
        across = self.area.width / self.picture.image.width
        down = self.area.height / self.picture.image.height
        return Box(
            left + round(box.left * across),
            top + round(box.top * down),
            left + round(box.right * across),
            top + round(box.bottom * down),
        )


def placed(box: Box, area: Box, width: int) -> Box:
    """Where a part of the desktop is in a picture of `area` that is `width` pixels wide."""
    scale, origin = width / area.width, (area.left, area.top) * 2
    return Box(*(round((edge - start) * scale) for edge, start in zip(box, origin, strict=True)))


def window_at(windows: Iterable[Window], point: Point) -> Window | None:
    return next((window for window in windows if holds(window.frame, point)), None)
