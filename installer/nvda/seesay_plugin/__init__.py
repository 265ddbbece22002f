"""The NVDA add-on: has the running Seesay describe the navigator object."""

from typing import Any

import api
import globalPluginHandler
import queueHandler
import scriptHandler
import ui

from .pipe import send


class GlobalPlugin(globalPluginHandler.GlobalPlugin):  # type: ignore[misc]
    @scriptHandler.script(  # type: ignore[untyped-decorator]
        description="Describes the navigator object with Seesay",
        category="Seesay",
        gesture="kb:NVDA+shift+i",
    )
    def script_describe(self, _gesture: Any) -> None:
        place = api.getNavigatorObject().location
        if not (place and place.width and place.height):
            ui.message("This object has no place on the screen. Move to a picture.")
            return
        send(f"area {place.left} {place.top} {place.right} {place.bottom}", _say_not_running)


def _say_not_running() -> None:
    # Only NVDA's main thread may speak.
    message = "Seesay is not running. Start it, and try again."
    queueHandler.queueFunction(queueHandler.eventQueue, ui.message, message)
