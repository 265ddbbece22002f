import json

from rig.pages.labels import printed


def test_json_has_a_line_for_each_input_and_goes_on_after_a_failure(seesay, samples, tmp_path):
    printed(["Café          2.40", "Crème        3.15"]).save(bill := tmp_path / "ma note é.png")
    done = seesay("read", bill, tmp_path / "gone.png", samples / "cat.jpg", "--json")
    first, missing, photo = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert list(first) == ["source", "text", "warnings", "blocks", "spoken", "ms"]
    assert first["text"] == "Café\t2.40\nCrème\t3.15"
    assert first["spoken"] == "Café, 2.40\nCrème, 3.15"
    assert list(missing) == ["source", "error"]
    assert (photo["text"], photo["spoken"]) == ("", "No text found.")


def test_another_script_is_answered_with_how_to_add_it(seesay, home, tmp_path):
    printed(["Библиотека открыта каждый день"]).save(sign := tmp_path / "sign.png")
    done = seesay("read", sign)
    assert done.returncode == 0
    assert "seesay models install read-" in done.stdout
    assert [path.name for path in (home / "models").iterdir()] == ["encoder"]
