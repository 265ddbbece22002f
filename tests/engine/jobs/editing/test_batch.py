import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.jobs.editing.batch import BadLine, Pairing, read_batch


@given(
    captions=st.lists(st.text(), min_size=1, max_size=4),
    start=st.sampled_from(["", "\ufeff", "\n"]),
    end=st.sampled_from(["\n", "\r\n", "\r", "\r\n \r\n"]),
    key=st.sampled_from(["caption", "Caption"]),
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path_factory, captions, start, end, key):
    path = tmp_path_factory.mktemp("batch") / "pairings.jsonl"
    (path.parent / "a b.jpg").touch()
    lines = (json.dumps({"picture": "a b.jpg", key: text}, ensure_ascii=False) for text in captions)
    path.write_bytes((start + end.join(lines) + end).encode())
    assert list(read_batch(path)) == [
        Pairing("a b.jpg", path.parent / "a b.jpg", caption) for caption in captions
    ]


@pytest.mark.parametrize(
    "line", [b"a cat", b"[]", b'{"picture": "a"}', b'{"picture": 1, "caption": "a"}', b'"\xe9"']
)
def test_a_bad_line_is_named_and_the_rest_go_on(tmp_path, line):
    (path := tmp_path / "pairings.jsonl").write_bytes(line + b'\n{"picture": "a", "caption": "b"}')
    bad, good = read_batch(path)
    assert (type(bad), bad.source, good.caption) == (BadLine, f"{path}:1", "b")


def test_utf16_is_named_as_the_cause(tmp_path):
    (path := tmp_path / "pairings.jsonl").write_text('{"picture": "a", "caption": "b"}\n', "utf-16")
    [bad] = read_batch(path)
    assert "UTF-8" in bad.problem
