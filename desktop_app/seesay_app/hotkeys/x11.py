"""Hotkeys on X11."""

import threading
from concurrent.futures import Future
from contextlib import suppress

from Xlib import XK, X, error
from Xlib.protocol.event import ClientMessage

from seesay_app.hotkeys.grab import Keys, Pressed
from seesay_app.linux.display import open_display

_BITS = (X.ControlMask, X.Mod1Mask, X.ShiftMask, X.Mod4Mask)
# X counts Caps Lock and Num Lock as modifiers, so each state is a grab of its own.
_LOCKS = (0, X.LockMask, X.Mod2Mask, X.LockMask | X.Mod2Mask)


class Backend:
    def __init__(self, keys: Keys, pressed: Pressed) -> None:
        self._display = open_display()
        self._root = self._display.screen().root
        self._doorbell = self._root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        self._actions: dict[tuple[int, int], str] = {}
        for action, key in keys.items():
            code = self._display.keysym_to_keycode(XK.string_to_keysym(key.keysym))
            if code and self._grab(code, key.mask(*_BITS)):
                self._actions[code, key.mask(*_BITS)] = action
        self.refused: Future[list[str]] = Future()
        self.refused.set_result([action for action in keys if action not in self._actions.values()])
        self._thread = threading.Thread(target=self._listen, args=(pressed,), daemon=True)
        self._thread.start()

    def release(self) -> None:
        self._root.ungrab_key(X.AnyKey, X.AnyModifier)
        self._doorbell.send_event(
            ClientMessage(window=self._doorbell, client_type=1, data=(32, [0] * 5))
        )
        self._display.sync()
        self._thread.join()
        self._display.close()

    def _grab(self, code: int, mask: int) -> bool:
        clash = error.CatchError(error.BadAccess)
        for lock in _LOCKS:
            self._root.grab_key(code, mask | lock, False, X.GrabModeAsync, X.GrabModeAsync, clash)
        self._display.sync()
        return clash.get_error() is None

    def _listen(self, pressed: Pressed) -> None:
        released = None
        with suppress(error.ConnectionClosedError):
            while (event := self._display.next_event()).type != X.ClientMessage:
                if event.type == X.KeyRelease:
                    released = (event.detail, event.time)
                elif event.type == X.KeyPress:
                    action = self._actions.get((event.detail, event.state & sum(_BITS)))
                    # A key that is held down repeats as a release and a press at one instant.
                    if action and released != (event.detail, event.time):
                        pressed(action)
