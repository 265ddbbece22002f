import json

import pytest

from rig.real_alt_texts import TEXTS
from seesay_engine.alt_text.audit import audit

# These need a person: a file is often named after its subject, and logos are not judged.
FOR_A_PERSON = {
    "9eb3f6-failed-1.html",
    "9eb3f6-failed-5.html",
    "qt1vmo-failed-1.html",
    "qt1vmo-failed-2.html",
}
ACT_RULES = {
    "23a2a8": {"missing-alt"},
    "59796f": {"unnamed-button"},
    "7d6734": {"missing-alt"},
    "c487ae": {"unnamed-link"},
    "9eb3f6": {"file-name"},
}


def test_the_act_cases_give_their_published_outcomes(models, data):
    folder = data / "alt-text" / "act"
    findings = audit(models, [folder]).findings
    cases = [json.loads(line) for line in (folder / "expected.jsonl").read_text().splitlines()]
    assert len(cases) == 59
    for case in cases:
        name = case["file"]
        found = {one.rule for one in findings if one.file.endswith(name)} - {"empty-photo"}
        fails = case["outcome"] == "failed" and name not in FOR_A_PERSON
        assert found == (ACT_RULES[name[:6]] if fails else set()), name


@pytest.mark.parametrize(
    ("page", "rules"),
    [
        ('<img src="a.png" alt=" ">', ["missing-alt"]),
        ('<img src="a.png" alt="" title="A quay">', []),
        ('<img src="a.png" aria-labelledby="a b"><i id="b" hidden>A quay</i>', []),
        (
            '<img id="a" src="a.png" aria-labelledby="b"><i id="b" aria-labelledby="a"></i>',
            ["missing-alt"],
        ),
        ('<p style="visibility:hidden"><img src="a.png">', []),
        (
            '<p style="visibility:hidden"><img src="a.png" style="visibility:visible">',
            ["missing-alt"],
        ),
        ('<p role="img" aria-label="Two stars"><img src="a.png"><img src="a.png"></p>', []),
        ('<a href="/"><img src="a.png" aria-hidden="true"></a>', ["unnamed-link"]),
        ('<a href="/"><img src="a.png" alt=""><img src="b.png" alt=""></a>', ["unnamed-link"]),
        ('<a href="/"><img src="a.png" alt=""><i hidden>Home</i></a>', ["unnamed-link"]),
        ('<a href="/"><img src="a.png"> Home</a>', ["missing-alt"]),
        ('<a href="/"><svg><path d=""/></svg></a>', ["unnamed-link"]),
        ('<a href="/"><svg><title>Home</title></svg></a>', []),
        ('<a name="top"><img src="a.png" alt=""></a>', []),
        ('<button><img src="a.png" alt=""></button>', ["unnamed-button"]),
        ('<map><area href="/"></map>', ["unnamed-link"]),
        ('<a href="/a"><img src="a.png" alt="Tides"> Tides</a>', ["repeats-link"]),
        ('<a href="/a"><img src="a.png" alt="Tides"></a><a href="/a">Tides</a>', ["repeats-link"]),
        ('<a href="/a"><img src="a.png" alt="..."></a>', ["placeholder"]),
        ('<object data="a.svg"></object>', ["missing-alt"]),
        ("<template><img></template>", []),
        (
            '<figure><img src="a.png" alt="The quay"><figcaption>The <b>quay</b>.</figure>',
            ["repeats-caption"],
        ),
        ('<img src="a.png"> <!-- seesay-ignore -->\n<img src="b.png">', ["missing-alt"]),
    ],
)
def test_accessible_names(site, page, rules):
    assert site.rules(page) == rules


@pytest.mark.parametrize(
    ("source", "alt", "rule"),
    [
        ("a.png", "IMG_2041", "file-name"),
        ("a.png", "uploads/quay.JPG", "file-name"),
        ("my%20quay.png?v=2", "my quay.png", "file-name"),
        ("team_photo.png", "team_photo", "file-name"),
        ("hero-banner-2.png", "hero-banner-2", "file-name"),
        ("a.png", "Screenshot 2024-03-01 at 10.15.02", "file-name"),
        ("a.png", "Image 3", "placeholder"),
        ("a.png", "enter image description here", "placeholder"),
        ("a.png", "alt text", "placeholder"),
        ("a.png", "Bild", "placeholder"),
        ("a.png", "logo", "vague"),
        ("a.png", "A picture of the quay", "image-of"),
        ("a.png", "word " * 50, "too-long"),
        ("a.png", "dip final copy.jpg", "file-name"),
        ("a.png", "house_dip_final", "file-name"),
        ("a.png", "tuscan-style-pork-roast", "file-name"),
        ("a.png", "Untitled design (3)", "placeholder"),
        ("a.png", "Hero image 5", "placeholder"),
        ("a.png", "UpdateThisText", "placeholder"),
        ("a.png", ":)", "placeholder"),
        ("a.png", "https://a.example/quay", "address"),
        ("a.png", "Figure 11.1", "vague"),
        ("a.png", "User Image", "vague"),
        ("a.png", "user1", "vague"),
        ("a.png", "A person in a suit Description automatically generated", "generated"),
        ("Saint-Jean-de-Luz.jpg", "Saint-Jean-de-Luz", None),
        ("SARS-CoV-2.png", "SARS-CoV-2", None),
        ("a.png", "jack-in-the-box", None),
        ("a.png", "Acme logo", None),
        ("a.png", "1 circle", None),
        ("scikit-learn.png", "scikit-learn", None),
        ("create-react-app.png", "create-react-app", None),
        ("covid-19.png", "COVID-19", None),
        ("node.js.png", "Node.js", None),
        ("a.png", "Photos", None),
        ("a.png", "*", None),
        ("a.png", "Exporting the drawing as map.png", None),
        ("a.png", "Image processing for beginners", None),
    ],
)
def test_the_text_itself(site, source, alt, rule):
    assert site.rules(f'<img src="{source}" alt="{alt}">') == ([rule] if rule else [])


def test_a_sentence_about_another_picture_is_a_mismatch(site):
    site.photo("cat.jpg")
    true, false = "A close-up of a tabby cat with green eyes", "A red bus parked on a city street"
    site.put("index.html", f'<img src="cat.jpg" alt="{true}">\n<img src="cat.jpg" alt="{false}">')
    [finding] = site.audit().findings
    assert (finding.line, finding.rule, finding.severity) == (2, "mismatch", "warning")
    assert "bus" not in (finding.suggestion or "")


def test_a_short_text_about_another_picture_is_a_mismatch(site):
    site.photo("a.jpg", "coffee")
    texts = ("Double espresso", "Tuscan Style Pork Roast", "Harbour seals", "Anna Wolf")
    site.put("index.html", "\n".join(f'<img src="a.jpg" alt="{text}">' for text in texts))
    assert [(one.alt, one.rule) for one in site.audit().findings] == [
        (text, "mismatch") for text in texts[1:3]
    ]


def test_one_text_on_different_pictures_is_questioned(site):
    site.photo("a.jpg")
    site.photo("b.jpg", "coffee")
    tag = '<img src="{}.jpg" alt="Our story">'
    assert site.rules(tag.format("a") * 2) == []
    assert site.rules(tag.format("a") + tag.format("b")) == ["same-text"] * 2


def test_names_purposes_and_other_languages_are_not_called_wrong(site):
    for sample, texts in TEXTS.items():
        site.photo(f"{sample}.jpg", sample)
        tags = (f'<img src="{sample}.jpg" alt="{text}">' for text in texts.splitlines())
        site.put(f"{sample}.html", "\n".join(tags))
    result = site.audit()
    assert (result.findings, result.skipped) == ([], {})


def test_empty_text_is_questioned_only_on_a_large_photograph_by_itself(site):
    site.photo("cat.jpg")
    assert site.rules('<img src="cat.jpg" alt="">') == ["empty-photo"]
    assert site.rules('<img src="cat.jpg" alt="" width="64">') == []
    assert site.rules('<img src="cat.jpg" alt="" role="presentation">') == []
    assert site.rules('<a href="/"><img src="cat.jpg" alt="">Adopt</a>') == []
