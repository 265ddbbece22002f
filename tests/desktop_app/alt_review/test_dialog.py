"""The real app on a real X server, by keyboard, as a screen reader sees it."""

import pytest

from tests.engine.alt_text.sites import SPACER

PAGE = """<html lang="en">
<img src="gap.png">
<a href="#"><img src="gone.png"></a>
<img src="gone.png" alt="Image of <b>a harbour</b>">
<img src="gone.png" alt="Photo of a quay">
<img src="{{ picture }}">
"""


@pytest.fixture
def page(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "gap.png").write_bytes(SPACER)
    (tmp_path / "site" / "index.html").write_text(PAGE)
    return tmp_path / "site" / "index.html"


def passage(app, name):
    found = (one for one in app.controls.walk() if (one.role, one.name) == ("text", name))
    return app.controls.text(next(found))


def test_an_author_accepts_edits_skips_saves_and_undoes(session, start_app, page):
    app = start_app()
    app.launch("alt-text")
    session.await_window("Review alt text")

    def press(key, status="", finding=""):
        session.press(key)
        app.wait(
            lambda: status in passage(app, "Status message") and finding in passage(app, "Finding")
        )

    assert not app.unnamed()
    press("Return", "no such folder")
    session.type(str(page.parent))
    press("Return", "Errors: 3. Warnings: 2.", "1 of 5, in index.html")
    assert "decorative" in passage(app, "Finding")
    app.await_focus("New alt text")
    press("Return", "Accepted", "2 of 5")
    press("Return", "Type the alt text first")
    press("alt+d", "needs a name")
    session.press("alt+t")
    session.type('Home "page"')
    press("Return", finding="Present text: Image of <b>a harbour</b>")
    press("alt+a", finding="4 of 5")
    press("alt+p", "Skipped", "cannot safely write")
    press("Escape", "3 accepted texts are not saved")
    assert page.read_text() == PAGE
    press("alt+s", "Changed 1 file", "2 of 2")
    assert page.read_text() == (
        PAGE.replace('gap.png"', 'gap.png" alt=""')
        .replace('png"></a>', 'png" alt="Home &quot;page&quot;"></a>')
        .replace("Image of <b>a harbour</b>", "&lt;b&gt;a harbour&lt;/b&gt;")
    )
    press("alt+u", "Restored 1 file", "1 of 5")
    assert page.read_text() == PAGE
    session.press("Escape")
    app.wait(lambda: session.active_title() != "Review alt text")


def test_an_author_steps_through_the_choices(session, start_app, tmp_path, samples):
    (site := tmp_path / "site").mkdir()
    (site / "a.jpg").write_bytes((samples / "cat.jpg").read_bytes())
    (page := site / "a.html").write_text(
        '<html lang="en"><img src="a.jpg" alt="image" title="Our Tom">'
    )
    app = start_app()
    app.launch("alt-text")
    session.await_window("Review alt text")
    session.type(str(site))
    for key, status in (
        ("Return", "Errors: 1"),
        ("alt+o", "Choice 2"),
        ("alt+a", "Accepted"),
        ("alt+s", "Changed"),
    ):
        session.press(key)
        app.wait(lambda status=status: status in passage(app, "Status message"))
    assert "cat" in page.read_text()
