from collections import Counter

from rig.pages.labels import printed
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.pictures.picture import Picture
from seesay_engine.reading import lines as page_lines
from seesay_engine.scene import scene as scenes


def test_describing_and_then_reading_repeats_no_work(models, monkeypatch):
    calls = Counter()

    def count(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: calls.update([name]) or real(*given))

    count(scenes, "encode_picture")
    count(scenes, "lines_in")
    count(page_lines, "read_line")
    lines = ["The gate is open", "Please close it behind you"]
    scene = scenes.Scene(models, Picture.from_image(printed(lines, "DejaVuSans.ttf", 24)))
    list(look(scene, "describe"))
    assert text_of(look(scene, "read")).split() == " ".join(lines).split()
    assert calls == {"encode_picture": 1, "lines_in": 1, "read_line": 2}
