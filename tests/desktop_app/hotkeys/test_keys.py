import queue

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rig.desktop.session import wait_for
from seesay_app.actions import ACTIONS, hotkeys
from seesay_app.hotkeys.grab import grab_keys
from seesay_app.hotkeys.keys import Key
from seesay_app.wording.actions import label, menu_title
from seesay_engine.errors import SeesayError
from seesay_engine.jobs.listening.phrases import COMMANDS

PARTS = st.sampled_from(["ctrl", "Shift", " Win ", "ALT", "s", "F9", "page up", "", "é", "7"])


@given(st.lists(PARTS | st.text(max_size=3), max_size=4))
def test_a_typed_key_is_refused_or_survives_being_spelled(parts):
    try:
        key = Key.parse("+".join(parts))
    except SeesayError:
        return
    assert Key.parse(str(key)) == key


@pytest.mark.parametrize("typed", ["s", "Shift+A", "Space", "Ctrl+", "Ctrl+S+T", "Hyper+S", "F"])
def test_keys_that_would_not_do_are_refused(typed):
    with pytest.raises(SeesayError):
        Key.parse(typed)


def test_the_table_is_whole_and_its_keys_avoid_altgr():
    assert len({label(name) for name in ACTIONS}) == len(ACTIONS)
    assert all("&" in menu_title(action.menu) for action in ACTIONS.values())
    assert set(COMMANDS) <= set(ACTIONS)
    keys = hotkeys({}).values()
    assert len(set(keys)) == len(keys)
    assert not any({"Ctrl", "Alt"} <= key.modifiers for key in keys)


def test_a_chosen_key_outranks_a_default():
    keys = hotkeys({"faster": "Ctrl+Shift+Win+S", "stop": "", "from-the-future": "F3"})
    assert keys["faster"].name == "S"
    assert not {"screen", "stop", "from-the-future"} & set(keys)


def test_a_grabbed_key_reaches_nobody_else(inside, session, show, samples):
    other, pressed = show(samples / "cat.jpg"), queue.Queue()
    keys = {"screen": Key.parse("Alt+Y")}
    grab = grab_keys(keys, pressed.put)
    try:
        rival = grab_keys(keys | {"stop": Key.parse("F7")}, pressed.put)
        rival.release()
        assert (grab.refused.result(), rival.refused.result()) == ([], ["screen"])
        session.press("alt+y", "Num_Lock", "Caps_Lock", "alt+y", "Num_Lock", "Caps_Lock", "z")
        assert [pressed.get(timeout=60) for _ in range(2)] == ["screen"] * 2
        wait_for(lambda: "key z" in other.events())
        assert not {"key y", "key Y"} & set(other.events())
    finally:
        grab.release()
    session.press("alt+y")
    wait_for(lambda: "key y" in other.events())
