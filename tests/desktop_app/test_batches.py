"""A bug that one input meets does not cost the user the rest."""

import json

import pytest

from seesay_app.cli.main import main
from seesay_engine.pictures import files


@pytest.mark.parametrize("command", ["describe", "read", "ask"])
def test_a_bug_on_one_input_ends_no_batch(command, samples, home, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SEESAY_HOME", str(home))
    (cursed := tmp_path / "cursed.png").write_bytes(b"cursed")
    decode = files._opened
    monkeypatch.setattr(files, "_opened", lambda data: {}[0] if data == b"cursed" else decode(data))
    inputs = [str(cursed), str(samples / "cat.jpg")]
    if command == "ask":
        lines = (json.dumps({"picture": name, "question": "Who is this?"}) for name in inputs)
        (tmp_path / "batch").write_text("\n".join(lines))
        inputs = ["--batch", str(tmp_path / "batch")]
    assert main([command, "--json", *inputs]) == 1
    failed, answered = map(json.loads, capsys.readouterr().out.splitlines())
    assert "KeyError" in failed["error"] and answered["spoken"]
