"""Types and values of real charts: python -m benchmarks.chart_accuracy [--part tune]"""

import argparse
import json
import os
from pathlib import Path

from benchmarks.reliability import record
from rig.charts import near, real_charts
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.chart.chart import SURE, TYPE, VALUES, Chart
from seesay_engine.scene.glance import glance
from seesay_engine.scene.scene import Scene

_WORDS = {
    "bar": "bar chart",
    "line": "line chart",
    "scatter": "scatter plot",
    "dot": "scatter plot",
}
_WORDS |= {"box": "box plot", "pie": "pie chart"}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--part", choices=("tune", "test"), default="test")
    parser.add_argument("--record", action="store_true")
    parser.add_argument("--types", type=Path, help="JSON lines of more charts: file and type")
    given, models = parser.parse_args(), Models()
    types, plain, bars, all_bars, values = [], [], [], [], []
    for known in real_charts(Path(os.environ["SEESAY_TEST_DATA"]), given.part):
        scene = Scene(models, load_picture(known.path))
        facts = look(scene, "describe")
        found = next((fact for fact in facts if isinstance(fact, Chart)), Chart("", hedged=True))
        true = next((name for word, name in _WORDS.items() if word in (known.type or "")), None)
        if true:
            types.append(found.type == true)
            sure = glance(scene, "chart").chances().get(found.type, 0) > SURE
            plain += [found.type == true] * bool(found.plot or sure)
        if true == "bar chart":
            bars.append(found.plot is not None)
        if true == "bar chart" or (not true and found.type == "bar chart"):
            all_bars.append(found.plot is not None)
        if found.plot:
            values += near(found.plot.values, known.table)
    for row in map(json.loads, given.types.read_text("utf-8").splitlines() if given.types else ()):
        best = glance(Scene(models, load_picture(Path(row["file"]))), "chart").ranked()[0]
        plain += [best.name == row["type"]] * (best.chance > SURE)
    for name, results in {
        "Type right": types,
        "Type right, of those found sure": plain,
        "Bar charts with values, of those labelled so": bars,
        "With those unlabelled that were taken for bar charts": all_bars,
        "Values within 5% of the largest": values,
    }.items():
        print(f"{name}: {sum(results)} of {len(results)}")
    if given.record:
        source = "real charts of ChartQA, CHART-Info and PlotQA; some types are model-labelled"
        record(TYPE, sum(plain), len(plain), measured_on=source, lets_pass="nothing")
        record(VALUES, sum(values), len(values), measured_on=source, lets_pass="5% of the largest")


if __name__ == "__main__":
    main()
