"""The action that opens the review of a site's alt text."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QDialog

from seesay_app.actions import Handlers
from seesay_app.assistant.announcer import Announcer
from seesay_app.assistant.dialogs import Dialogs
from seesay_app.lanes import Lanes
from seesay_engine.models.loaded import Models


@dataclass(eq=False)
class AltText:
    models: Models
    announcer: Announcer
    dialogs: Dialogs
    lanes: Lanes

    def actions(self) -> Handlers:
        return {"alt-text": partial(self.dialogs.show, "alt-text", self._review)}

    def _review(self) -> QDialog:
        from seesay_app.alt_review.dialog import AltReviewDialog

        def say(text: str) -> None:
            self.announcer.tell(lambda: text)

        return AltReviewDialog(self.models, self.lanes.background, say, self.dialogs.window)
