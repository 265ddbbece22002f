"""Scores captions with pycocoevalcap, and counts the objects that they get wrong."""

import shutil
from collections.abc import Sequence

from pycocoevalcap.bleu.bleu import Bleu
from pycocoevalcap.cider.cider import Cider
from pycocoevalcap.rouge.rouge import Rouge
from pycocoevalcap.tokenizer.ptbtokenizer import PTBTokenizer

from engine.captioning.vocabulary import words_of
from engine.errors import SeesayError
from training.lexicon import objects_named


def caption_scores(
    captions: Sequence[str], references: Sequence[Sequence[str]]
) -> dict[str, float]:
    if not shutil.which("java"):
        raise SeesayError("pycocoevalcap splits words with Java. Install a Java runtime.")
    ours, theirs = (
        PTBTokenizer().tokenize(
            {index: [{"caption": text} for text in texts] for index, texts in enumerate(lists)}
        )
        for lists in ([[caption or "photo"] for caption in captions], references)
    )
    bleu = Bleu(4).compute_score(theirs, ours, verbose=0)[0]
    scores = {"CIDEr": Cider().compute_score(theirs, ours)[0], "BLEU-1": bleu[0], "BLEU-4": bleu[3]}
    scores["ROUGE-L"] = Rouge().compute_score(theirs, ours)[0]
    return {name: round(float(score), 3) for name, score in scores.items()}


def names_wrong_object(caption: str, others: Sequence[str]) -> bool:
    """Whether it names one of COCO's 80 objects that none of the other captions names."""
    agreed = {thing for other in others for thing in objects_named(words_of(other))}
    return not objects_named(words_of(caption)) <= agreed


def wrong_object_rates(
    captions: Sequence[str], references: Sequence[Sequence[str]]
) -> tuple[float, float]:
    """Ours and people's, each against the same four others, with each person left out in turn."""
    trials = [
        (names_wrong_object(caption, others), names_wrong_object(texts[out], others))
        for caption, texts in zip(captions, references, strict=True)
        for out in range(5)
        for others in [[*texts[:out], *texts[out + 1 : 5]]]
    ]
    ours, people = (sum(column) / len(trials) for column in zip(*trials, strict=True))
    return ours, people
