import numpy as np
import pytest
from PIL import Image

from seesay_engine.facts.reading import Word
from seesay_engine.pictures.picture import Box, Picture
from seesay_engine.reading.handwriting import _Lexicon
from seesay_engine.scene.scene import Scene


def steps(*rivals):
    """Each is one letter, or its likelier and its less likely reading."""
    chances = np.full((2 * len(rivals), 27), 1e-6, np.float32)
    chances[1::2, 0] = 1
    for at, letters in enumerate(rivals):
        for letter, chance in zip(letters, (0.8, 0.2) if letters[1:] else (1,), strict=True):
            chances[2 * at, ord(letter) - 96] = chance
    return [chances]


@pytest.mark.parametrize(
    ("written", "rivals", "spelt"),
    [
        ("Humau,", ("h", "u", "m", "a", "un"), "Human,"),
        ("Okafor", "okafor", "Okafor"),
        ("mcg", ("m", "cu", "g"), "mcg"),
        ("Dr.", ("d", "ro"), "Dr."),
        ("1o", ("lt", "o"), "1o"),
        ("dont", "dont", "dont"),
    ],
)
def test_only_a_word_that_may_be_another_is_respelt(models, written, rivals, spelt):
    word = Word(written, Box(0, 0, 9, 9))
    assert models.get(_Lexicon).respelt(word, steps(*rivals)).text == spelt


def test_a_real_note_is_read_whole(models, data):
    picture = Picture.from_image(Image.open(data / "daily" / "handwriting-1.jpg"))
    assert "This is a handwritten text recognition" in " ".join(
        Scene(models, picture).page.text.split()
    )
