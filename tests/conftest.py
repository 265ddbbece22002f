import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from rig import PYTHONPATH, ROOT
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store

collect_ignore = [] if os.name == "nt" else ["windows"]

if "PYTEST_XDIST_WORKER" in os.environ:  # each worker keeps to one core
    for name in ("SEESAY_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(name, "1")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def models():
    """The real models, as `bootstrap.py test` installs them."""
    store = Store()
    store.folder(ENCODER)
    return Models(store)


@pytest.fixture(scope="session")
def samples():
    return ROOT / "tests" / "samples"


@pytest.fixture(scope="session")
def data():
    folder = os.environ.get("SEESAY_TEST_DATA")
    if not folder:
        pytest.skip("SEESAY_TEST_DATA names no folder of public data")
    return Path(folder)


@pytest.fixture
def home(tmp_path, models):
    """A new SEESAY_HOME, with a non-ASCII name, that holds only the encoder."""
    folder = tmp_path / "Zoë 李"
    (folder / "models").mkdir(parents=True)
    encoder = folder / "models" / ENCODER.name
    if os.name == "nt":  # where a link needs an administrator
        shutil.copytree(models.store.folder(ENCODER), encoder)
    else:
        encoder.symlink_to(models.store.folder(ENCODER))
    return folder


@pytest.fixture
def seesay(home):
    """Run the command line in a process of its own."""

    def run(*arguments, env=None, **options):
        return subprocess.run(
            [sys.executable, "-m", "seesay_app", *map(str, arguments)],
            env=os.environ | {"SEESAY_HOME": str(home), "PYTHONPATH": PYTHONPATH} | (env or {}),
            capture_output=True,
            encoding="utf-8",
            **{"input": "", "timeout": 600} | options,
        )

    return run
