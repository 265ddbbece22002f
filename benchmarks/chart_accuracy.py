"""Types and values of real charts: python -m benchmarks.chart_accuracy [--part tune]"""

import argparse
import os
from pathlib import Path

from rig.charts import near, real_charts
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.chart.chart import Chart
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
    given, models = parser.parse_args(), Models()
    types, plain, bars, values = [], [], [], []
    for known in real_charts(Path(os.environ["SEESAY_TEST_DATA"]), given.part):
        facts = look(Scene(models, load_picture(known.path)), "describe")
        found = next((fact for fact in facts if isinstance(fact, Chart)), Chart("", hedged=True))
        true = next((name for word, name in _WORDS.items() if word in (known.type or "")), None)
        if true:
            types.append(found.type == true)
            plain += [found.type == true] * (not found.hedged)
        if true == "bar chart":
            bars.append(found.plot is not None)
        if found.plot:
            values += near(found.plot.values, known.table)
    for name, results in {
        "Type right": types,
        "Type right, of those said with no hedge": plain,
        "Bar charts with values": bars,
        "Values within 5% of the largest": values,
    }.items():
        print(f"{name}: {sum(results)} of {len(results)}")


if __name__ == "__main__":
    main()
