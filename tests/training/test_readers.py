import base64
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.errors import SeesayError
from seesay_training.data.bottom_up import BottomUp
from seesay_training.data.features import cache_features, load_features
from seesay_training.data.layouts import read_results, read_splits, write_results
from seesay_training.data.rows import Row

CAPTIONS = st.lists(
    st.from_regex(r"[a-zé][a-zé ,\"']{0,20}\.", fullmatch=True), min_size=1, max_size=4
)
SAVED = {
    "start": st.sampled_from(["", "\ufeff"]),
    "end": st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
}


def read(folder, layout="jsonl"):
    return [
        (split, row.id, row.picture.relative_to(folder).as_posix(), list(row.captions))
        for split, row in read_splits(folder, layout)
    ]


@given(pictures=st.lists(CAPTIONS, min_size=1, max_size=4), **SAVED)
def test_json_lines_as_people_save_them(tmp_path_factory, pictures, start, end):
    folder = tmp_path_factory.mktemp("lines")
    lines = [
        json.dumps({"id": at, "picture": f"{at}.jpg", "captions": own}, ensure_ascii=False)
        for at, own in enumerate(pictures)
    ]
    (folder / "train.jsonl").write_bytes((start + end.join(lines) + end).encode())
    assert read(folder) == [("train", at, f"{at}.jpg", own) for at, own in enumerate(pictures)]


@given(captions=CAPTIONS, name=st.sampled_from(["cat.txt", "Cat.TXT", "cat.jpg.txt"]), **SAVED)
def test_a_folder_of_ones_own(tmp_path_factory, samples, captions, name, start, end):
    folder = tmp_path_factory.mktemp("own")
    shutil.copy(samples / "cat.jpg", folder)
    (folder / name).write_bytes((start + end.join(captions) + end).encode())
    assert [row[1:] for row in read(folder)] == [("cat.jpg", "cat.jpg", captions)]


def test_official_coco_keeps_val2017_for_the_test(tmp_path):
    (tmp_path / "annotations").mkdir()
    for name, ids in (("train2017", range(10, 0, -1)), ("val2017", [11])):
        document = {
            "images": [{"id": key, "file_name": f"{key:012}.jpg", "width": 9} for key in ids],
            "annotations": [{"id": 0, "image_id": key, "caption": f"Cat {key}\n"} for key in ids],
        }
        (tmp_path / "annotations" / f"captions_{name}.json").write_text(json.dumps(document))
    rows = read(tmp_path, "coco")
    assert [split for split, *_ in rows] == ["dev", *["train"] * 9, "test"]
    assert rows[-1] == ("test", 11, "val2017/000000000011.jpg", ["Cat 11"])


def test_karpathys_restval_is_for_training(tmp_path):
    images = [
        {"cocoid": at, "imgid": 9, "split": split, "filepath": "val2014", "filename": f"{at}.jpg"}
        | {"sentences": [{"raw": "A cat. ", "tokens": ["a", "cat"]}]}
        for at, split in enumerate(["train", "restval", "val", "test"])
    ]
    (tmp_path / "dataset_coco.json").write_text(json.dumps({"images": images}))
    assert read(tmp_path, "karpathy") == [
        (split, at, f"val2014/{at}.jpg", ["A cat."])
        for at, split in enumerate(["train", "train", "dev", "test"])
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.md", b"", "holds no training data"),
        ("train.jsonl", b'\n{"picture": "a.jpg"}', "line 2.*captions"),
        ("train.jsonl", b'{"picture": "a.jpg", "captions": [" "]}', "a.jpg has no caption"),
        ("dataset_coco.json", b"[]", "Karpathy's split"),
    ],
)
def test_bad_data_is_named(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SeesayError, match=cause):
        read(tmp_path)


@given(captions=st.dictionaries(st.integers(0, 99), st.text().map(str.strip)))
def test_results_come_back_as_written(tmp_path_factory, captions):
    write_results(path := tmp_path_factory.mktemp("results") / "results.json", captions)
    assert read_results(path) == captions


@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_bottom_up_features(tmp_path, end):
    regions = np.random.default_rng(0).random((3, 36, 2048), np.float32)
    lines = [
        b"%d\t640\t480\t36\t%s\t%s" % (key, *map(base64.b64encode, (bytes(576), own.tobytes())))
        for key, own in ((7, regions[0]), (71, regions[1]), (8, regions[2, :20]))
    ]
    (tmp_path / "trainval_36.tsv").write_bytes(end.join(lines))
    encode = BottomUp([tmp_path])
    vectors, found = encode([Row(key, Path(), ()) for key in (71, 7)])
    assert np.array_equal(found, regions[[1, 0]])
    assert np.allclose(vectors[0], regions[1].mean(0))
    for key, cause in ((8, "not the adaptive one"), (9, "No .tsv file")):
        with pytest.raises(SeesayError, match=cause):
            encode([Row(key, Path(), ())])


def test_caching_carries_on_after_a_kill(tmp_path):
    rows, asked = [Row(at, Path(f"{at}.jpg"), ()) for at in range(300)], []

    def encode(some):
        asked.append(some[0].id)
        if len(asked) == 18:
            raise KeyboardInterrupt
        vectors = np.array([[row.id] for row in some], np.float32)
        return vectors, vectors[:, None]

    with pytest.raises(KeyboardInterrupt):
        cache_features(rows, tmp_path, "ours", encode)
    with pytest.raises(SeesayError, match="prepare"):
        load_features(rows, tmp_path, "ours")
    features = cache_features(rows, tmp_path, "ours", encode)
    assert asked[18:] == [256, 272, 288]
    assert features.vectors[:, 0].tolist() == features.regions[:, 0, 0].tolist() == [*range(300)]
    with pytest.raises(SeesayError, match="prepare"):
        load_features(rows, tmp_path, "another encoder")
