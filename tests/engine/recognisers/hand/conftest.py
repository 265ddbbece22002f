import pytest

from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.pictures.picture import Picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell


@pytest.fixture(autouse=True)
def _own_things(models, home, monkeypatch):
    monkeypatch.setenv("SEESAY_HOME", str(home))


@pytest.fixture
def describe(models):
    """Gives what is heard, and what a script gets."""

    def run(image):
        picture = image if isinstance(image, Picture) else Picture.from_image(image)
        facts = list(look(Scene(models, picture), "describe"))
        heard = (tell(fact) for fact in facts if not fact.on_request)
        return " ".join(filter(None, heard)), Description.of(facts)

    return run
