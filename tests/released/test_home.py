"""What earlier releases stored in a user's folders, written by those releases."""

import json
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

from seesay_app.actions import hotkeys
from seesay_app.storage import login
from seesay_app.storage.files import StoredFile
from seesay_app.storage.history import History
from seesay_app.storage.preferences import Preferences
from seesay_engine.jobs.look import look
from seesay_engine.models.store.store import Store
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(Path(__file__).with_name("home"), tmp_path / "home")


def test_every_setting_survives_opening_and_saving(stored):
    written = json.loads((path := stored / "settings.json").read_bytes())
    preferences = Preferences(StoredFile(path))
    assert preferences.file.trouble is None
    assert (asdict(preferences.settings) | {"format": 1}).items() >= written.items()
    preferences.change(welcomed=True)
    assert json.loads(path.read_bytes()).items() >= written.items()


def test_chosen_keys_stay_but_copying_is_given_back(stored):
    keys = hotkeys(Preferences(StoredFile(stored / "settings.json")).settings.keys)
    assert (keys["screen"].name, keys["read"].name, "stop" in keys) == ("F9", "R", False)
    assert keys["copy"] == hotkeys({})["copy"]


def test_the_history_opens_whole(stored):
    found = History(StoredFile(stored / "history.json"), kept=True).newest_first()
    assert [(each.title, each.text, each.language) for each in found] == [
        ("note.png", "Café 2.40\nCrème 3.15", "en"),
        ("Bildschirm", "Eine Katze auf dem Sofa.", "de"),
    ]


def test_an_installed_model_is_still_sound(stored):
    assert Store(stored / "models").state("read-greek", thorough=True) == "installed"


@pytest.mark.skipif(sys.platform != "linux", reason="XDG")
def test_an_entry_for_starting_at_login_is_renewed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    login.renew_login_entry()
    assert not login.starts_at_login()
    (entry := tmp_path / "autostart" / "seesay.desktop").parent.mkdir()
    entry.write_text('[Desktop Entry]\nExec="python" "-m" "desktop_app" "app" "hide"\n')
    login.renew_login_entry()
    assert '"seesay_app" "app" "hide"' in entry.read_text()


def test_a_remembered_thing_is_still_known(stored, models, samples, monkeypatch):
    monkeypatch.setenv("SEESAY_HOME", str(stored))
    facts = look(Scene(models, load_picture(samples / "coffee.jpg")), "describe")
    assert "It looks like my cup." in [tell(fact) for fact in facts if not fact.on_request]
