"""Hotkeys on Windows, which belong to the thread that registers them."""

import ctypes
import sys
import threading
from concurrent.futures import Future
from ctypes.wintypes import MSG

from seesay_app.hotkeys.grab import Keys, Pressed
from seesay_app.hotkeys.keys import NAMED

assert sys.platform == "win32"

_user = ctypes.WinDLL("user32")
_BITS = (0x2, 0x1, 0x4, 0x8)
_NO_REPEAT = 0x4000
_QUIT, _HOTKEY = 0x12, 0x312
_CODES = dict(zip(NAMED, (0x20, 0x25, 0x27, 0x26, 0x28, 0x24, 0x23, 0x21, 0x22), strict=True)) | {
    f"F{number}": 0x6F + number for number in range(1, 13)
}


class Backend:
    def __init__(self, keys: Keys, pressed: Pressed) -> None:
        self.refused: Future[list[str]] = Future()
        self._thread = threading.Thread(target=self._listen, args=(keys, pressed), daemon=True)
        self._thread.start()

    def release(self) -> None:
        self.refused.result()
        _user.PostThreadMessageW(self._thread.native_id, _QUIT, 0, 0)
        self._thread.join()

    def _listen(self, keys: Keys, pressed: Pressed) -> None:
        actions, message = list(keys), MSG()
        _user.PeekMessageW(ctypes.byref(message), None, 0, 0, 0)  # gives the thread its queue
        self.refused.set_result(
            [
                action
                for number, (action, key) in enumerate(keys.items())
                if not _user.RegisterHotKey(
                    None,
                    number,
                    key.mask(*_BITS) | _NO_REPEAT,
                    _CODES.get(key.name) or ord(key.name),
                )
            ]
        )
        while _user.GetMessageW(ctypes.byref(message), None, 0, 0) > 0:
            if message.message == _HOTKEY:
                pressed(actions[message.wParam])
        for number in range(len(actions)):
            _user.UnregisterHotKey(None, number)
