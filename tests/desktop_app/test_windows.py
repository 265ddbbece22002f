import json
import subprocess

import pytest

from rig import ROOT, WINE_PYTHONPATH
from tests.installer.wine import windows_python  # noqa: F401


@pytest.mark.slow
def test_hotkeys_and_capture_under_wine(session, windows_python):  # noqa: F811
    python, environment = windows_python
    environment = environment | {"DISPLAY": session.env["DISPLAY"], "PYTHONPATH": WINE_PYTHONPATH}
    # A Wine server that is still running keeps the display that it started with.
    subprocess.run(["wineserver", "--wait"], env=environment, timeout=120)
    script = ROOT / "tests" / "desktop_app" / "on_windows.py"
    done = subprocess.run(
        ["wine", python, "-P", script], env=environment, input=b"", capture_output=True, timeout=300
    )
    assert done.stdout, done.stderr.decode(errors="replace")
    assert json.loads(done.stdout) == {
        "size": [300, 200],
        "own": True,
        "click": [30, 40],
        "refused": [],
        "clash": ["screen"],
        "pressed": "screen",
        "after release": [],
    }
