from rig.pages.labels import printed
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.shots import Shots
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

SUMS = {
    "Loaf": "4.20", "Coffee": "3.60", "Scone": "2.10", "Jam": "3.00",
    "TOTAL": "12.90", "CASH": "20.00", "CHANGE": "7.10",
}  # fmt: skip
LINES = ["HARBOUR BAKERY", *(f"{name:16}{price:>5}" for name, price in SUMS.items())]


def test_shots_add_up_to_one_document(models):
    def shot(lines):
        image = printed(lines, "DejaVuSansMono.ttf", 20)
        return Scene(models, Picture.from_image(image, "camera"))

    shots, top, rest, back = Shots(), shot(LINES[:5]), shot(LINES[3:]), shot(["Come again soon"])
    facts = list(shots.add(top))
    next(shots.add(rest))  # stopped, so it does not count
    facts += shots.add(rest)
    assert text_of(facts).split() == " ".join(LINES).split()
    assert tell(facts[-1]) == "Receipt. Probably from HARBOUR BAKERY. Total: 12.90."
    assert [*map(tell, shots.add(rest))] == ["I have read this already. Show me the next part."]
    assert [*map(tell, shots.add(back))] == ["Page 2.", "Come again soon"]
