import json
import shutil

import pytest
from PIL import Image

from seesay_engine.recognisers.editor.mending import LONGEST_CAPTION

WRONG, RIGHT = "A close up of a dog.", "A close up of a cat."


def line(caption, picture="chat é.jpg"):
    return json.dumps({"picture": picture, "caption": caption}, ensure_ascii=False).encode()


@pytest.fixture
def batch(seesay, samples, tmp_path):
    """Run a batch file that lies beside its picture, from another folder."""
    shutil.copy(samples / "cat.jpg", tmp_path / "chat é.jpg")

    def run(content, *options):
        (path := tmp_path / "jobs.jsonl").write_bytes(content)
        done = seesay("edit", "--batch", path, "--json", *options)
        assert done.stderr == ""
        return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]

    return run


def test_the_mended_caption_is_followed_by_what_changed(seesay, samples):
    done = seesay("edit", samples / "cat.jpg", WRONG)
    assert (done.returncode, done.stdout.splitlines()) == (0, [RIGHT, "Changed dog to cat."])


def test_an_option_may_stand_between_the_picture_and_the_caption(seesay, samples):
    cat = samples / "cat.jpg"
    assert json.loads(seesay("edit", cat, "--json", WRONG).stdout)["edited"] == RIGHT
    assert json.loads(seesay("edit", "--json", "--", cat, "-cat").stdout)["original"] == "-cat"


def test_a_batch_reads_the_same_however_it_was_saved(batch):
    status, (wrong, right) = clean = batch(line(WRONG) + b"\n" + line(RIGHT))
    assert status == 0
    assert wrong == {
        "source": "chat é.jpg",
        "original": WRONG,
        "edited": RIGHT,
        "changes": [{"from": "dog", "to": "cat", "start": 16}],
        "doubts": [],
        "note": None,
    }
    assert (right["edited"], right["changes"]) == (RIGHT, [])
    assert (
        batch(b"\xef\xbb\xbf\r\n" + line(WRONG) + b"\r\n \t\r\n" + line(RIGHT) + b"\r\n") == clean
    )


def test_each_bad_line_gets_its_own_error_and_the_rest_go_on(batch):
    causes = {
        b'{"picture": "chat': "must be JSON",
        b'["a.jpg", "A cat"]': "must be JSON",
        b'{"picture": "a.jpg"}': "must be JSON",
        line(7): "must be JSON",
        line(RIGHT).decode().encode("cp1252"): "not UTF-8",
        line(" "): "no words",
        line("a" * (LONGEST_CAPTION + 1)): "limit of 2000",
        line(RIGHT, "gone.jpg"): "no such file",
    }
    status, (*failures, last) = batch(b"\n".join([b"", *causes, line(RIGHT)]))
    for cause, failure in zip(causes.values(), failures, strict=True):
        assert list(failure) == ["source", "error"]
        assert cause in failure["error"]
    assert failures[0]["source"].endswith("jobs.jsonl:2")
    assert (status, last["edited"]) == (1, RIGHT)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "no lines"), (b"\r\n", "no lines"), (line(RIGHT).decode().encode("utf-16"), "UTF-8")],
    ids=["empty", "blank", "utf-16"],
)
def test_a_batch_that_cannot_be_read_fails_with_its_cause(batch, content, cause):
    status, [failure] = batch(content)
    assert (status, cause in failure["error"]) == (1, True)


def test_what_cannot_be_judged_is_left_alone_with_a_note(batch, tmp_path):
    Image.new("RGB", (300, 200)).save(tmp_path / "black.png")
    status, found = batch(line("Ein Hund schläft auf dem Sofa") + b"\n" + line(WRONG, "black.png"))
    assert (status, [one["note"] for one in found]) == (0, ["not-english", "not-a-photo"])
    assert all(one["edited"] == one["original"] for one in found)


def test_ocr_mends_misreadings_but_no_figure(batch):
    _, [found] = batch(line("A c4t with green eyes, 10 mg"), "--ocr")
    assert found["edited"] == "A cat with green eyes, 10 mg"


def test_rewrite_gives_a_sentence_about_the_picture(batch):
    _, [found] = batch(line(WRONG), "--rewrite")
    assert "cat" in found["edited"]


@pytest.mark.parametrize(
    "call",
    [[], ["a.jpg"], ["a.jpg", "--batch", "b.jsonl"], ["a.jpg", "A cat", "--ocr", "--rewrite"]],
)
def test_a_wrong_call_exits_with_2(seesay, call):
    assert seesay("edit", *call).returncode == 2
