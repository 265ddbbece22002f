"""Lines whose figures are easy to misread, each with what should be read."""

from PIL import Image

from rig.pages.articles import DARK, FONTS, LIGHT, Sample, screenshots

LINES = {
    "Price today: $4<sup>99</sup> each": "Price today: $4.99 each",
    "Now £12<sup style=font-size:.55em>50</sup>": "Now £12.50",
    "<b style=font-size:2em>$37</b><b>95</b> a month": "$37.95 a month",
    "Count: 10<sup>6</sup> per litre": "Count: 10⁶ per litre",
    "About 3 x 10<sup>-4</sup> grams": "About 3 x 10⁻⁴ grams",
    "Daily dose: 250<sup>1</sup> mg": "Daily dose: 250¹ mg",
    "Give 40 mg<sup>2</sup> at night": "Give 40 mg² at night",
    "Take 1<sup>1</sup>/<sub>2</sub> tablets": "Take 1½ tablets",
    "Add 2¾ cups": "Add 2¾ cups",
    "Was <s>$89.00</s> now $59.00": "Was (struck out: $89.00) now $59.00",
    "Take <del>40 mg</del> 20 mg daily": "Take (struck out: 40 mg) 20 mg daily",
    "<s>Closed on Monday</s>": "(struck out: Closed on Monday)",
    "Change: -3 and -0.5": "Change: -3 and -0.5",
    "-7": "-7",
    "-3": "-3",
    ".5": ".5",
    "<u>Total 44.40</u> or 4444": "Total 44.40 or 4444",
    "It is 25°C, 15% of (12) or 6'2": "It is 25°C, 15% of (12) or 6'2",
    "On the 21<sup>st</sup> at 9:30": "On the 21st at 9:30",
}


def figure_lines(split: str, sizes: tuple[int, ...]) -> list[Sample]:
    """Each line at each size, as Chromium shows it, with the fonts and shades taking turns."""
    samples = []
    for turn, size in enumerate(sizes):
        fonts = [FONTS[split][(turn + n) % len(FONTS[split])] for n in range(len(LINES))]
        bodies = [
            f"<body style='margin:{size}px;{(LIGHT, DARK)[(turn + n // 2) % 2]};"
            f"font:{size}px {font}'>{line}"
            for n, (line, font) in enumerate(zip(LINES, fonts, strict=True))
        ]
        names = [f"{size} px {font}" for font in fonts]
        images: list[Image.Image] = screenshots(bodies, (max(500, 22 * size), 5 * size))
        samples += map(Sample, names, images, LINES.values())
    return samples
