"""Speaks through Speech Dispatcher, Orca's speech server, and learns when each message ends.

Its protocol, SSIP, is lines of text. prism's back end for it can neither empty its queue nor tell
the end of a message.
"""

import os
import select
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress

import numpy as np
import platformdirs

_ENDED, _CANCELLED = "702", "703"
_REPLY_SECONDS = 10
_POLL_SECONDS = 0.02
# Half the pace of the slowest voice, so only a server that has hung takes longer.
_MOST_SECONDS_A_LETTER = 0.3
# Words a minute, and the rates that its espeak-ng module maps to them.
_SPEEDS, _RATES = (80, 170, 449), (-100, 0, 100)
# The server speaks on for a program that has died. So this waits for our end of a pipe to close.
_SILENCER = r"read _; printf 'CANCEL SELF\r\n'"


class Dispatcher:
    """For one thread. Its methods raise OSError when the server is gone."""

    def __init__(self) -> None:
        usual = platformdirs.user_runtime_path() / "speech-dispatcher" / "speechd.sock"
        path = os.environ.get("SPEECHD_ADDRESS", "").partition("unix_socket:")[2] or str(usual)
        self._received = b""
        self._fates: dict[str, str] = {}  # by the number of the message
        self._socket = socket.socket(socket.AF_UNIX)
        try:
            self._socket.settimeout(_REPLY_SECONDS)
            self._socket.connect(path)
            for setting in ("CLIENT_NAME user:seesay:main", "NOTIFICATION all on"):
                self._ask(f"SET SELF {setting}")
            self._silencer = subprocess.Popen(
                ["/bin/sh", "-c", _SILENCER],
                stdin=subprocess.PIPE,
                stdout=self._socket.fileno(),
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        except OSError:
            self._socket.close()
            raise

    def say(self, text: str, speed: int, wanted: Callable[[], bool], *, yields: bool) -> bool:
        """Return when it is over, with whether it was heard whole. Orca cuts into what `yields`."""
        self._ask(f"SET SELF PRIORITY {'text' if yields else 'message'}")
        self._ask(f"SET SELF RATE {np.interp(speed, _SPEEDS, _RATES):.0f}")
        self._ask("SPEAK")
        # As one line, which starts with no dot, the text can never pass for a command.
        line = " ".join(text.split())
        number = self._ask(f"{' ' * line.startswith('.')}{line}\r\n.")[0]
        deadline = time.monotonic() + _REPLY_SECONDS + len(line) * _MOST_SECONDS_A_LETTER
        while number not in self._fates:
            if not wanted() or time.monotonic() > deadline:
                self._ask("CANCEL SELF")
                return False
            if self._received or select.select([self._socket], [], [], _POLL_SECONDS)[0]:
                self._reply()
        return self._fates.pop(number) == _ENDED

    def close(self) -> None:
        with suppress(OSError):
            self._silencer.communicate()
        self._socket.close()

    def _ask(self, command: str) -> list[str]:
        self._socket.sendall(f"{command}\r\n".encode(errors="replace"))
        while (reply := self._reply())[0].startswith("7"):
            pass
        if not reply[0].startswith("2"):
            raise ConnectionError(reply[0])
        return reply[1]

    def _reply(self) -> tuple[str, list[str]]:
        """The code and the lines of the next answer or event."""
        lines = []
        while True:
            while b"\r\n" not in self._received:
                if not (more := self._socket.recv(4096)):
                    raise ConnectionResetError
                self._received += more
            raw, _, self._received = self._received.partition(b"\r\n")
            line = raw.decode(errors="replace")
            lines.append(line[4:])
            if line[3:4] != "-":
                if line[:3] in (_ENDED, _CANCELLED):
                    self._fates[lines[0]] = line[:3]
                return line[:3], lines
