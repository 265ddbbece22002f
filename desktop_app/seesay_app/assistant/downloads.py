"""Offers downloads, and carries them out in the background once the user agrees."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.answers import Answers
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.lanes import Lanes
from seesay_app.storage.preferences import Preferences
from seesay_app.wording import assistant as words
from seesay_app.wording import models as store
from seesay_engine.errors import SeesayError
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.known import KNOWN
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.package import Progress
from seesay_engine.models.translation.languages import own_name
from seesay_engine.models.translation.translate import can_translate


@dataclass(eq=False)
class Downloads:
    models: Models
    answers: Answers
    announcer: Announcer
    preferences: Preferences
    dialogs: Dialogs
    lanes: Lanes
    warm_up: Callable[[], None]

    def __post_init__(self) -> None:
        self._running: set[str] = set()
        self.on_installed: list[Callable[[], None]] = []
        self.answers.offer_missing = self.offer_missing

    def actions(self) -> Handlers:
        return {"download": self.offer_encoder}

    def offer_encoder(self) -> None:
        if self.models.store.is_current(ENCODER):
            self.announcer.tell(lambda: store.already_installed(ENCODER.title()))
        else:
            self.offer_missing(ENCODER.name)

    def offer_missing(self, name: str) -> bool:
        """False if `name` is no model that can be downloaded."""
        if package := KNOWN.get(name):
            install = partial(self.models.store.install, package)
            self._offer(name, package.title, package.download_size, install, self.warm_up)
        return package is not None

    def choose_language(self, code: str) -> None:
        """Switch to a language, and offer its pack if that is missing."""
        from seesay_engine.models.translation.index import Offer, accept, offer_for

        self.preferences.change(language=code)
        self.announcer.tell(partial(words.language_is, own_name(code)), at_once=True)

        def offer(found: Offer) -> None:
            if found.packs and self.preferences.settings.language == code:
                install = partial(accept, self.models.store, found)
                self._offer(
                    code, found.title, found.download_size, install, self.announcer.renew_narrator
                )

        def look_up() -> None:
            find = partial(offer_for, self.models.store, code)
            self.lanes.background(find, offer, self.answers.fail)

        if not can_translate(self.models, "en", code):
            self.dialogs.ask(partial(store.may_look_up, own_name(code)), look_up)

    def _offer(
        self,
        name: str,
        title: Callable[[], str],
        size: int,
        install: Callable[[Progress], None],
        then: Callable[[], None],
    ) -> None:
        def done(_nothing: None) -> None:
            self._running.discard(name)
            then()
            self.announcer.tell(lambda: store.installed(title()))
            for hook in self.on_installed:
                hook()

        def failed(error: SeesayError) -> None:
            self._running.discard(name)
            self.announcer.tell(partial(str, error))

        def agreed() -> None:
            self._running.add(name)
            self.announcer.tell(words.downloading, at_once=True)
            self.lanes.background(partial(install, self._progress()), done, failed)

        if name in self._running:
            self.announcer.tell(words.downloading)
        else:
            self.dialogs.ask(lambda: store.offer(title(), size), agreed)

    def _progress(self) -> Progress:
        told = 0

        def report(done: int, total: int) -> None:
            nonlocal told
            if (fifths := done * 5 // total) > told:
                told = fifths
                word = store.preparing if done >= total else partial(store.downloaded, fifths * 20)
                self.lanes.post(partial(self.announcer.tell, word))

        return report
