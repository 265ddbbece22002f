"""Keeps to one running Seesay, to which later launches hand their action."""

import ctypes
import hashlib
import os
import sys
import time
from collections.abc import Callable

from filelock import FileLock, Timeout
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from seesay_app.wording import assistant as words
from seesay_engine.errors import SeesayError
from seesay_engine.home import data_folder
from seesay_engine.models.store import wording as store

_PATIENCE_SECONDS = 30
# On Wayland, what the desktop gave the second launch lets Qt raise the first one's window.
_TOKEN = "XDG_ACTIVATION_TOKEN"


class Instance:
    def __init__(self) -> None:
        self._folder = data_folder().absolute()
        self._name = f"seesay-{hashlib.sha256(bytes(self._folder)).hexdigest()[:16]}"
        self._lock = FileLock(self._folder / "running.lock", timeout=0)

    def hand_over(self, action: str) -> bool:
        """Give `action` to the running Seesay. False means that this process is now that one."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._take_lock():
            socket = QLocalSocket()
            socket.connectToServer(self._name)
            if socket.waitForConnected(1000):
                if sys.platform == "win32":  # only the program just started may take the focus
                    ctypes.windll.user32.AllowSetForegroundWindow(-1)
                token = os.environ.get(_TOKEN, "")
                socket.write(f"{action}\n{token}\n".encode())
                socket.waitForBytesWritten(1000)
                if socket.bytesAvailable() or socket.waitForReadyRead(_PATIENCE_SECONDS * 1000):
                    return True
            if time.monotonic() > deadline:
                raise SeesayError(words.not_answering())
            time.sleep(0.1)  # it is starting or quitting
        return False

    def serve(self, perform: Callable[[str], None]) -> None:
        self._server = server = QLocalServer()
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        QLocalServer.removeServer(self._name)  # left by a crash, since we hold the lock
        server.listen(self._name)

        def accept() -> None:
            socket = server.nextPendingConnection()

            def receive() -> None:
                if socket.canReadLine():
                    action = bytes(socket.readLine(100).data()).decode(errors="replace").strip()
                    if token := bytes(socket.readAll().data()).decode(errors="replace").strip():
                        os.environ[_TOKEN] = token
                    socket.write(b"ok\n")
                    socket.flush()
                    perform(action)

            socket.readyRead.connect(receive)
            socket.disconnected.connect(socket.deleteLater)
            receive()

        server.newConnection.connect(accept)

    def close(self) -> None:
        self._server.close()

    def _take_lock(self) -> bool:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            return False
        except OSError as error:
            raise SeesayError(store.cannot_write(str(self._folder), error)) from error
        return True
