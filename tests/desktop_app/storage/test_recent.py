import json
from pathlib import Path

import pytest

from seesay_app.result import Spot
from seesay_app.storage.files import StoredFile
from seesay_app.storage.recent import Left, Recent


def test_bookmarks_outlast_newer_files_and_the_clearing_of_the_history(tmp_path):
    file, marked = StoredFile(tmp_path / "recent.json"), Left(Spot(17, 2, 60), (Spot(9, 3),))
    recent = Recent(file)
    recent.note(Path("Zoë 李.pdf"), marked)
    for number in range(40):
        recent.note(Path(f"{number}.pdf"), Left())
    files = Recent(file).files
    assert (next(iter(files)), len(files)) == (Path("39.pdf"), 31)
    recent.clear(bookmarks=False)
    assert Recent(file).files == {Path("Zoë 李.pdf"): marked}
    recent.clear(bookmarks=True)
    assert not file.path.exists()


@pytest.mark.parametrize("entry", [["a", [], []], ["a", [0, 0, 0], []], [1, [1, 0, 0], []], "a"])
def test_a_damaged_file_is_set_aside(tmp_path, entry):
    (file := StoredFile(tmp_path / "recent.json")).path.write_text(
        json.dumps({"format": 1, "files": [entry]})
    )
    assert Recent(file).files == {} and "damaged" in file.trouble()
