"""A film in another program's window, and a scanner."""

import pytest
from PIL import Image

from rig import films
from rig.desktop.scenes import COFFEE


@pytest.mark.slow
def test_a_film_is_narrated_and_then_only_its_subtitles(session, start_app, show, samples, ear):
    def play(second, name, subtitle):
        picture = films.panned(Image.open(samples / f"{name}.jpg"), second)
        films.frame(picture, second, subtitle).save(file)
        session.press("F5")

    file, app = session.folder / "film.png", start_app()
    play(0, "cat", "")
    show(file)
    app.hotkey("live-window")
    app.await_result("cat")
    play(1, "cat", "Where did you leave the keys?")
    app.await_result("Where did you leave the keys?")
    ear.await_heard("Where did you leave the keys?")
    play(2, "coffee", "")
    assert "12:" not in app.await_result(*COFFEE)
    assert app.launch("subtitles-only") == 0
    app.await_message("only subtitles")
    play(3, "rocket", "They are on the table.")
    assert app.await_result("They are on the table.").endswith("They are on the table.")
    assert app.settings()["subtitles_only"]


def test_the_scanner_is_a_source(start_app, tmp_path):
    (tmp_path / "dll.d").mkdir()
    (tmp_path / "dll.conf").write_text("test\n")
    (tmp_path / "test.conf").write_text('test-picture "Solid white"\n')
    app = start_app(env={"SANE_CONFIG_DIR": str(tmp_path)})
    assert app.launch("scanner") == 0
    app.await_result("blank")
    (tmp_path / "test.conf").write_text('read-status-code "SANE_STATUS_JAMMED"\n')
    assert app.launch("read-scanner") == 0
    app.await_message("jammed")
