"""The command line on Windows Python."""

import pytest

from tests.installer.jobs import JOBS
from tests.installer.programs import run
from tests.installer.wine import windows_python  # noqa: F401

pytestmark = pytest.mark.slow

BACK_ENDS = (
    *("seesay_app.capture.windows", "seesay_app.hotkeys.windows", "seesay_app.camera.device"),
    *("seesay_app.audio.screen_reader", "seesay_engine.telling.speech.driver"),
    # What those import only when they are used.
    *("comtypes.client", "prism", "winrt.windows.graphics.capture"),
)


def test_the_windows_back_ends_import(windows_python):  # noqa: F811
    python, environment = windows_python
    code = f"import sys, {', '.join(BACK_ENDS)}; print(sys.platform)"
    assert run("wine", python, "-c", code, env=environment).strip() == "win32"


@pytest.mark.parametrize("job", JOBS)
def test_the_main_jobs_on_windows_python(job, windows_python, home):  # noqa: F811
    python, environment = windows_python
    inside = {"cwd": home, "env": environment | {"SEESAY_HOME": f"Z:{home}"}}

    def seesay(*arguments, status=0):
        return run("wine", python, "-m", "seesay_app", *arguments, status=status, **inside)

    job(seesay, home)
