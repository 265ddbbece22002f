"""Hotkeys on macOS, through Carbon, which needs no permission. For the main thread only."""

import ctypes
from concurrent.futures import Future
from ctypes import byref, c_int32, c_size_t, c_uint32, c_void_p

from seesay_app.hotkeys.grab import Keys, Pressed
from seesay_app.hotkeys.keys import NAMED

_carbon = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
_carbon.GetApplicationEventTarget.restype = c_void_p
_BITS = (0x1000, 0x800, 0x200, 0x100)
_HOTKEY_PRESSED, _EXCLUSIVE = 5, 1
# Codes name places on the keyboard; the letters are those of the US layout.
_CODES = (
    {letter: code for code, letter in enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM")}
    | dict(zip(NAMED, (49, 123, 124, 126, 125, 115, 119, 116, 121), strict=True))
    | {
        f"F{number}": code
        for number, code in enumerate((122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111), 1)
    }
)


class _Pair(ctypes.Structure):
    """The layout of both EventTypeSpec and EventHotKeyID."""

    _fields_ = (("kind", c_uint32), ("number", c_uint32))


def _tag(letters: bytes) -> int:
    return int.from_bytes(letters, "big")


class Backend:
    def __init__(self, keys: Keys, pressed: Pressed) -> None:
        actions = list(keys)

        def handle(_next: int, event: int, _data: int) -> int:
            which, size = _Pair(), c_size_t(ctypes.sizeof(_Pair))
            _carbon.GetEventParameter(
                c_void_p(event), _tag(b"----"), _tag(b"hkid"), None, size, None, byref(which)
            )
            pressed(actions[which.number])
            return 0

        target = c_void_p(_carbon.GetApplicationEventTarget())
        self._callback = ctypes.CFUNCTYPE(c_int32, c_void_p, c_void_p, c_void_p)(handle)
        self._handler = c_void_p()
        events = _Pair(_tag(b"keyb"), _HOTKEY_PRESSED)
        _carbon.InstallEventHandler(
            target, self._callback, c_size_t(1), byref(events), None, byref(self._handler)
        )
        self._held: dict[str, c_void_p] = {}
        for number, (action, key) in enumerate(keys.items()):
            held, name = c_void_p(), _Pair(_tag(b"sees"), number)
            if not _carbon.RegisterEventHotKey(
                _CODES[key.name], key.mask(*_BITS), name, target, _EXCLUSIVE, byref(held)
            ):
                self._held[action] = held
        self.refused: Future[list[str]] = Future()
        self.refused.set_result([action for action in keys if action not in self._held])

    def release(self) -> None:
        for held in self._held.values():
            _carbon.UnregisterEventHotKey(held)
        _carbon.RemoveEventHandler(self._handler)
