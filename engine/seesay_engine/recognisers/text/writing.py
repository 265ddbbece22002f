"""The main words of a picture, to go with its description."""

from collections.abc import Iterator

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Writing
from seesay_engine.facts.reading import MainText, Note
from seesay_engine.models.translation.detection import language_of
from seesay_engine.recognisers.editor.clauses import applied
from seesay_engine.recognisers.editor.mending import LONGEST_CAPTION, misread_words
from seesay_engine.recognisers.screen.icons import without_icons
from seesay_engine.recognisers.text.main_words import main_words, read_signs
from seesay_engine.scene.flat import on_flat_page
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.photos import photos_inside
from seesay_engine.scene.scene import Scene

_CAPTION_WORDS = 4


def claim(scene: Scene) -> float:
    """Low, since a recogniser that knows the thing knows which of its words matter."""
    return 0.01 if kind_of(scene)[0] != "blank" or scene.picture.more_pages else 0.0


def recognise(scene: Scene) -> Iterator[Fact]:
    return on_flat_page(scene, _main_text)


def _main_text(scene: Scene) -> Iterator[Writing | Note]:
    genre, photos = genre_of(scene), photos_inside(scene)
    is_photo = kind_of(scene)[0] == "photo"
    if genre:
        seen = main_words(scene.page.outside(*photos) if photos else scene.page, genre.group)
    else:
        seen = read_signs(scene) if is_photo else MainText((), more=False)
    if seen.unread_script is not None:
        yield Note("unknown-script", seen.unread_script)
    kept = tuple(part for each in seen.paragraphs for part in without_icons(scene, each))
    seen = MainText(kept, more=seen.more or scene.picture.more_pages)
    lines = [paragraph.text for paragraph in seen.paragraphs]
    raw = "\n".join(lines)
    shown = [scene] if is_photo else list(photos.values())
    if len(shown) == 1:
        lines = [_repaired(shown[0], line) for line in lines]
    if raw or seen.more:
        yield Writing(seen, "\n".join(lines), raw)


def _repaired(photo: Scene, line: str) -> str:
    """Only a printed caption is mended. Signs and labels are short, in capitals or have figures."""
    words = line.split()
    plain = [word for word in words if word.islower() and word.rstrip(".,").isalnum()]
    if len(plain) < _CAPTION_WORDS or any(map(str.isdigit, words)) or len(line) > LONGEST_CAPTION:
        return line
    if language_of(photo.models, line) != "en":
        return line
    return applied(line, misread_words(photo, line))
