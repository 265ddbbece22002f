"""Offers downloads, and carries them out in the background once the user agrees."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.encoding.package import ENCODER
from engine.errors import SeesayError
from engine.known_models import KNOWN
from engine.store.package import Progress
from engine.translation.languages import own_name
from engine.translation.translate import can_translate
from engine.wording import assistant as words
from engine.wording import store

if TYPE_CHECKING:
    from desktop_app.assistant.app import App


class Downloads:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._running: set[str] = set()

    def offer_encoder(self) -> None:
        if self._app.models.store.is_current(ENCODER):
            self._app.answers.tell(lambda: store.already_installed(ENCODER.title()))
        else:
            self.offer_missing(ENCODER.name)

    def offer_missing(self, name: str) -> bool:
        """False if `name` is no model that can be downloaded."""
        if package := KNOWN.get(name):
            install = partial(self._app.models.store.install, package)
            self._offer(name, package.title, package.download_size, install, self._app.warm_up)
        return package is not None

    def choose_language(self, code: str) -> None:
        """Switch to a language, and offer its pack if that is missing."""
        from engine.translation.index import Offer, accept, offer_for

        app = self._app
        app.change(language=code)
        app.answers.tell(partial(words.language_is, own_name(code)), at_once=True)

        def offer(found: Offer) -> None:
            if found.packs and app.settings.language == code:
                install = partial(accept, app.models.store, found)
                self._offer(code, found.title, found.download_size, install, app.renew_narrator)

        if not can_translate(app.models, "en", code):
            app.lanes.background(
                partial(offer_for, app.models.store, code), offer, app.answers.fail
            )

    def _offer(
        self,
        name: str,
        title: Callable[[], str],
        size: int,
        install: Callable[[Progress], None],
        then: Callable[[], None],
    ) -> None:
        answers = self._app.answers

        def done(_nothing: None) -> None:
            self._running.discard(name)
            then()
            answers.tell(lambda: store.installed(title()))

        def failed(error: SeesayError) -> None:
            self._running.discard(name)
            answers.tell(partial(str, error))

        def agreed() -> None:
            self._running.add(name)
            answers.tell(words.downloading, at_once=True)
            self._app.lanes.background(partial(install, self._progress()), done, failed)

        if name in self._running:
            answers.tell(words.downloading)
        else:
            self._app.dialogs.ask(lambda: store.offer(title(), size), agreed)

    def _progress(self) -> Progress:
        told = 0

        def report(done: int, total: int) -> None:
            nonlocal told
            if (fifths := done * 5 // total) > told:
                told = fifths
                word = store.preparing if done >= total else partial(store.downloaded, fifths * 20)
                self._app.lanes.post(partial(self._app.answers.tell, word))

        return report
