"""Cuts text into the sentences that a translation model expects."""

import re
import textwrap

import sentencex

# Models drop the end of anything much longer than the sentences that they were trained on.
_LONGEST = 300
_WORD = re.compile(r"(?<![\w@/\\.-])[^\W\d_]+(?:['’-][^\W\d_]+)*(?![\w@/\\]|[.-]\w|://)")


def split_sentences(text: str, language: str) -> list[str]:
    return [
        part
        for sentence in sentencex.segment(language, " ".join(text.split()))
        for part in textwrap.wrap(sentence.strip(), _LONGEST, break_on_hyphens=False)
    ]


def without_shouting(sentence: str) -> str:
    """Lower words in capitals, which models copy or garble. Codes and short acronyms stay."""
    words = _WORD.findall(sentence)
    shouted = [word for word in words if word.isupper()]
    mostly = 2 * len("".join(shouted)) > len("".join(words))

    def lower(word: re.Match[str]) -> str:
        if not word[0].isupper() or word[0] == "I" or not (mostly or len(word[0]) > 4):
            return word[0]
        return word[0].lower() if word.start() else word[0].capitalize()

    return _WORD.sub(lower, sentence)
