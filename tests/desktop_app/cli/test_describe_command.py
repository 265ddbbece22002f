import json
import shutil

import numpy as np
import pytest
import soundfile
from PIL import Image

from rig.pages.labels import printed


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def black(tmp_path):
    """A picture that is answered without the encoder, and so at once."""
    Image.new("RGB", (300, 200)).save(path := tmp_path / "black.png")
    return path


def test_json_has_the_fields_of_each_kind_in_input_order(seesay, samples, black, tmp_path):
    printed(["Closed on Mondays", "Open again at nine"]).save(notice := tmp_path / "notice.png")
    done = seesay("describe", samples / "cat.jpg", black, notice, "--json")
    photo, blank, words = found = records(done)
    assert (done.returncode, done.stderr) == (0, "")
    assert [one["source"] for one in found] == [str(samples / "cat.jpg"), str(black), str(notice)]
    for one in found:
        assert list(one) == [
            *("source", "kind", "subject", "caption", "confidence", "hedged", "text", "raw_text"),
            *("warnings", "facts", "photos", "spoken", "ms"),
        ]
        assert 0 <= one["confidence"] <= 1
        assert isinstance(one["ms"], int)
    assert (photo["kind"], photo["text"], photo["warnings"]) == ("photo", None, [])
    assert "cat" in photo["caption"]
    assert photo["hedged"] == (photo["spoken"].lower() != f"{photo['caption']}.".lower())
    assert (blank["kind"], blank["caption"], blank["warnings"]) == ("blank", None, ["black"])
    assert (words["caption"], words["hedged"]) == (None, False)
    assert words["text"].split() == "Closed on Mondays Open again at nine".split()
    assert "Closed on Mondays" in words["spoken"]


@pytest.mark.parametrize("as_json", [False, True])
def test_each_bad_file_gets_one_line_and_the_rest_go_on(seesay, samples, black, tmp_path, as_json):
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "cut.jpg").write_bytes((samples / "cat.jpg").read_bytes()[:5000])
    (tmp_path / "words.jpg").write_text("Not pixels")
    (tmp_path / "bare").mkdir()
    causes = {
        "gone.jpg": "no such file",
        "empty.jpg": "is empty",
        "cut.jpg": "cut short",
        "words.jpg": "not a picture",
        "bare": "holds no pictures",
        "long" * 100: "file",
    }
    done = seesay("describe", *causes, black.name, *["--json"] * as_json, cwd=tmp_path)
    assert done.returncode == 1
    if as_json:
        *failures, last = records(done)
        assert all(list(failure) == ["source", "error"] for failure in failures)
        told = [failure.values() for failure in failures]
        assert (last["kind"], done.stderr) == ("blank", "")
    else:
        told = [line.split(": ", 1) for line in done.stderr.splitlines()]
        assert done.stdout.startswith("black.png: The picture is black.")
    for (name, cause), (source, error) in zip(causes.items(), told, strict=True):
        assert source == name
        assert cause in error


def test_folders_and_patterns_give_their_pictures_by_name(seesay, black, tmp_path):
    (tmp_path / "Été 李" / "more").mkdir(parents=True)
    for name in ("B.PNG", "a [1].png", "a 1.png", "more/c.jpg", ".hidden.png", "notes.txt"):
        shutil.copy(black, tmp_path / "Été 李" / name)
    given = ("Été 李", "Été 李/a*", "Été 李/a [1].png")
    done = seesay("describe", *given, cwd=tmp_path, env={"PYTHONIOENCODING": "cp1252"})
    named = [line.split(": ")[0].replace("\\", "/") for line in done.stdout.splitlines()]
    assert [name.removeprefix("Été 李/") for name in named] == [
        *("a 1.png", "a [1].png", "B.PNG", "more/c.jpg"),
        *("a 1.png", "a [1].png"),
        "a [1].png",
    ]
    assert done.returncode == 0


def test_one_picture_is_answered_without_its_name_and_saved_as_speech(seesay, samples, tmp_path):
    done = seesay("describe", samples / "cat.jpg", "--wav", wav := tmp_path / "été.wav")
    assert (done.returncode, done.stderr) == (0, "")
    assert "cat" in done.stdout
    assert "cat.jpg" not in done.stdout
    sound, rate = soundfile.read(wav)
    assert 0.15 < len(sound) / rate / len(done.stdout.split()) < 1  # seconds for each word
    assert np.abs(sound).max() > 0.1


def test_the_answer_is_kept_when_its_speech_cannot_be_saved(seesay, black, tmp_path):
    done = seesay("describe", black, "--wav", tmp_path / "gone" / "a.wav")
    assert (done.returncode, "black" in done.stdout) == (1, True)
    assert "a.wav cannot be written" in done.stderr


def test_speech_never_replaces_a_picture(seesay, black):
    before = black.read_bytes()
    assert seesay("describe", "--wav", black, black).returncode == 2
    assert black.read_bytes() == before


def test_with_no_encoder_the_way_to_get_it_is_said_once(seesay, samples, tmp_path):
    done = seesay("describe", samples, env={"SEESAY_HOME": str(tmp_path / "empty")})
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.count("\n") == 1
    assert "seesay models install" in done.stderr


@pytest.mark.parametrize("call", [["describe"], ["describe", "a.jpg", "--js"], ["a.jpg"]])
def test_a_wrong_call_exits_with_2(seesay, call):
    done = seesay(*call)
    assert (done.returncode, done.stdout) == (2, "")
    assert "usage: seesay" in done.stderr
