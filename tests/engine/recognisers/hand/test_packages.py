import pytest
from PIL import Image


@pytest.mark.parametrize(
    ("file", "start"),
    [
        ("groceries/Papaya_008.jpg", "A papaya."),
        (
            "groceries/Tropicana-Apple-Juice_011.jpg",
            "A carton of juice. It says: Tropicana",
        ),
    ],
)
def test_real_things(describe, data, file, start):
    assert describe(Image.open(data / "real" / file))[0].startswith(start)


@pytest.mark.parametrize("name", ["cat", "coffee", "rocket", "astronaut"])
def test_other_photographs_are_none_of_these(describe, samples, name):
    _, said = describe(Image.open(samples / f"{name}.jpg"))
    assert [each.type for each in said.facts] == ["colour"]
    assert said.subject is None
