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
from seesay_app.wording import window as labels
from seesay_engine.errors import SeesayError
from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.known import KNOWN
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.package import Package, Progress
from seesay_engine.models.translation.languages import own_name
from seesay_engine.models.translation.translate import can_translate

_TOLD_PERCENT = 20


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

    def offer_at_first_start(self) -> None:
        """In one question, since most of what Seesay says is better with both."""
        missing = [each for each in (ENCODER, ANSWERS) if not self.models.store.is_current(each)]

        def fetch(first: Package, *rest: Package) -> None:
            def then() -> None:
                self.warm_up()
                if rest:
                    self.lanes.post(partial(fetch, *rest))

            self._fetch(first.name, first.title, partial(self.models.store.install, first), then)

        if missing[1:]:
            sizes = [each.download_size for each in missing]
            self.dialogs.ask(
                lambda: store.offer_both(ENCODER.title(), ANSWERS.title(), *sizes),
                partial(fetch, *missing),
                (labels.button("only-pictures"), partial(fetch, ENCODER)),
            )
        elif missing:
            self.offer_missing(missing[0].name)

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
        if name in self._running:
            self.announcer.tell(words.downloading)
        else:
            agreed = partial(self._fetch, name, title, install, then)
            self.dialogs.ask(lambda: store.offer(title(), size), agreed)

    def _fetch(
        self,
        name: str,
        title: Callable[[], str],
        install: Callable[[Progress], None],
        then: Callable[[], None],
    ) -> None:
        def done(_nothing: None) -> None:
            self._running.discard(name)
            self.answers.window.show_progress(name)
            then()
            self.announcer.tell(lambda: store.installed(title()))
            for hook in self.on_installed:
                hook()

        def failed(error: SeesayError) -> None:
            self._running.discard(name)
            self.answers.window.show_progress(name)
            self.announcer.tell(partial(str, error))

        if name not in self._running:
            self._running.add(name)
            self.announcer.tell(words.downloading)
            self.lanes.background(partial(install, self._progress(name)), done, failed)

    def _progress(self, name: str) -> Progress:
        shown = 0

        def report(done: int, total: int) -> None:
            nonlocal shown
            if (percent := done * 100 // total) > shown:
                word = store.preparing if done >= total else partial(store.downloaded, percent)
                show = self.answers.window.show_progress
                self.lanes.post(partial(show, name, store.downloaded(percent), done / total))
                if percent // _TOLD_PERCENT > shown // _TOLD_PERCENT:
                    self.lanes.post(partial(self.announcer.tell, word))
                shown = percent

        return report
