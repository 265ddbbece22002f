import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure

from rig.charts import near, real_charts
from seesay_engine.facts.description import Description
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.pictures.files import decode_picture, load_picture
from seesay_engine.pictures.picture import Box
from seesay_engine.recognisers.chart.chart import Chart, ChartValues
from seesay_engine.recognisers.chart.figures import figure_in
from seesay_engine.recognisers.chart.values import Plot, Value
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.narration import Narrator
from seesay_engine.telling.sentences import tell

MONTHS, RAIN = ["July", "August", "September", "October"], [45, 61, 78, 112]
BOX = Box(0, 0, 9, 9)


def drawn(models, draw, **kind):
    figure = Figure(figsize=(6.4, 4.4), layout="constrained")
    axes = figure.add_subplot(title="Rainfall by month", **kind)
    draw(axes)
    figure.savefig(file := io.BytesIO(), format="png")
    return Scene(models, decode_picture(file.getvalue()))


def heard(scene, purpose):
    narrator = Narrator(scene.models)
    return " ".join(said.text for fact in look(scene, purpose) for said in narrator.fact(fact))


def rows_of(scene):
    blocks = [block.fields() for fact in look(scene, "read") for block in fact.blocks()]
    return blocks[0]["rows"], blocks[0]["estimates"]


def test_printed_values_are_exact_and_the_axis_is_not_recited(models):
    def draw(axes):
        axes.bar_label(axes.bar(MONTHS, RAIN))
        axes.set(ylabel="Millimetres", ylim=(0, 125))

    scene = drawn(models, draw)
    assert heard(scene, "describe").endswith(
        "Bar chart: Rainfall by month. Vertical axis: Millimetres. "
        "Highest: October, 112. Lowest: July, 45."
    )
    description = Description.of(look(scene, "describe"))
    assert description.subject == "bar chart"
    assert "112" in description.text
    rows, estimates = rows_of(scene)
    assert rows[1:] == [[month, str(rain)] for month, rain in zip(MONTHS, RAIN, strict=True)]
    assert not estimates


def test_measured_values_are_called_estimates_and_are_no_text_of_the_page(models):
    scene = drawn(models, lambda axes: axes.barh(MONTHS[::-1], RAIN[::-1]))
    rows, estimates = rows_of(scene)
    assert [float(row[1]) for row in rows[1:]] == pytest.approx(RAIN, abs=1.5)
    assert estimates == [[row, 1] for row in (1, 2, 3, 4)]
    assert "October, about 11" in heard(scene, "read")
    assert "78" not in text_of(look(scene, "read"))


@pytest.mark.parametrize(
    "draw",
    [
        lambda axes: axes.bar(MONTHS, [4, 60, 700, 9000], log=True),
        lambda axes: (axes.bar(MONTHS, RAIN), axes.twinx().plot(MONTHS, [9, 7, 4, 1], "r")),
        lambda axes: (axes.plot(MONTHS, RAIN), axes.plot(MONTHS, RAIN[::-1])),
    ],
    ids=["logarithmic", "two axes", "two lines"],
)
def test_no_figures_are_given_where_they_would_be_guesses(models, draw):
    said = heard(drawn(models, draw), "describe")
    assert "Rainfall by month" in said
    assert not any(map(str.isdigit, said))


def test_several_lines_give_their_names_their_trends_and_the_highest(models):
    def draw(axes):
        axes.plot(MONTHS, RAIN, label="Leeds")
        axes.plot(MONTHS, RAIN[::-1], label="Porto")
        axes.legend(loc="upper center")

    said = heard(drawn(models, draw), "describe")
    assert "Leeds rises; Porto falls. Leeds seems to end highest." in said


def test_a_pie_is_named_by_its_key_and_its_printed_shares_are_exact(models):
    def draw(axes):
        axes.pie([50, 30, 20], autopct="%d%%")
        axes.legend(MONTHS[:3], loc=(1.05, 0.5))

    assert "Highest: July, 50%. Lowest: September, 20%." in heard(drawn(models, draw), "describe")


def test_a_radar_chart_is_no_line_chart(models):
    def draw(axes):
        angles = [0, 1.57, 3.14, 4.71]
        axes.fill(angles, RAIN, alpha=0.4, edgecolor="blue")
        axes.set_xticks(angles, MONTHS)

    assert "radar chart" in heard(drawn(models, draw, polar=True), "describe").lower()


@pytest.mark.parametrize(
    ("numbers", "words"),
    [
        ([1, 2, 4, 5], "Overall it rises"),
        ([9, 7, 6, 1], "Overall it falls"),
        ([4, 9, 1, 5], "no steady trend"),
    ],
)
def test_a_trend_runs_forward_in_time_whatever_the_order_of_the_bars(numbers, words):
    values = [Value(str(2020 + at), "", n, str(n), estimated=False) for at, n in enumerate(numbers)]
    for order in (values, values[::-1]):
        assert words in tell(Chart("bar chart", hedged=False, plot=Plot(tuple(order), BOX)))


def test_a_saved_table_marks_its_estimates():
    table = ChartValues((("", "Rain"), ("July", "≈45"), ("August", "61")))
    assert "July; Rain: about 45.\nAugust; Rain: 61." in tell(table)


@given(st.integers(-(10**9), 10**9), st.sampled_from([",", " ", ""]))
def test_a_figure_is_read_with_any_grouping(number, separator):
    assert figure_in(f"{number:,}".replace(",", separator), BOX).value == number


@pytest.mark.slow
def test_the_values_of_real_charts_are_near_the_truth(models, data):
    results = []
    for known in real_charts(data, "tune"):
        for fact in look(Scene(models, load_picture(known.path)), "describe"):
            if isinstance(fact, Chart) and fact.plot:
                results += near(fact.plot.values, known.table)
    assert len(results) > 100
    assert sum(results) >= 0.9 * len(results)
