import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from seesay_engine.errors import SeesayError
from seesay_engine.facts.description import Description
from seesay_engine.facts.edit import Doubt
from seesay_engine.jobs.editing.edit import edit
from seesay_engine.jobs.editing.wording import say
from seesay_engine.jobs.look import look
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.picture import Picture
from seesay_engine.recognisers.editor.mending import LONGEST_CAPTION
from seesay_engine.scene.scene import Scene

WORDS = "a A an the dog Dog DOG elephant cat c4t on two red sofa sitting é 20mg close up of".split()
GAPS = [" ", " ", " ", "  ", ", ", ". ", "\r\n", "-", ' "', "’s "]


@pytest.fixture(scope="module")
def cat(samples):
    return load_picture(samples / "cat.jpg")


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("A dog looking at the camera.", "A cat looking at the camera."),
        ("A close up of an elephant, with green eyes!", "A close up of a cat, with green eyes!"),
        ("A HORSE LOOKING AT THE CAMERA", "A CAT LOOKING AT THE CAMERA"),
        ("A dog named Rex, aged 12.", "A cat named Rex, aged 12."),
    ],
)
def test_the_wrong_noun_is_mended_and_the_rest_kept(models, cat, wrong, right):
    assert edit(Scene(models, cat), wrong).edited == right


@pytest.mark.parametrize(
    "caption",
    [
        "A close up of a tabby cat with green eyes.",
        "A cat, not a dog.",
        "A cat that belongs to Mr Horse.",
        'A cat called "the dog".',
    ],
)
def test_a_true_caption_is_left_alone(models, cat, caption):
    assert edit(Scene(models, cat), caption).changes == ()


@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [("jellyfish", "a cat", "a jellyfish"), ("pineapple", "a pizza", "a pineapple")],
)
def test_an_unfamiliar_thing_gets_its_own_name(models, data, name, wrong, right):
    photo = load_picture(data / "objects" / f"{name}-1.jpg")
    assert edit(Scene(models, photo), f"A close up of {wrong}.").edited == f"A close up of {right}."
    assert edit(Scene(models, photo), f"A close up of {right}.").changes == ()


def test_another_language_is_left_alone_with_a_note(models, cat):
    result = edit(Scene(models, cat), "Ein Hund liegt auf dem braunen Sofa.")
    assert (result.changes, result.note) == ((), "not-english")


def test_only_a_photograph_is_judged(models):
    blank = Picture.from_image(Image.new("RGB", (300, 200), "white"))
    assert edit(Scene(models, blank), "A dog on a sofa.").note == "not-a-photo"


@pytest.mark.parametrize("caption", ["", " ... ", "a cat " * LONGEST_CAPTION])
def test_an_empty_or_endless_caption_is_refused(models, cat, caption):
    with pytest.raises(SeesayError, match="caption"):
        edit(Scene(models, cat), caption)


def test_rewriting_gives_a_sentence_about_the_picture(models, cat):
    assert "cat" in edit(Scene(models, cat), "A dog looking at the camera.", rewrite=True).edited


def test_misreadings_are_repaired(models, cat):
    assert (
        edit(Scene(models, cat), "A c4t with green cyes lookingat the carnera", ocr=True).edited
        == "A cat with green eyes looking at the camera"
    )


def test_misreadings_are_repaired_beside_a_name_and_a_dose(models, data):
    giraffes = Scene(models, load_picture(data / "coco" / "dev" / "000000010580.jpg"))
    result = edit(giraffes, "A g1raffe standlng near Mr Okafor, 50 mg.", ocr=True)
    assert result.edited == "A giraffe standing near Mr Okafor, 50 mg."


@pytest.mark.parametrize("name", ["porcupine", "snail", "starfish"])
def test_an_unfamiliar_thing_is_never_called_something_else(models, data, name):
    photo = Scene(models, load_picture(data / "objects" / f"{name}-1.jpg"))
    assert edit(photo, "A close up of a bus.").edited[16:-1] in ("bus", name)


@pytest.mark.parametrize("number", [1, 2])
def test_an_animal_that_cannot_be_told_is_doubted_and_not_guessed(models, data, number):
    photo = Scene(models, load_picture(data / "objects" / f"skunk-{number}.jpg"))
    result = edit(photo, "A close up of a giraffe.")
    assert (result.changes, [doubt.word for doubt in result.doubts]) == ((), ["giraffe"])


def test_a_hot_dog_confirms_no_dog(models, data):
    photo = Scene(models, load_picture(data / "objects" / "hotdog-1.jpg"))
    assert edit(photo, "A close up of a horse.").edited != "A close up of a dog."


@pytest.mark.parametrize(
    "kept", ["5mg", "10 ml", "$15.00", "01/05/2026", "B0X-7", "S05", "Carnera"]
)
def test_amounts_dates_codes_and_names_are_never_repaired(models, cat, kept):
    caption = f"A cat sitting next to the {kept} on a table"
    assert edit(Scene(models, cat), caption, ocr=True).edited == caption


def test_describe_repairs_a_printed_caption_and_keeps_the_raw_reading(models, samples):
    image = Image.open(samples / "cat.jpg").resize((720, 480))
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 430, 720, 480), "white")
    draw.text((20, 438), "A cat looking at the carnera", "black", ImageFont.load_default(30))
    found = Description.of(look(Scene(models, Picture.from_image(image)), "describe"))
    assert found.raw_text == "A cat looking at the carnera"
    assert found.text == "A cat looking at the camera"


@given(
    parts=st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(GAPS)), min_size=1),
    way=st.sampled_from([{}, {}, {"ocr": True}, {"rewrite": True}]),
)
def test_the_text_differs_only_in_the_changes_listed(models, cat, parts, way):
    caption = "".join(word + gap for word, gap in parts)
    result = edit(Scene(models, cat), caption, **way)
    rebuilt, done = "", 0
    for change in result.changes:
        assert change.start >= done
        assert change.before != change.after
        assert caption[change.start :].startswith(change.before)
        rebuilt += caption[done : change.start] + change.after
        done = change.start + len(change.before)
    assert rebuilt + caption[done:] == result.edited


@pytest.mark.parametrize(
    ("name", "caption", "word"),
    [
        ("coffee", "Coffee served to a man in Rome.", "man"),
        ("cat", "The cat hid when the dog barked outside.", "dog"),
        ("cat", "My dog chased her up here.", "dog"),
        ("cat", "A cat waiting for a horse.", "horse"),
        ("coffee", "A cup of coffee made by a woman.", "woman"),
        ("coffee", "Coffee with my dog.", "dog"),
        ("rocket", "Laika the dog flew in this.", "dog"),
    ],
)
def test_what_need_not_be_in_sight_is_at_most_doubted(models, samples, name, caption, word):
    result = edit(Scene(models, load_picture(samples / f"{name}.jpg")), caption)
    assert result.edited == caption
    assert set(result.doubts) <= {Doubt(word, caption.index(word))}


def test_a_wrong_word_with_no_sure_replacement_is_doubted_aloud(models, cat):
    result = edit(Scene(models, cat), "A cat sitting next to an elephant.")
    assert (result.changes, result.doubts) == ((), (Doubt("elephant", 25),))
    assert '"elephant"' in say(result)


def test_no_person_is_put_under_a_rocket(models, samples):
    result = edit(Scene(models, load_picture(samples / "rocket.jpg")), "A close up of a dog.")
    assert result.edited == "A close up of a rocket."
