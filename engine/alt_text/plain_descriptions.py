"""Tells a plain English description, which pixels can confirm, from text that they cannot.

Nobody can see in a photograph that it shows "Our head of sales" or leads to "Opening hours".
"""

import re


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_OPENERS = _set(
    "a an one two three four five six seven eight nine ten several some many there this "
    "someone somebody people"
)
_PLACING = _set(
    "on in at with near by under over beside behind inside outside next down through across "
    "along around against into onto atop above below between off out up is are has"
)
_ENGLISH = (_OPENERS | _PLACING | _set("the of and to for its his her their")) - _set("a an in")
# The author's voice, or the business of a website.
_UNSEEABLE = _set(
    "our ours my your we us you me i click here homepage website page newsletter logo icon "
    "ceo founder director manager professor dr mr mrs ms author annual new free sale save percent "
    "copyright courtesy credit edition available today"
)
_COMMANDS = _set(
    "go read view back add visit buy shop download learn see return link get join sign log "
    "subscribe follow contact find explore discover browse meet watch order book donate apply "
    "share enlarge zoom show search welcome how why what where when more next previous"
)
# Capitals that English gives to things that anyone can see.
_NOT_NAMES = _set(
    "a an the tv frisbee frisbees wii nintendo asian african indian american british english "
    "french chinese japanese mexican italian european caucasian christmas stop teddy bear suv "
    "man woman giraffe giraffes zebra zebras pizza bus street air force"
)
_FEWEST_WORDS = 5


def is_plain_description(text: str) -> bool:
    written = re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", text))
    words = [word.lower() for word in written]
    if len(words) < 2 or not all(word.isascii() for word in words):
        return False
    if (
        _UNSEEABLE.intersection(words)
        or words[0] in _COMMANDS
        or re.search(r"\d{4}|[|©®™$€£]", text)
    ):
        return False
    opens = words[0] in _OPENERS or text[0].isdigit()
    lower = sum(word.islower() for word in written)
    if 2 * lower < len(words) - 1:
        # All in capitals or in title case, so that names do not stand out.
        return opens and len(words) > _FEWEST_WORDS + 1 and _is_scene(words)
    if any(not word.islower() and word.lower() not in _NOT_NAMES for word in written[1:]):
        return False
    if opens:
        return len(words) >= _FEWEST_WORDS or words[0] in ("a", "an") or _is_scene(words)
    return len(words) >= _FEWEST_WORDS and _is_scene(words)


def _is_scene(words: list[str]) -> bool:
    """Whether something is somewhere, or doing something."""
    return any(word in _PLACING or word.endswith("ing") for word in words[1:])
