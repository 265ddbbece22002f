"""PDF pages, charts, icons and clip art."""

import io
from collections.abc import Iterator
from contextlib import suppress

import numpy as np
from matplotlib import style
from matplotlib.figure import Figure
from PIL import Image

from seesay_engine.errors import SeesayError
from seesay_engine.facts.picture import Kind
from seesay_engine.pictures.files import load_picture
from seesay_engine.pictures.pdf import open_pdf, render_page
from seesay_training.kinds.samples import Material, Sample


def page_samples(material: Material) -> Iterator[Sample]:
    folder = "/usr/share/R/doc/manual" if material.testing else "/usr/share/debian-reference"
    for _ in range(material.count(45)):
        with open_pdf(material.files(folder, "*.pdf", 1)[0].read_bytes()) as document:
            page = render_page(document, material.chance.randrange(len(document)))
        yield Sample(page.preview, "document", "pdf")


def chart_samples(material: Material) -> Iterator[Sample]:
    plots = (
        ("barh", "stackplot", "boxplot", "step", "contourf")
        if material.testing
        else ("plot", "bar", "pie", "scatter", "hist", "imshow")
    )
    looks = (
        ("bmh", "Solarize_Light2", "grayscale")
        if material.testing
        else ("default", "ggplot", "dark_background", "fivethirtyeight")
    )
    numbers = np.random.default_rng(material.chance.getrandbits(32))
    for _ in range(material.count(60)):
        plot, size = material.chance.choice(plots), material.chance.randint(4, 12)
        grid = numbers.random((size, size))
        data = {"pie": [grid[0]], "hist": [grid.ravel()], "scatter": [grid, grid.T]}
        data |= {name: [grid] for name in ("imshow", "boxplot", "contourf")}
        with style.context(material.chance.choice(looks)):
            figure = Figure(figsize=(numbers.uniform(5, 9), numbers.uniform(4, 6)), dpi=70)
            axes = figure.add_subplot(title=material.words(4))
            getattr(axes, plot)(*data.get(plot, [range(size), grid[0]]))
            file = io.BytesIO()
            figure.savefig(file)
        yield Sample(Image.open(file).convert("RGB"), "chart", "matplotlib")


def art_samples(material: Material) -> Iterator[Sample]:
    clip_art = (
        ("people", "transportation", "plants", "buildings")
        if material.testing
        else ("animals", "food", "recreation", "tools")
    )
    themes = ("Papirus/64x64/apps",) if material.testing else ("Tango/scalable", "Adwaita/scalable")
    folders: list[tuple[Kind, str, int]] = [
        ("drawing", f"openclipart/svg/{name}", 24) for name in clip_art
    ]
    folders += [("logo", f"icons/{name}", 80 // len(themes)) for name in themes]
    for kind, folder, count in folders:
        for path in material.files(f"/usr/share/{folder}", "*.svg", material.count(count)):
            # Some old clip art is not valid SVG, and some takes minutes to draw.
            with suppress(SeesayError):
                if path.stat().st_size < 300_000:
                    yield Sample(load_picture(path).preview, kind, folder.split("/")[0])
