import csv
import json

from rig.pages.articles import printed_to_pdf
from rig.pages.labels import printed
from rig.tables import table_page


def test_json_has_a_line_for_each_input_and_goes_on_after_a_failure(seesay, samples, tmp_path):
    printed(["Café          2.40", "Crème        3.15"]).save(bill := tmp_path / "ma note é.png")
    done = seesay("read", bill, tmp_path / "gone.png", samples / "cat.jpg", "--json")
    first, missing, photo = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert list(first) == ["source", "text", "warnings", "blocks", "spoken", "ms"]
    assert first["text"] == "Café\t2.40\nCrème\t3.15"
    assert first["spoken"] == "Café: 2.40\nCrème: 3.15"
    assert list(missing) == ["source", "error"]
    assert (photo["text"], photo["spoken"]) == ("", "No text found.")


def test_another_script_is_answered_with_how_to_add_it(seesay, home, tmp_path):
    printed(["Библиотека открыта каждый день"]).save(sign := tmp_path / "sign.png")
    done = seesay("read", sign)
    assert done.returncode == 0
    assert "seesay models install read-" in done.stderr
    assert [path.name for path in (home / "models").iterdir()] == ["encoder"]


def test_a_table_is_given_as_a_block_and_saved_under_new_names_only(seesay, tmp_path):
    page = table_page("statement", "grid")
    (bill := tmp_path / "bill.pdf").write_bytes(printed_to_pdf([page.html]))
    sheet, web = tmp_path / "bill.csv", tmp_path / "bill.html"
    blocks = json.loads(seesay("read", bill, "--json", "--csv", sheet, "--html", web).stdout)[
        "blocks"
    ]
    (rows,) = (block["rows"] for block in blocks if block["type"] == "table")
    assert rows == page.blocks[2]["rows"] == list(csv.reader(sheet.open(encoding="utf-8-sig")))
    assert '<th scope="col">Paid in</th>' in web.read_text("utf-8")
    again = seesay("read", bill, "--html", bill)
    assert (again.returncode, bill.read_bytes()[:4]) == (1, b"%PDF")
    assert "exists already" in again.stderr
