"""Run by Windows Python: tries the Windows back ends on its own window, and prints findings."""

import ctypes
import json
import queue
import threading
import time
from ctypes.wintypes import MSG

from seesay_app.capture.desktop import open_desktop
from seesay_app.capture.screen import take_area
from seesay_app.hotkeys.grab import grab_keys
from seesay_app.hotkeys.keys import Key

WHITE_POPUP = ctypes.c_uint(0x90000106)  # visible, and takes clicks
BUTTON_DOWN = 0x201


def hotkeys():
    pressed, keys = queue.Queue(), {"screen": Key.parse("Ctrl+Shift+Windows+S")}
    grab = grab_keys(keys, pressed.put)
    found = {"refused": grab.refused.result(60)}
    rival = grab_keys(keys, print)
    found["clash"] = rival.refused.result(60)
    rival.release()
    for lifted in (0, 2):
        for code in (0x11, 0x10, 0x5B, ord("S")):
            ctypes.windll.user32.keybd_event(code, 0, lifted, 0)
    found["pressed"] = pressed.get(timeout=60)
    grab.release()
    return found | {"after release": grab_keys(keys, print).refused.result(60)}


def capture(clicks):
    desktop = open_desktop()
    window = next(each for each in desktop.windows() if each.box.width == 300)
    while True:  # until it has been painted; the caller sets a time limit
        image = take_area(desktop, window.box, lambda _window: False).picture.image
        if min(image.getpixel((150, 100))) > 200:
            break
        time.sleep(0.2)
    desktop.click((window.box.left + 30, window.box.top + 40))
    return {"size": image.size, "own": window.own, "click": clicks.get(timeout=60)}


if __name__ == "__main__":
    user, clicks, message = ctypes.windll.user32, queue.Queue(), MSG()
    user.CreateWindowExW(
        0, "STATIC", "Target", WHITE_POPUP, 100, 100, 300, 200, None, None, None, None
    )
    work = threading.Thread(target=lambda: print(json.dumps(capture(clicks) | hotkeys())))
    work.start()
    while work.is_alive():
        while user.PeekMessageW(ctypes.byref(message), None, 0, 0, 1):
            if message.message == BUTTON_DOWN:
                clicks.put((message.lParam & 0xFFFF, message.lParam >> 16))
            user.DispatchMessageW(ctypes.byref(message))
        time.sleep(0.02)
