"""Runs the tests on Windows Python. Arguments go to pytest, in place of the usual choice."""

import subprocess
import sys

from rig import ROOT
from rig.windows.python import PYTHON, windows

# Those that need neither PyTorch nor a program of Linux.
_TESTS = [
    "tests/windows",
    "tests/released/test_home.py",
    "tests/test_seesay.py",
    "tests/engine/jobs/editing",
    "tests/engine/models/store",
    "tests/engine/pictures",
    "tests/engine/recognisers/caption",
    "tests/engine/recognisers/test_colour.py",
    "tests/engine/recognisers/test_flaws.py",
]

if __name__ == "__main__":
    with windows() as environment:
        pytest = ["wine", PYTHON, "-m", "pytest", "-p", "no:cacheprovider"]
        command = [*pytest, *(sys.argv[1:] or _TESTS)]
        # Through pipes, since Windows Python cannot start on some of Linux's other kinds of file.
        run = subprocess.Popen(
            command,
            cwd=ROOT,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )
        for line in run.stdout:
            print(line, end="", flush=True)
        sys.exit(run.wait())
