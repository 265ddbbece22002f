"""In the place of dxcam: it has one camera, and an empty area never gives a frame."""

import threading
import time

from PIL import Image


class OneCamera:
    _in_use = threading.Lock()

    def start(self):
        pass

    def grab(self, area):
        assert self._in_use.acquire(blocking=False)
        time.sleep(0.05 if area.width else 3600)
        self._in_use.release()
        return Image.new("RGB", (area.width, area.height))
