"""Says and shows messages, in the user's language and voice."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.audio.sound import Sound
from seesay_app.storage.preferences import Preferences
from seesay_app.storage.settings import RANGES, Settings
from seesay_app.wording import assistant as words
from seesay_engine.catalogue import use_language
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Narrator

_SPEED_STEP = 40


@dataclass(eq=False)
class Announcer:
    models: Models
    preferences: Preferences
    sound: Sound
    show: Callable[[str], None]

    def __post_init__(self) -> None:
        self._narrator: Narrator | None = None
        self._apply(self.preferences.settings, self.preferences.settings)
        self.preferences.follow(self._apply)

    def actions(self) -> Handlers:
        return {"faster": partial(self._change_speed, 1), "slower": partial(self._change_speed, -1)}

    @property
    def narrator(self) -> Narrator:
        self._narrator = self._narrator or Narrator(
            self.models, self.preferences.settings.language, self.sound.can_speak, advises=True
        )
        return self._narrator

    def renew_narrator(self) -> None:
        self._narrator = None

    def tell(self, word: Callable[[], str], *, at_once: bool = False) -> None:
        """Say and show a message that is no part of the result."""
        if at_once:
            self.sound.stop()
        self.show(word())
        self.say(word)

    def say(self, word: Callable[[], str], *, on_show: bool = False) -> None:
        """`on_show` marks what a screen reader reads from the window by itself."""
        self.sound.say(lambda: self.narrator.message(word), on_show=on_show)

    def _apply(self, before: Settings, now: Settings) -> None:
        self.sound.manner, self.sound.route = now.manner, now.route
        if (now.language, now.route) != (before.language, before.route):
            use_language(now.language)
            self.renew_narrator()

    def _change_speed(self, steps: int) -> None:
        slowest, fastest = RANGES["speed"]
        speed = min(fastest, max(slowest, self.preferences.settings.speed + steps * _SPEED_STEP))
        self.preferences.change(speed=speed)
        self.tell(partial(words.speed_is, speed), at_once=True)
