"""Computes the vectors for types of chart: python -m seesay_training.chart_types"""

from seesay_engine.models.encoder.encode import encode_texts
from seesay_engine.models.encoder.picture_tower import unit
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import save_weights
from seesay_engine.recognisers.chart.chart_type import VECTORS

NAMES = {
    "bar chart": ["bar chart", "horizontal bar chart", "stacked bar chart", "grouped column chart"],
    "line chart": ["line chart", "line graph", "line plot with several curves", "time series plot"],
    "pie chart": ["pie chart", "donut chart"],
    "scatter plot": ["scatter plot", "dot plot", "scatter plot with a regression line"],
    "box plot": ["box plot", "box and whisker plot", "boxplot"],
    "heat map": ["heatmap", "heat map matrix"],
    "map": ["choropleth map", "map of countries"],
    "diagram": ["flow chart", "schematic diagram", "network diagram"],
}
FORMS = (
    "{}",
    "a {}",
    "a {} from a scientific paper",
    "this is a {}",
    "figure: {} showing the results",
)


def main() -> None:
    models = Models()
    vectors = {
        kind: unit(encode_texts(models, [f.format(name) for name in names for f in FORMS]).mean(0))
        for kind, names in NAMES.items()
    }
    save_weights(VECTORS, {"names": NAMES, "forms": FORMS}, **vectors)


if __name__ == "__main__":
    main()
