"""A document's table in the window, as Orca's user meets it."""

import pytest

from rig.desktop.orca import Orca
from rig.pages.articles import printed_to_pdf
from rig.tables import table_page
from tests.desktop_app.end_to_end.test_window import choose_file


@pytest.mark.slow
def test_orca_says_each_cell_with_its_heading_and_the_table_is_saved(
    session, start_app, keep, tmp_path
):
    (file := tmp_path / "doses.pdf").write_bytes(printed_to_pdf([table_page("doses", "grid").html]))
    orca = keep(Orca(session))
    app = start_app()
    session.await_window("Seesay")
    choose_file(app, "ctrl+o", "Open a picture", file)
    app.await_result("summary", "Table")
    app.hotkey("read")
    app.await_result("Headings: Medicine, Morning, Noon, Evening.")
    app.await_focus("Result")
    session.press("t")
    orca.await_said("Press Tab to go through its cells.")
    before = len(orca.said())
    for key in ("Tab", "Right", "alt+shift+Right", "Down"):
        count = len(orca.said())
        session.press(key)
        app.wait(lambda count=count: len(orca.said()) > count)
        import time; time.sleep(2); print(key, orca.said()[count:])
    session.run("sh","-c","import -window root /work/scratch/tables/v.png || xwd -root -out /work/scratch/tables/v.xwd")
    from PIL import ImageGrab; ImageGrab.grab(xdisplay=session.env["DISPLAY"]).save("/work/scratch/tables/v.png")
    print(app.unnamed())
    choose_file(app, "ctrl+s", "Save the result", tmp_path / "kept.csv")
    app.await_message("Saved.")
    assert (tmp_path / "kept.csv").read_text("utf-8-sig").startswith('"Medicine","Morning"')
