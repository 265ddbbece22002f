"""Orca and Speech Dispatcher on the rig, and a record of what they were asked to say."""

import re

from rig.desktop.session import system_program, wait_for

_CONFIGURATION = """AudioOutputMethod "pulse"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""


class Orca:
    def __init__(self, session):
        self._session, self._folder = session, session.folder / "orca"
        self._folder.mkdir(exist_ok=True)
        (self._folder / "speechd.conf").write_text(_CONFIGURATION)
        # Orca looks through all of the user's processes for another Orca, not just this desktop's.
        (self._folder / "pgrep").write_text("#!/bin/sh\nexit 1\n")
        (self._folder / "pgrep").chmod(0o755)
        self._log = self._folder / "speech-dispatcher.log"
        self._log.write_text("")
        socket = session.folder / "speech-dispatcher" / "speechd.sock"
        socket.parent.mkdir(exist_ok=True)
        socket.unlink(missing_ok=True)
        self._server = session.start(
            *("speech-dispatcher", "--run-single", "--timeout=0", "--log-level=5"),
            *(f"--config-dir={self._folder}", f"--log-dir={self._folder}"),
        )
        wait_for(socket.exists)
        self._orca = session.start(
            system_program("orca"), env={"PATH": f"{self._folder}:/usr/bin:/bin"}
        )
        self.await_said("Screen reader on")

    def said(self):
        """Each message that reached the speech server, from Orca or from any other program."""
        log = self._log.read_text(errors="replace")
        messages = re.findall(r"Queueing message \|(.*?)\| with priority", log, re.DOTALL)
        return [" ".join(re.sub("<[^>]*>", "", message).split()) for message in messages]

    def await_said(self, words):
        return wait_for(lambda: [each for each in self.said() if words in each], explain=self.said)

    def close(self):
        self._session.end(self._orca)
        self._session.end(self._server)
