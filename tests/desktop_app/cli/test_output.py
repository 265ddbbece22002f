import os
import subprocess
import sys
from pathlib import Path

import pytest

from rig import PYTHONPATH


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["models", "list"], ["--help"], ["alt", "check", "--json"]])
def test_a_full_output_is_named_without_a_traceback(arguments, home, tmp_path):
    (page := tmp_path / "page.html").write_text('<img src="gone.png">')
    command = [sys.executable, "-m", "seesay_app", *arguments, *[page] * ("alt" in arguments)]
    environment = os.environ | {"SEESAY_HOME": str(home), "PYTHONPATH": PYTHONPATH}
    environment.pop("PYTHONUNBUFFERED", None)
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            command, stdout=full, stderr=subprocess.PIPE, text=True, env=environment
        )
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("The results cannot be written: No space left")
    assert "Traceback" not in done.stderr
