"""Says each code, note or display that passes a camera once, and not for every frame."""

from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.look import look
from seesay_engine.scene.scene import Scene

_FORGOTTEN_AFTER = 3  # views without it


class Noticed:
    def __init__(self) -> None:
        self._views = 0
        self._seen: dict[tuple[str, ...], int] = {}

    def news(self, scene: Scene) -> list[Fact]:
        self._views += 1
        news = []
        for fact in look(scene, "hand"):
            if values := tuple(each.value for each in fact.details() if not each.hedged):
                if self._views - self._seen.get(values, -_FORGOTTEN_AFTER) > _FORGOTTEN_AFTER:
                    news.append(fact)
                self._seen[values] = self._views
        return news
