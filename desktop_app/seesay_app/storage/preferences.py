"""Owns the settings while the app runs: saves each change, and tells those who follow it."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict, replace
from typing import Any

from seesay_app.storage.files import StoredFile
from seesay_app.storage.settings import Settings

Follower = Callable[[Settings, Settings], object]  # given the settings before, and now


class Preferences:
    def __init__(self, file: StoredFile) -> None:
        self.file = file
        self.settings = file.load(Settings.parse) or Settings()
        self._followers: list[Follower] = []

    def follow(self, follower: Follower) -> None:
        self._followers.append(follower)

    def change(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        # As callbacks, so that no failure costs another follower its turn, or the saving.
        with ExitStack() as steps:
            steps.callback(self.file.save, asdict(self.settings))
            for follower in reversed(self._followers):
                steps.callback(follower, before, self.settings)
