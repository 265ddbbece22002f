"""Finds quantities of a medicine in text, each taken whole, as in "250 mg/5 ml"."""

import re

_NUMBER = r"(?:\d+(?:[.,]\d+| \d{3}(?!\d))*|\.\d+)"
_UNIT = r"(?:mg|mcg|[µμu]g|mi(?:cro|lli)gram(?:me)?s?|mmol|i\.?[ue]|u\.?i|мг|мкг)"
_PER = rf"(?: ?(?:/|per |in ) ?(?:{_NUMBER} ?)?(?:ml|mg|mcg|g|h|hours?|dose|actuation|мл))"
_STRENGTH = re.compile(
    rf"(?i)(?<![\d.,])(?:{_NUMBER} ?[/+] ?)*{_NUMBER} ?(?:{_UNIT}{_PER}*|(?:g|units?){_PER}+)(?!\w)"
)

# In unaccented lower case: the words beside which a quantity is a dose or a limit, and no strength.
BEARS_ON_DOSE = re.compile(
    r"\b(?:no|not|never|max\w*|exceed\w*|more than|up to|limit|only|stop|avoid|unless|if|replac\w+"
    r"|instead|with|take|doses?|dosage|daily|days?|week\w*|hours|hrs|nicht|kein\w*|hochst\w+|\w*dosis"
    r"|tag\w*|stunden|pas|jour|heures|dia|horas|non|massim\w|giorno|niet|dag)\b"
)


def strengths_in(text: str) -> list[str]:
    """As printed. Only the words around one tell a strength from a dose or a maximum."""
    return _STRENGTH.findall(text)
