import numpy as np
from PIL import Image, ImageDraw, ImageEnhance

from rig.desktop.scenes import page
from seesay_engine.facts.picture import Caption
from seesay_engine.facts.reading import Paragraph
from seesay_engine.jobs.look import look
from seesay_engine.jobs.watching.aiming import cut_sides
from seesay_engine.jobs.watching.motion import looks_alike, scene_changed, screen_changed
from seesay_engine.jobs.watching.watcher import Watcher
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene


def test_noise_and_light_are_not_a_new_scene(samples):
    cat = Image.open(samples / "cat.jpg")
    noise = np.random.default_rng(0).normal(0, 12, (cat.height, cat.width, 3))
    assert not scene_changed(cat, Image.fromarray((cat + noise).clip(0, 255).astype(np.uint8)))
    assert not scene_changed(cat, ImageEnhance.Brightness(cat).enhance(0.7))
    assert scene_changed(cat, Image.open(samples / "coffee.jpg"))
    assert scene_changed(cat, Image.new("RGB", cat.size))
    assert scene_changed(Image.new("RGB", cat.size), cat)


def test_one_figure_changes_a_screen_but_a_caret_does_not():
    caret = page("Total 18")
    ImageDraw.Draw(caret).rectangle((300, 60, 301, 90), "black")
    assert not screen_changed(page("Total 18"), caret)
    assert screen_changed(page("Total 18"), page("Total 13"))


def test_a_word_is_known_again_when_highlighted():
    keep, lose = (page(word).crop((55, 60, 150, 100)) for word in ("Keep", "Lose"))
    assert looks_alike(keep, keep.point(lambda level: 200 - level // 2))
    assert not looks_alike(keep, lose)
    assert not looks_alike(*(page(f"Send {n} pounds to the same account") for n in (10, 70)))
    assert not looks_alike(keep, Image.new("RGB", keep.size))


def test_the_cut_side_is_found(models):
    def sides(left):
        image = page("Take one tablet daily", left=left)
        facts = look(Scene(models, Picture.from_image(image)), "read")
        return cut_sides([fact for fact in facts if isinstance(fact, Paragraph)], image.size)

    assert [sides(left) for left in (-40, 100, 400)] == [["left"], [], ["right"]]


def test_only_what_is_new_is_told(models, samples):
    watcher = Watcher()

    def news(image):
        facts = watcher.news(Scene(models, Picture.from_image(image, "screen")), lambda: None)
        return [fact.text for fact in facts if isinstance(fact, Caption | Paragraph)]

    assert news(page("The build has started.")) == ["The build has started."]
    assert news(page("The build has started.")) == []
    assert news(page("The build has started.", "", "Two tests failed.")) == ["Two tests failed."]
    cat = Image.open(samples / "cat.jpg")
    assert "cat" in news(cat)[0]
    cat.paste(cat.crop((0, 0, 12, 2)), (1, 1))
    assert news(cat) == []
