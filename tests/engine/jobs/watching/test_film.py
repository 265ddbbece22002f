import pytest
from PIL import Image

from rig import films
from rig.desktop.scenes import COFFEE, page
from seesay_engine.facts.picture import Caption
from seesay_engine.facts.reading import Paragraph
from seesay_engine.jobs.watching.watcher import Watcher
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene

# The board is in the middle at seconds 4 and 13.
SCRIPT = [
    (3, "cat", "I can come with you."),
    (4, "cat", "I can come with you."),
    (5, "coffee", "I can't come with you."),
    (13, "coffee", ""),
    (14, "cat", "We leave at nine,\nif it is dry."),
]
LINES = ["I can come with you.", "I can't come with you.", "We leave at nine, if it is dry."]


@pytest.fixture
def watch(models):
    def news(watcher, image, **options):
        scene = Scene(models, Picture.from_image(image, "screen"))
        return watcher.news(scene, lambda: None, **options)

    return news


@pytest.fixture
def frames(samples):
    return lambda **how: [
        films.frame(films.panned(Image.open(samples / f"{name}.jpg"), at % 4), at, line, **how)
        for at, name, line in SCRIPT
    ]


def texts(facts, kind):
    return [fact.text for fact in facts if isinstance(fact, kind)]


@pytest.mark.parametrize("in_page", [False, True])
def test_each_scene_and_subtitle_is_said_once_and_no_other_text(watch, frames, in_page):
    watcher = Watcher()
    facts = [fact for frame in frames(in_page=in_page) for fact in watch(watcher, frame)]
    around = ("An evening", "Up next", "How boats", "A walk") if in_page else ()
    assert [text for text in texts(facts, Paragraph) if not text.startswith(around)] == LINES
    first, second = texts(facts, Caption)
    assert "cat" in first
    assert any(word in second for word in COFFEE)
    assert watcher.shows_film


def test_subtitles_only(watch, frames):
    watcher = Watcher(subtitles_only=True)
    assert [fact.text for frame in frames(style="box") for fact in watch(watcher, frame)] == LINES


def test_a_scene_waits_for_the_voice_but_a_subtitle_does_not(watch, frames):
    watcher, frame = Watcher(), frames()[0]
    assert [fact.text for fact in watch(watcher, frame, busy=True)] == LINES[:1]
    assert "cat" in watch(watcher, frame)[0].text


def test_a_message_over_a_wallpaper_and_a_page_after_a_film_are_read(watch, frames, samples):
    watcher, wallpaper = Watcher(), Image.open(samples / "rocket.jpg").resize((1280, 800))
    watch(watcher, wallpaper)
    message = wallpaper.copy()
    message.paste(page("Battery low", size=(300, 140), left=40), (960, 30))
    assert texts(watch(watcher, message), Paragraph) == ["Battery low"]
    for frame in frames()[:2]:
        watch(watcher, frame)
    after = page("The film has ended.", size=films.SIZE)
    assert texts(watch(watcher, after), Paragraph) == ["The film has ended."]
    assert not watcher.shows_film
