import shutil

from seesay_engine.models.weights import SHIPPED


def test_the_list_gives_each_state(seesay, home):
    (home / "models" / "voice-commands").mkdir()
    lines = seesay("models", "list").stdout.splitlines()
    assert "encoder, the picture encoder: installed" in lines
    assert "voice-commands, the speech recogniser: damaged" in lines
    assert "Removed voice-commands." in seesay("models", "remove", "voice-commands").stderr
    assert "the speech recogniser: not installed" in seesay("models", "list").stdout


def test_nothing_is_downloaded_without_consent(seesay, home):
    refused = seesay("models", "install", "voice-commands")
    assert refused.returncode == 1
    assert "154 megabytes?" in refused.stderr and "--yes" in refused.stderr
    assert [path.name for path in (home / "models").iterdir()] == ["encoder"]
    assert "Already installed" in seesay("models", "install").stderr


def test_an_unknown_name_points_to_the_list(seesay, tmp_path):
    for call in (("install", "nonsense"), ("install", tmp_path), ("remove", "nonsense")):
        done = seesay("models", *call)
        assert done.returncode == 1 and '"seesay models list"' in done.stderr


def test_an_own_model_is_installed_used_and_removed(seesay, home, samples, tmp_path):
    # The folder's name starts with the code of Burmese.
    shutil.copytree(SHIPPED / "captioner", tmp_path / "my-model" / "captioner")
    assert "Installed your own" in seesay("models", "install", "my-model", cwd=tmp_path).stderr
    (tmp_path / "my-model" / "captioner" / "step.onnx").write_bytes(b"")
    broken = seesay("models", "install", tmp_path / "my-model")
    assert broken.returncode == 1 and "seesay-train export" in broken.stderr
    assert "own, your own model: installed" in seesay("models", "list").stdout
    (home / "models" / "own" / "captioner" / "step.onnx").unlink()
    assert "seesay models remove own" in seesay("describe", samples / "cat.jpg").stderr
    assert "Removed own." in seesay("models", "remove", "own").stderr
    assert "cat" in seesay("describe", samples / "cat.jpg").stdout
