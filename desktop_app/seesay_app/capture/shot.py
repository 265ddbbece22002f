"""A picture together with the place that it came from."""

from dataclasses import dataclass
from pathlib import Path

from seesay_app.capture.desktop import Point
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.scene.scene import Scene


@dataclass(eq=False)
class Shot:
    picture: Picture
    area: Box | None = None  # on the desktop
    path: Path | None = None
    _scene: Scene | None = None

    def scene(self, models: Models) -> Scene:
        """The same one each time, so that describing, reading and asking repeat no work."""
        self._scene = self._scene or Scene(models, self.picture)
        return self._scene

    def part(self, box: Box, scene: Scene) -> "Shot":
        return Shot(scene.picture, self.on_desktop(box), _scene=scene)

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


def overlap(first: Box, second: Box) -> Box | None:
    left, top = max(first.left, second.left), max(first.top, second.top)
    right, bottom = min(first.right, second.right), min(first.bottom, second.bottom)
    return Box(left, top, right, bottom) if left < right and top < bottom else None


def holds(box: Box, point: Point) -> bool:
    return box.left <= point[0] < box.right and box.top <= point[1] < box.bottom
