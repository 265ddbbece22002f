"""The command line on Windows Python."""

import pytest

from tests.installer.jobs import JOBS
from tests.installer.programs import run
from tests.installer.wine import windows_python  # noqa: F401


@pytest.mark.slow
@pytest.mark.parametrize("job", JOBS)
def test_the_main_jobs_on_windows_python(job, windows_python, home):  # noqa: F811
    python, environment = windows_python
    inside = {"cwd": home, "env": environment | {"SEESAY_HOME": f"Z:{home}"}}

    def seesay(*arguments, status=0):
        return run("wine", python, "-m", "desktop_app", *arguments, status=status, **inside)

    job(seesay, home)
