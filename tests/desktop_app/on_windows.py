"""Run by Windows Python: tries the Windows back ends on a window of its own, and prints findings."""

import ctypes
import json
import queue
import threading
import time
import tkinter

from desktop_app.capture.desktop import open_desktop
from desktop_app.capture.screen import take_area
from desktop_app.hotkeys.grab import grab_keys
from desktop_app.hotkeys.keys import Key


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
        if image.getpixel((150, 100)) == (255, 0, 0):
            break
        time.sleep(0.2)
    desktop.click((window.box.left + 30, window.box.top + 40))
    return {"size": image.size, "own": window.own, "click": clicks.get(timeout=60)}


if __name__ == "__main__":
    root, clicks = tkinter.Tk(), queue.Queue()
    root.geometry("300x200+100+100")
    root.configure(background="red")
    root.bind("<Button-1>", lambda event: clicks.put((event.x, event.y)))
    root.wait_visibility()

    def work():
        try:
            print(json.dumps(capture(clicks) | hotkeys()), flush=True)
        finally:
            root.after(0, root.destroy)

    root.after(500, threading.Thread(target=work, daemon=True).start)
    root.mainloop()
