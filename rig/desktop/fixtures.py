"""Fixtures over the rig. A conftest.py imports those that its tests use."""

import sys
from contextlib import ExitStack, closing

import pytest

from rig.desktop.ear import Ear
from rig.desktop.programs import OtherProgram, Seesay
from rig.desktop.session import PROGRAMS, Session, system_program


@pytest.fixture(scope="session")
def session():
    if sys.platform != "linux":
        pytest.skip("the desktop rig runs on Linux")
    missing = [name for name in PROGRAMS if not system_program(name)]
    assert not missing, f"the desktop tests need these programs: {missing}"
    with Session() as started:
        yield started


@pytest.fixture
def keep():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def inside(session, monkeypatch):
    """Puts the test's own process on the rig's desktop."""
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    for name in ("DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "PULSE_SERVER", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, session.env[name])


@pytest.fixture
def ear(session, keep):
    return keep(Ear(session))


@pytest.fixture
def show(session, keep):
    return lambda *pictures: keep(OtherProgram(session, *pictures))


@pytest.fixture
def start_app(session, home, keep):
    return lambda settings=(), **options: keep(Seesay(session, home, settings, **options))
