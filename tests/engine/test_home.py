import os
import stat

import pytest

from seesay_engine import home

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("existing", [False, True])
def test_the_usual_folders_are_the_users_alone(tmp_path, monkeypatch, existing):
    monkeypatch.delenv("SEESAY_HOME", raising=False)
    folders = [tmp_path / name / "Seesay" for name in ("DATA", "CONFIG", "CACHE")]
    for folder in folders:
        monkeypatch.setenv(f"XDG_{folder.parent.name}_HOME", str(folder.parent))
        if existing:
            folder.mkdir(0o755, parents=True)
    assert [home.data_folder(), home.settings_folder()] == folders[:2]
    assert list(map(mode, folders)) == [0o700] * 3


def test_a_chosen_folder_is_closed_by_any_command(seesay, home):
    (home / "cache").mkdir(0o777)
    home.chmod(0o755)
    assert seesay("models", "list").returncode == 0
    assert (mode(home), mode(home / "cache")) == (0o700, 0o700)


def test_a_folder_for_everyone_stays_so_but_its_journal_is_closed(tmp_path, monkeypatch):
    tmp_path.chmod(0o1777)
    (journal := tmp_path / "alt-undo.sqlite").touch(0o644)
    monkeypatch.setenv("SEESAY_HOME", str(tmp_path))
    home.data_folder()
    assert (mode(tmp_path), mode(journal), mode(tmp_path / "cache")) == (0o1777, 0o600, 0o700)
