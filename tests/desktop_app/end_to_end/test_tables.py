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
    session.press("Tab")
    orca.await_said("table with 4 rows 4 columns")
    session.press("Right", "Down")
    # Seesay itself says nothing of an empty cell.
    orca.await_said("Morning: blank")
    assert not app.unnamed()
    choose_file(app, "ctrl+s", "Save the result", tmp_path / "kept.csv")
    app.await_message("Saved.")
    assert (tmp_path / "kept.csv").read_text("utf-8-sig").startswith('"Medicine","Morning"')
