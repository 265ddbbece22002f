"""Scores captions with pycocoevalcap, and counts the objects that they get wrong."""

import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.meteor.meteor import Meteor
from pycocoevalcap.rouge.rouge import Rouge
from pycocoevalcap.spice import spice
from pycocoevalcap.tokenizer.ptbtokenizer import PTBTokenizer

from seesay_engine.errors import SeesayError
from seesay_engine.recognisers.caption.vocabulary import words_of
from seesay_training.lexicon import objects_named

_RESAMPLES = 2000
_PEOPLE = 5
# The generous count lets any object of a group stand for another.
_ALIKE = [
    objects_named(group.split())
    for group in (
        "car truck bus, bicycle motorcycle, tv laptop, chair couch bench, cup wineglass bowl, "
        "backpack handbag suitcase, cake donut, sandwich hotdog, oven microwave, ski snowboard"
    ).split(", ")
]


@cache
def _meteor() -> Any:
    return Meteor()  # a Java process that takes many seconds to start


def caption_scores(
    captions: Sequence[str], references: Sequence[Sequence[str]], *, quick: bool = False
) -> tuple[dict[str, Any], list[float]]:
    """The scores, and the CIDEr of each caption. `quick` leaves out METEOR and SPICE."""
    if not shutil.which("java"):
        raise SeesayError("pycocoevalcap splits words with Java. Install a Java runtime.")
    ours, theirs = (
        PTBTokenizer().tokenize(
            {
                # The tokenizer takes one caption to a line.
                index: [{"caption": " ".join(text.split())} for text in texts]
                for index, texts in enumerate(lists)
            }
        )
        for lists in ([[caption or "photo"] for caption in captions], references)
    )
    bleu = Bleu(4).compute_score(theirs, ours, verbose=0)[0]
    cider, each = Cider().compute_score(theirs, ours)
    scores = {"CIDEr": cider, "BLEU-1": bleu[0], "BLEU-4": bleu[3]}
    scores["ROUGE-L"] = Rouge().compute_score(theirs, ours)[0]
    if not quick:
        scores["METEOR"] = _meteor().compute_score(theirs, ours)[0]
        # Without its parser, SPICE would download it unasked.
        if any(Path(spice.__file__).parent.glob("lib/stanford-corenlp-*.jar")):
            scores["SPICE"] = spice.Spice().compute_score(theirs, ours)[0]
    rounded = {name: round(float(score), 3) for name, score in scores.items()}
    return rounded | {"CIDEr interval": interval(each)}, each.tolist()


def interval(values: ArrayLike) -> list[float]:
    """The 95% bootstrap interval of a mean over pictures."""
    known = np.asarray(values)
    means = np.random.default_rng(0).choice(known, (_RESAMPLES, len(known))).mean(1)
    return [round(float(end), 3) for end in np.quantile(means, (0.025, 0.975))]


def names_wrong_object(caption: str, others: Sequence[str], *, generous: bool = False) -> bool:
    """Whether it names one of COCO's 80 objects that none of the other captions names."""
    agreed = {thing for other in others for thing in objects_named(words_of(other))}
    if generous:
        agreed = agreed.union(*(group for group in _ALIKE if group & agreed))
    return not objects_named(words_of(caption)) <= agreed


def wrong_object_rates(
    captions: Sequence[str], references: Sequence[Sequence[str]], *, generous: bool = False
) -> tuple[float, float]:
    """Ours and people's, each against the same four others, with each person left out in turn."""
    trials = [
        [names_wrong_object(text, others, generous=generous) for text in (caption, texts[out])]
        for caption, texts in zip(captions, references, strict=True)
        for out in range(min(_PEOPLE, len(texts)))
        for others in [[*texts[:out], *texts[out + 1 : _PEOPLE]]]
    ]
    ours, people = np.mean(trials or [[False, False]], 0).tolist()
    return ours, people
