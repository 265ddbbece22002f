"""Reads the splits of a data folder, in any of four layouts, and COCO results files."""

import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.pictures.files import pictures_in
from seesay_training.data.rows import Row

TEXT_ONLY = "captions-only"
SPLITS = ("train", "dev", "test")
_MOST_DEV = 1000
_Found = Iterator[tuple[str, Row]]


@contextmanager
def _expecting(place: object, shape: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise SeesayError(f"{place}: expected {shape}, but found: {error!r}") from error


def _jsonl(folder: Path) -> _Found:
    for split in (*SPLITS, TEXT_ONLY):
        path = folder / f"{split}.jsonl"
        for number, line in enumerate(path.read_bytes().splitlines() if path.exists() else [], 1):
            if line.strip():
                with _expecting(f"{path}, line {number}", 'UTF-8 JSON: "picture", "captions"'):
                    fields = json.loads(line)
                    picture = "" if split == TEXT_ONLY else fields["picture"]
                    given = fields["captions"]
                    captions = tuple(map(str.strip, [given] if isinstance(given, str) else given))
                    yield split, Row(fields.get("id", picture), folder / picture, captions)


def _coco(folder: Path) -> _Found:
    """COCO publishes no test captions, so val2017 is our test, and dev comes out of train2017."""
    for name, split in (("train2017", "train"), ("val2017", "test")):
        path = folder / "annotations" / f"captions_{name}.json"
        with _expecting(path, "COCO's caption annotations"):
            document = json.loads(path.read_bytes())
            captions = defaultdict(list)
            for annotation in document["annotations"]:
                captions[annotation["image_id"]].append(annotation["caption"].strip())
            images = sorted(document["images"], key=lambda image: image["id"])
            held_out = min(_MOST_DEV, len(images) // 10) if split == "train" else 0
            for index, image in enumerate(images):
                picture = folder / name / image["file_name"]
                row = Row(image["id"], picture, tuple(captions[image["id"]]))
                yield "dev" if index < held_out else split, row


def _karpathy(folder: Path) -> _Found:
    splits = {"train": "train", "restval": "train", "val": "dev", "test": "test"}
    with _expecting(path := folder / "dataset_coco.json", "Karpathy's split of COCO"):
        for image in json.loads(path.read_bytes())["images"]:
            captions = tuple(sentence["raw"].strip() for sentence in image["sentences"])
            picture = folder / image["filepath"] / image["filename"]
            yield splits[image["split"]], Row(image["cocoid"], picture, captions)


def _folder(folder: Path) -> _Found:
    """dog.jpg has its captions in dog.txt, one to a line. Its name decides its split for good."""
    texts = {path.name.lower(): path for path in folder.iterdir()}
    for picture in pictures_in(folder):
        names = (f"{picture.name}.txt".lower(), f"{picture.stem}.txt".lower())
        text = next((texts[name] for name in names if name in texts), None)
        if text is None:
            raise SeesayError(f"{picture} has no captions. Write them in {picture.stem}.txt.")
        with _expecting(text, "UTF-8 text"):
            captions = tuple(filter(None, map(str.strip, text.read_text("utf-8-sig").splitlines())))
        split = {0: "dev", 1: "test"}.get(zlib.crc32(picture.name.encode()) % 10, "train")
        yield split, Row(picture.name, picture, captions)


# The file that marks each layout, and its reader.
_LAYOUTS: dict[str, tuple[str, Callable[[Path], _Found]]] = {
    "jsonl": ("train.jsonl", _jsonl),
    "coco": ("annotations/captions_train2017.json", _coco),
    "karpathy": ("dataset_coco.json", _karpathy),
    "folder": ("*.[tT][xX][tT]", _folder),
}


def read_splits(folder: Path, preferred: str) -> _Found:
    for marker, read in (_LAYOUTS[preferred], *_LAYOUTS.values()):
        if any(folder.glob(marker)):
            for split, row in read(folder):
                if not row.sentences:
                    raise SeesayError(f"{folder}: {row.id} has no caption. Write one or remove it.")
                yield split, row
            return
    raise SeesayError(
        f"{folder} holds no training data. It needs train.jsonl, COCO's annotations folder, "
        "dataset_coco.json, or pictures that each have a .txt file of captions."
    )


def read_results(path: Path) -> dict[int | str, str]:
    with _expecting(path, 'a COCO results file: a JSON list of "image_id" and "caption"'):
        return {each["image_id"]: each["caption"].strip() for each in json.loads(path.read_bytes())}


def write_results(path: Path, captions: dict[int | str, str]) -> None:
    results = [{"image_id": key, "caption": caption} for key, caption in captions.items()]
    draft = path.with_suffix(".new")
    draft.write_text(json.dumps(results), "utf-8")
    draft.replace(path)
