"""Finds quantities of a medicine in text, each taken whole, as in "250 mg/5 ml"."""

import re

_NUMBER = r"(?:\d+(?:[.,]\d+| \d{3}(?!\d))*|\.\d+)"
_UNIT = r"(?:mg|mcg|[µμu]g|mi(?:cro|lli)gram(?:me)?s?|mmol|i\.?[ue]|u\.?i|мг|мкг)"
_PER = rf"(?: ?(?:/|per |in ) ?(?:{_NUMBER} ?)?(?:ml|mg|mcg|g|h|hours?|dose|actuation|мл))"
_STRENGTH = re.compile(
    rf"(?i)(?<![\d.,])(?:{_NUMBER} ?[/+] ?)*{_NUMBER} ?(?:{_UNIT}{_PER}*|(?:g|units?){_PER}+)(?!\w)"
)


def strengths_in(text: str) -> list[str]:
    """As printed. Only the words around one tell a strength from a dose or a maximum."""
    return _STRENGTH.findall(text)
