"""The programs on the rig's desktop, as a user meets them."""

import json
import sys
import time

from rig.desktop.controls import Controls
from rig.desktop.session import wait_for
from seesay_app.actions import hotkeys
from seesay_training.chromium import chromium_command

FROM_SOURCE = (sys.executable, "-m", "seesay_app")


class OtherProgram:
    """A focused window that shows pictures. F5 makes it read their files again."""

    def __init__(self, session, *pictures):
        self._session, self._log = session, session.folder / "viewer.log"
        with self._log.open("wb") as log:
            self.process = session.python("rig.desktop.viewer", *pictures, stdout=log)
        wait_for(lambda: "shown" in self.events())
        session.await_window("Viewer")
        time.sleep(0.3)  # X does not tell when a window has been painted

    def events(self):
        return self._log.read_text().splitlines()

    def close(self):
        self._session.end(self.process)


class Browser:
    """Chromium with one page, and no way to the network."""

    def __init__(self, session, page):
        command = chromium_command(
            page, "test-type", "force-renderer-accessibility", "start-maximized"
        )
        self._session = session
        self._process = session.start(*command, env={"ACCESSIBILITY_ENABLED": "1"})

    def close(self):
        self._session.end(self._process)


class Seesay:
    """The app, started and ready. `settings` of None makes it a first start."""

    def __init__(self, session, home, settings=(), *, program=FROM_SOURCE, env=None):
        self.session, self.home, self._program = session, home, program
        self._env = {"SEESAY_HOME": str(home)} | (env or {})
        if settings is not None:
            stored = {"format": 1, "welcomed": True} | dict(settings)
            (home / "settings.json").write_text(json.dumps(stored))
        (home / "seesay.log").write_text("")
        self.process = session.start(*program, env=self._env)
        self.controls = Controls(session, self.process.pid)
        self._result = wait_for(lambda: self.controls.find("text"))
        self.wait(lambda: "ready" in self.log() or "Error" in self.log())

    def log(self):
        return (self.home / "seesay.log").read_text(encoding="utf-8")

    def settings(self):
        return json.loads((self.home / "settings.json").read_text())

    def hotkey(self, action):
        self.session.press(f"ctrl+shift+super+{hotkeys({})[action].keysym}")

    def launch(self, action):
        """Start Seesay a second time, and give its exit status."""
        return self.session.start(*self._program, "app", action, env=self._env).wait(90)

    def result(self):
        return self.controls.text(self._result)

    def after_caret(self):
        return self.result()[self.controls.caret(self._result) :]

    def answers(self):
        """The questions and answers beside the result."""
        named = (each for each in self.controls.walk() if each.name == "Questions and answers")
        return next(map(self.controls.text, named), "")

    def await_answer(self, words):
        self.wait(lambda: words in self.answers() and "Working." not in self.labels())
        return self.answers()

    def labels(self):
        return "\n".join(each.name for each in self.controls.walk() if each.role == "label")

    def wait(self, condition):
        def explain():
            if self.process.poll() is not None:
                return (self.session.folder / "output.log").read_text(errors="replace")[-2000:]
            focus = (self.session.active_title(), self.controls.focused())
            return repr((focus, self.result(), self.labels(), self.log()[-100:]))

        return wait_for(condition, explain=explain)

    def await_result(self, *choices):
        """Give the result once it holds one of `choices` and is complete."""
        self.wait(
            lambda: any(map(self.result().count, choices)) and "Working." not in self.labels()
        )
        return self.result()

    def await_message(self, words):
        self.wait(lambda: words in self.labels())

    def unnamed(self):
        """The controls that a screen reader could land on, and would have no name for."""
        controls = self.controls.walk(skip=("combo box",))
        reachable = (each for each in controls if each.focusable or "menu" in each.role)
        return [each for each in reachable if not self.controls.label(each).strip()]

    def tab_order(self):
        """The name of each stop, pressing Tab until the focus is back where it was."""
        stops = [self.wait(self.controls.focused)]
        while stops[0] not in stops[1:]:
            self.session.press("Tab")
            stops.append(self.wait(lambda: (now := self.controls.focused()) != stops[-1] and now))
        return stops[:-1]

    def await_focus(self, name):
        self.wait(lambda: self.controls.focused() == name)

    def close(self):
        self.controls.close()
        self.session.end(self.process)
