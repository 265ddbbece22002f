"""Makes patterns of the words that documents use, which are matched against `Run.plain`."""

import re


def terms(*alternatives: str) -> re.Pattern[str]:
    """Whole words or phrases, parted by bars. OCR may drop a space, or see a mark in one."""
    pattern = "|".join(alternatives).replace(" ", r"[\s.'’-]{0,2}")
    return re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])")
