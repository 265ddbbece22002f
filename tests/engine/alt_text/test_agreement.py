import pytest

from seesay_engine.alt_text.agreement import agreement
from seesay_engine.alt_text.browser_notes import authors_text
from seesay_engine.facts.screen import OnScreen
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Known, Scene


def test_alt_text_is_weighed_only_where_pixels_can_tell(models, samples):
    scene = Scene(models, load_picture(samples / "coffee.jpg"))

    def verdicts(text):
        scene.known = Known(OnScreen(alt_text=text))
        return [fact.agrees for fact in agreement(scene)]

    assert verdicts("A cup of coffee on a saucer") == [True]
    assert verdicts("A dog running on a beach") == [False]
    assert verdicts("Our opening hours") == [None]
    assert verdicts("Ein Hund läuft am Strand entlang") == [None]
    assert verdicts(" ") == verdicts(None) == []


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("To get missing image descriptions, open the context menu.", ""),
        (
            "Dr. Ann. Pour obtenir les descriptions d'image manquantes, ouvrez le menu contextuel.",
            "Dr. Ann",
        ),
        ("要获取缺失的图片说明，请打开上下文菜单。", ""),
        ("IMG_1. Getting description…", "IMG_1"),
        ("A menu. Open the context menu.", "A menu. Open the context menu."),
    ],
)
def test_what_chromium_adds_to_a_name_is_not_alt_text(name, kept):
    assert authors_text(name) == kept
