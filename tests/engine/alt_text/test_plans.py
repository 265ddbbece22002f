import csv
import io
import subprocess

import openpyxl
import pytest

from tests.engine.alt_text.sites import SPACER, button

TAG = '<html lang="en"><meta charset="utf-8"><img src="//a.example/{}.jpg"{}>'


def rows_in(plan):
    return list(csv.reader(io.StringIO(plan.read_text("utf-8-sig"))))


def saved(rows, encoding="utf-8", delimiter=","):
    csv.writer(sheet := io.StringIO(), delimiter=delimiter).writerows(rows)
    return sheet.getvalue().encode(encoding, "replace")


@pytest.fixture
def plan(site, alt, tmp_path):
    for name in "ab":
        site.put(f"{name}.html", TAG.format(name, ""))
    alt("fix", site.path, "--plan", tmp_path / "plan.csv")
    return tmp_path / "plan.csv"


def test_a_picture_on_forty_pages_is_approved_once_in_a_workbook(site, alt, tmp_path):
    site.put("b.png", button("Buy tickets"))
    pages = [site.put(f"{n}/a.html", f'<p>{n}<img src="../b.png">') for n in range(40)]
    alt("fix", site.path, "--plan", plan := tmp_path / "plan.xlsx")
    book = openpyxl.load_workbook(plan)
    [heading, row] = book.active.values
    assert (heading[:2], row[:2], row[6]) == (("approved", "text"), (None, "Buy tickets"), "40")
    assert alt("fix", "--apply", plan)[0] == 1
    book.active["A2"] = True
    book.save(plan)
    assert alt("fix", "--apply", plan)[0] == 0
    assert all('alt="Buy tickets"' in page.read_text() for page in pages)
    assert "may hold somebody's work" in alt("fix", site.path, "--plan", plan)[1]


@pytest.mark.parametrize(
    ("encoding", "delimiter", "answer", "text"),
    [
        ("utf-8-sig", ",", "yes", '=A "quay", at dusk'),
        ("utf-16", "\t", "X", "窓辺の猫"),
        ("cp1252", ";", "WAHR", "Größe der Tür; grün"),
        ("cp1252", ";", "oui", "Une crème brûlée à côté d’un café"),
        ("cp1252", ",", "sí", "Un niño en la montaña"),
        ("cp1252", ",", "yes", "A crème caramel"),
        ("cp1250", ";", "tak", "Żółta łódź na jeziorze"),
        ("cp1250", ";", "ano", "Červená loď na řece"),
        ("cp1251", ";", "да", "Ракета на стартовой площадке"),
        ("cp1254", ";", "evet", "Ağacın altında yaşlı bir kadın"),
        ("cp932", ",", "yes", "窓辺で眠っている猫"),
    ],
)
def test_a_plan_opens_as_any_locale_saves_it(site, alt, plan, encoding, delimiter, answer, text):
    heading, first, second = rows_in(plan)
    rows = [
        ["Our plan"],
        [],
        [one.replace("text", "Text") for one in heading],
        second,
        [answer, text, *first[2:]],
    ]
    plan.write_bytes(saved([*rows, [""] * 10], encoding, delimiter))
    assert "1 row is not approved" in alt("fix", "--apply", plan, site.path)[1]
    escaped = text.replace('"', "&quot;")
    assert (site.path / "a.html").read_text("utf-8") == TAG.format("a", f' alt="{escaped}"')
    assert (site.path / "b.html").read_text() == TAG.format("b", "")


@pytest.mark.parametrize(
    ("answer", "text", "cause"),
    [
        ("maybe", "A quay", "Type yes, no or decorative"),
        ("yes", "?ó?ta ?ód?", "lost letters"),
        ("yes", "#NAME?", "lost letters"),
        ("yes", "", "Type the alt text first"),
    ],
)
def test_a_doubtful_row_is_named_and_not_written(site, alt, plan, answer, text, cause):
    heading, first, _ = rows_in(plan)
    plan.write_bytes(saved([heading, [answer, text, *first[2:]]]))
    status, told = alt("fix", "--apply", plan)
    assert (status, "row 2" in told, cause in told) == (1, True, True)
    assert "alt=" not in (site.path / "a.html").read_text()


def test_letters_whose_code_page_cannot_be_told_are_not_guessed(site, alt, plan):
    heading, first, _ = rows_in(plan)
    plan.write_bytes(saved([heading[:-1], ["yes", "Kočka", *first[2:]]], "cp1250"))
    assert "CSV UTF-8" in alt("fix", "--apply", plan, site.path)[1]


def test_what_changed_since_is_skipped_and_what_only_moved_is_not(site, alt, tmp_path):
    for name in "abc":
        site.put(f"{name}.png", SPACER + name.encode())
    page = site.put("a.html", "<img src=a.png><img src=b.png><img src=c.png>")
    alt("fix", site.path, "--plan", plan := tmp_path / "plan.csv")
    heading, *rows = rows_in(plan)
    plan.write_bytes(saved([heading, *(["yes", "Planned", *row[2:]] for row in rows)]))
    page.write_text('<h1>New</h1>\n<img src=a.png><img src=b.png alt="Mine"><img src=c.png>')
    site.put("c.png", SPACER + b"another")
    status, told = alt("fix", "--apply", plan)
    assert (status, told.count("was skipped")) == (1, 2)
    assert page.read_text() == (
        '<h1>New</h1>\n<img src=a.png alt="Planned"><img src=b.png alt="Mine"><img src=c.png>'
    )


@pytest.mark.slow
@pytest.mark.parametrize("form", ["ods", "xls", "csv:Text - txt - csv (StarCalc):59,34,1"])
def test_a_plan_opens_as_libreoffice_saves_it(site, alt, tmp_path, form):
    page = site.put("a.html", TAG.format("a", ""))
    alt("fix", site.path, "--plan", plan := tmp_path / "plan.xlsx")
    book = openpyxl.load_workbook(plan)
    book.active["A2"], book.active["B2"] = "yes", "Crème brûlée; à côté"
    book.save(plan)
    profile = f"-env:UserInstallation={(tmp_path.parent / 'office').as_uri()}"
    subprocess.run(["soffice", profile, "--convert-to", form, plan], cwd=tmp_path, check=True)
    assert alt("fix", "--apply", plan.with_suffix(f".{form[:3]}"))[0] == 0
    assert page.read_text("utf-8") == TAG.format("a", ' alt="Crème brûlée; à côté"')


@pytest.mark.parametrize(
    ("encoding", "text", "written"),
    [("cp1252", "A view of Poznań", False), ("utf-8-sig", "A sign: Really?? See a?b=1", True)],
)
def test_a_question_mark_is_doubted_only_in_a_code_page(site, alt, plan, encoding, text, written):
    heading, first, _ = rows_in(plan)
    plan.write_bytes(saved([heading, ["yes", text, *first[2:]]], encoding))
    assert alt("fix", "--apply", plan)[0] == (not written)
    assert ("alt=" in (site.path / "a.html").read_text()) == written


def test_a_proposal_whose_accents_a_code_page_dropped_is_refused(site, alt, tmp_path):
    site.put("a.html", TAG.format("a", ' alt="Image of Wrocław"'))
    alt("fix", site.path, "--plan", plan := tmp_path / "plan.csv")
    heading, first = rows_in(plan)
    plan.write_bytes(saved([heading, ["yes", first[1].replace("ł", "l"), *first[2:]]], "cp1252"))
    assert "lost letters" in alt("fix", "--apply", plan)[1]


def test_a_plan_of_the_first_version_still_mends_a_picture_in_a_card(site, alt, tmp_path):
    page = site.put("a.html", '<html lang="en"><div><img src="a1.jpg"><h3>Quay</h3></div>')
    (plan := tmp_path / "plan.csv").write_text(
        "approved,text,id\nyes,A quay,v1-1fe5776b0fa3407dd5f6\n"
    )
    assert alt("fix", "--apply", plan, site.path)[0] == 0
    assert 'alt="A quay"' in page.read_text()
