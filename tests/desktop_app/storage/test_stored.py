import json
import shlex
import sys
from dataclasses import asdict, fields

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_app.storage.files import StoredFile
from seesay_app.storage.history import MOST_ENTRIES, MOST_LETTERS, History
from seesay_app.storage.login import start_at_login, starts_at_login
from seesay_app.storage.settings import Settings
from seesay_engine.errors import SeesayError

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 500) | st.floats() | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=6,
)
NAMES = st.sampled_from(["format", "entries", *(each.name for each in fields(Settings))])


@pytest.fixture
def file(tmp_path):
    return StoredFile(tmp_path / "Zoë" / "stored.json")


def written(file, content):
    file.path.parent.mkdir(exist_ok=True)
    file.path.write_bytes(content)
    return file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_come_back_however_an_editor_saved_them(file, encoding):
    settings = Settings(language="de", speed=300, camera="Kamera é", keys={"screen": "F9"})
    file.save(asdict(settings))
    text = json.dumps(json.loads(file.path.read_text()), ensure_ascii=False, indent=1)
    assert (
        written(file, text.replace("\n", "\r\n").encode(encoding)).load(Settings.parse) == settings
    )


@pytest.mark.parametrize(
    "content",
    [b"", b'{"format": 1, "spe', b"[]", b"\xff\x00", b'{"format": 1, "speed": 9999}', b"[" * 10**5],
    ids=lambda content: repr(content[:30]),
)
def test_a_damaged_file_is_set_aside_each_time(file, content):
    for number in (1, 2):
        assert written(file, content).load(Settings.parse) is None
        assert f"kept as stored.damaged-{number}.json" in file.trouble()
        file.save({})
        assert file.path.with_name(f"stored.damaged-{number}.json").read_bytes() == content


def test_a_newer_file_is_never_touched(file):
    assert written(file, b'{"format": 2}').load(Settings.parse) is None
    file.save({})
    file.delete()
    assert "A newer Seesay" in file.trouble()
    assert file.path.read_bytes() == b'{"format": 2}'


@given(content=st.dictionaries(NAMES, VALUES, max_size=2))
def test_any_json_is_loaded_or_explained(tmp_path_factory, content):
    folder, data = tmp_path_factory.mktemp("any"), json.dumps({"format": 1} | content).encode()
    settings = written(StoredFile(folder / "settings.json"), data)
    assert (settings.load(Settings.parse) is None) == (settings.trouble is not None)
    history = History(written(StoredFile(folder / "history.json"), data), kept=True)
    assert all(isinstance(entry.text, str) for entry in history.newest_first())


def test_a_failed_write_is_explained_and_leaves_no_draft(file):
    file.path.mkdir(parents=True)
    with pytest.raises(SeesayError, match="cannot be written"):
        file.save({})
    assert list(file.path.parent.iterdir()) == [file.path]


def test_history_is_capped_and_on_disk_only_by_choice(file):
    history = History(file, kept=False)
    for number in range(MOST_ENTRIES + 5):
        history.add("Screen", f"Straße {number}. " + "x" * MOST_LETTERS, "de")
    assert not file.path.exists()
    assert [len(entry.text) for entry in history.newest_first()] == [MOST_LETTERS] * MOST_ENTRIES
    history.keep(True)
    assert History(file, kept=True).newest_first() == history.newest_first()
    history.keep(False)
    assert not file.path.exists()


@pytest.mark.skipif(
    sys.platform != "linux", reason="elsewhere it would change the real login items"
)
def test_starting_at_login(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/Zoë's apps/python")
    start_at_login(True)
    command = (tmp_path / "autostart" / "seesay.desktop").read_text("utf-8").split("Exec=")[1]
    assert shlex.split(command) == ["/Zoë's apps/python", "-m", "seesay_app", "app", "hide"]
    assert starts_at_login()
    start_at_login(False)
    assert not starts_at_login()
