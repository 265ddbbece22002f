"""Things held up to a video file that stands for the webcam."""

import json

import pytest

from rig.desktop.scenes import video
from rig.food_facts import BEANS, FoodFacts
from rig.held import TIN, code, on_table, tin


def test_a_code_that_drifts_into_view_is_said_once_and_copied(start_app, session, tmp_path):
    square = code("https://example.org/tickets?seat=4")
    drift = [(on_table(square, left), 0.2) for left in range(-240, 400, 40)]
    source = video(tmp_path / "drift.avi", (on_table(square, -400), 2), *drift)
    app = start_app({"camera": source, "keep_history": True})
    app.hotkey("camera")
    app.await_result("QR code: a link to example.org.")
    app.wait(lambda: app.log().count("answered") == 2)
    assert json.dumps(json.loads((app.home / "history.json").read_text())).count("QR code") == 1
    app.launch("copy-code")
    app.await_message("Copied")
    assert session.run("xclip", "-selection", "clipboard", "-out").endswith("tickets?seat=4")


@pytest.mark.slow
def test_a_turning_label_is_read_whole(start_app, tmp_path):
    turning = [(tin(turned), 0.2) for turned in range(60, 800, 10)]
    app = start_app({"camera": video(tmp_path / "tin.avi", (tin(60), 1.6), *turning)})
    app.hotkey("camera")
    result = app.await_result(TIN[-1])
    assert all(line in result for line in TIN)


@pytest.mark.slow
def test_a_product_is_looked_up_only_by_choice_and_can_be_named(start_app, session, keep, tmp_path):
    server, pack = keep(FoodFacts()), on_table(code(BEANS, "EAN13", 4))
    settings = {"camera": video(tmp_path / "beans.avi", (pack, 0.2)), "speed": 450}
    env = {"SEESAY_PRODUCTS_URL": server.url}
    app = start_app(settings, env=env)
    app.hotkey("camera")
    app.await_result("product 501 234 567 890 0")
    app.launch("remember")
    app.await_focus("Remember this as")
    session.type("my beans\n")
    app.await_message("Remembered as my beans, by its code.")
    app.hotkey("camera")
    app.await_result("my beans, by its code.")
    app.launch("things")
    session.await_window("Remembered things")
    session.press("Tab", "space")
    app.await_message("my beans is forgotten.")
    assert not server.asked
    app.close()

    app = start_app(settings | {"look_up_products": True}, env=env)
    app.hotkey("camera")
    app.await_message("Harbour Baked beans, 415 g, by Open Food Facts.")
    app.hotkey("camera")
    app.await_result("Harbour Baked beans")
    assert len(server.asked) == 1
