"""Tells Chinese and Japanese from the icons, rules and marks that the recogniser takes for them."""

import re
import unicodedata
from dataclasses import replace
from itertools import groupby

from seesay_engine.models.ocr.line_reader import Letter, Reading

_WIDE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]")
# Characters that are plain shapes: bars, boxes, crosses, arrows and the like.
_SHAPES = set("一二三十口囗回日曰目田中王工丁卜丨川山凸凹个人入八又大小米井区图国画品园门冂匚")
_SHAPES |= set("丶丿厂广了亡心白自石古合公业出上下く〈〉《》「」【】、。・ーニロコエハノヘへトイ")
_DASHES = "一ー"
_MONEY = "円元"
_SURE = 0.9
_CERTAIN = 0.98


def wide_letters(reading: Reading) -> list[Letter]:
    return [letter for letter in reading.letters if _WIDE.match(letter.text)]


def is_wide_writing(reading: Reading) -> bool:
    """Whether the line shows by itself that it is in Chinese or Japanese."""
    sure = {letter.text for letter in wide_letters(reading) if letter.chance > _SURE}
    if len(sure - _SHAPES) >= 3:
        return True
    # A short word, such as the one on an exit, has its characters side by side and beyond doubt.
    return any(
        one.text != other.text
        and all(_WIDE.match(x.text) and x.chance > _CERTAIN for x in (one, other))
        and ({one.text, other.text} - _SHAPES or one.text + other.text in ("出口", "入口", "中国"))
        and (other.place - one.place) * reading.length < 1.1
        for one, other in zip(reading.letters, reading.letters[1:], strict=False)
    )


def without_wide(reading: Reading) -> Reading:
    words: list[tuple[Letter, ...]] = []
    for word in reading.words:
        dashed = [x._replace(text="-") if x.text in _DASHES and word[1:] else x for x in word]
        price = word[1:] and word[-2].text.isdecimal() and word[-1].text in _MONEY
        if price and word[-1].chance > _CERTAIN:
            words.append(word)
            continue
        runs = groupby(dashed, lambda letter: bool(_WIDE.match(letter.text)))
        words += [tuple(run) for wide, run in runs if not wide]
    dropped = 0.7 * (len(reading.letters) - sum(map(len, words)))  # line heights
    return replace(reading, words=tuple(words), unread=reading.unread + dropped * (dropped > 2.5))


def is_icon(reading: Reading) -> bool:
    """Icons pass for a symbol or a doubtful letter. Figures are kept."""
    text = "".join(letter.text for letter in reading.letters)
    if len(text) > 2 or any(map(str.isdecimal, text)):
        return False
    if len(text) == 1 and text > "\u0370" and unicodedata.category(text) != "Sc":
        return not _WIDE.match(text)
    return reading.confidence < _SURE
