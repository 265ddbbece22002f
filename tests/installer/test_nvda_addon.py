"""NVDA is played by stand-ins, and Qt's unbuffered pipe by one whose writes last until read."""

import importlib
import queue
import sys
import threading
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from rig import ROOT


@pytest.fixture
def nvda(monkeypatch, tmp_path):
    main_thread = queue.Queue()
    place = SimpleNamespace(left=1, top=2, right=4, bottom=6, width=3, height=4)
    modules = {
        "api": SimpleNamespace(getNavigatorObject=lambda: SimpleNamespace(location=place)),
        "globalPluginHandler": SimpleNamespace(GlobalPlugin=object),
        "scriptHandler": SimpleNamespace(script=lambda **_: lambda function: function),
        "queueHandler": SimpleNamespace(
            eventQueue=main_thread, queueFunction=lambda events, *call: events.put(call)
        ),
        "ui": MagicMock(),
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.syspath_prepend(ROOT / "installer" / "nvda")
    monkeypatch.setenv("SEESAY_HOME", str(tmp_path))
    plugin = importlib.import_module("seesay_plugin")
    yield plugin, main_thread
    del sys.modules["seesay_plugin"], sys.modules["seesay_plugin.pipe"]


def test_a_busy_seesay_does_not_hold_nvda(nvda, monkeypatch):
    plugin, _main_thread = nvda
    reading, received = threading.Event(), queue.Queue()
    pipe = SimpleNamespace(write=lambda data: received.put(reading.wait(20) and data))
    opened = SimpleNamespace(open=lambda *_, **__: nullcontext(pipe))
    monkeypatch.setattr(plugin.pipe, "_pipe", lambda: opened)
    plugin.GlobalPlugin().script_describe(None)
    reading.set()
    assert received.get(timeout=20) == b"area 1 2 4 6\n"


def test_a_missing_seesay_is_told_on_nvdas_main_thread(nvda):
    plugin, main_thread = nvda
    plugin.GlobalPlugin().script_describe(None)
    speak, message = main_thread.get(timeout=20)
    assert (speak, speak.called) == (plugin.ui.message, False)
    assert "not running" in message
