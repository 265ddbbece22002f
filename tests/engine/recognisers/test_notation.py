import io
from xml.etree.ElementTree import tostring

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure

from rig.answers_model import maths_store
from seesay_engine.facts.contents import Contents
from seesay_engine.facts.mathml import mathml_of, tidied
from seesay_engine.facts.maths import PrintedFormula
from seesay_engine.facts.maths_speech import in_words
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.models.maths.network import loops
from seesay_engine.pictures.files import decode_picture
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.saved.web_page import as_html

SUM = r"$S = \sum_{i=1}^{n} \dfrac{x_i}{2a}$"
PAGE = ["The total is found from every reading:", f"          {SUM}", "Each reading counts once."]
CODE = [
    "def total_of(items):",
    "    for item in items:",
    "        add_up(item.price)",
    "    return 0",
]


def drawn(models, lines, step=0.3, **font):
    figure = Figure(figsize=(7, 3))
    for at, line in enumerate(lines):
        figure.text(0.05, 0.8 - step * at, line, size=16, math_fontfamily="cm", **font)
    figure.savefig(file := io.BytesIO(), format="png")
    return Scene(models, decode_picture(file.getvalue()))


def read(scene):
    return Contents.of(list(look(scene, "read")))


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        (
            r"x = \frac { - b } { 2 a } ,",
            "x equals the fraction minus b, over 2 a, end of fraction",
        ),
        (r"\sqrt{x+1}-1", "the square root of x plus 1, end of root, minus 1"),
        (r"e ^ { i \pi } + 1 2", "e to the power i pi, end of power, plus 12"),
        (r"\sum_{i=1}^n x_i^2", "the sum from i equals 1 to n, of x sub i squared"),
        (r"\hat{y} \neq \Gamma", "y hat is not equal to capital gamma"),
    ],
)
def test_a_formula_says_where_its_parts_end(latex, words):
    assert in_words(mathml_of(tidied(latex))) == words


@given(st.lists(st.sampled_from([*"x1{}^_&<", r"\frac", r"\sqrt", r"\left(", r"\\", r"\text"])))
def test_whatever_the_model_writes_is_spoken_or_refused(tokens):
    tree = mathml_of(tidied(" ".join(tokens)))
    assert tree is None or "\\frac" not in in_words(tree)
    assert tree is None or tostring(tree).startswith(b"<math")


def test_a_loop_is_noticed_but_a_row_of_zeros_is_not():
    assert loops([*range(9), *[1, 2, 3] * 20])
    assert not loops([*range(60), *[1, 2] * 6])


def test_a_saved_formula_is_mathml_whose_text_stays_text(models):
    formula = PrintedFormula(r"\frac{1}{2}\text{<script>}\href{javascript:x}{y}", "a half")
    page = as_html(models, [("Sums", [formula])]).decode()
    assert "<mfrac>" in page
    assert "<script>" not in page
    assert "javascript" not in page


def test_without_the_model_a_formula_is_named_in_its_place(models):
    found = read(drawn(models, PAGE))
    assert found.text.splitlines() == [PAGE[0], "(a formula that I cannot read)", PAGE[2]]
    assert "unread-formula" in found.warnings


def test_plain_equalities_stay_text(models):
    lines = ["Sample size n = 12", "2 x 3.50 = 7.00", "p = 0.05"]
    assert "formula" not in [block.type for block in read(drawn(models, lines)).blocks]


def test_code_keeps_its_lines_indents_and_underscores(models):
    block = read(drawn(models, CODE, step=0.1, family="monospace")).blocks[0]
    assert (block.type, block.content["text"]) == ("code", "\n".join(CODE))


@pytest.mark.slow
def test_the_model_reads_a_formula_between_paragraphs():
    blocks = read(drawn(Models(maths_store()), PAGE)).blocks
    assert [block.type for block in blocks] == ["paragraph", "formula", "paragraph"]
    words = "S equals the sum from i equals 1 to n, of the fraction x sub i, over 2 a"
    assert blocks[1].content["text"].startswith(words)
