from seesay_app.cli.desktop_checks import desktop_checks


def test_a_working_desktop_passes(inside):
    found = {topic: (works, sentence) for topic, works, sentence in desktop_checks()}
    assert found["Screen capture"] == (True, "Captured 1280 by 800 pixels.")
    assert all(found[topic][0] for topic in ("Speech", "Sound output", "Hotkeys", "Microphone"))
    assert "own voice" in found["Screen reader"][1]


def test_a_missing_desktop_gets_a_remedy(inside, monkeypatch, seesay):
    monkeypatch.delenv("DISPLAY")
    failed = {topic: sentence for topic, works, sentence in desktop_checks() if not works}
    assert "graphical session" in failed["Screen capture"] == failed["Hotkeys"]
    window = seesay()
    assert (window.returncode, window.stderr.strip()) == (1, failed["Hotkeys"])
