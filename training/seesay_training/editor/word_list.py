"""Writes what the editor knows about words."""

from collections import Counter
from dataclasses import astuple
from pathlib import Path

from seesay_engine.models.weights import packed, save_weights
from seesay_engine.recognisers.caption.grammar import FUNCTION_WORDS
from seesay_training.dataset import Dataset
from seesay_training.editor.swaps import build_entries
from seesay_training.lexicon import read_concepts, wordnet_words


def write_word_list(dataset: Dataset, path: Path) -> None:
    entries = build_entries(dataset)
    uses = Counter(
        word for row in dataset.all_training_rows for words in row.sentences for word in words
    )
    concepts = [concept.name for concept in read_concepts()]
    # A word seen once or twice may be a typing mistake.
    english = {word for word in uses if uses[word] >= 5 and word.isalpha() and len(word) > 2}
    english |= (
        wordnet_words(dataset.wordnet)
        | FUNCTION_WORDS
        | {word for name in concepts for word in name.split()}
    )
    english |= set("i am do go he if me my no oh ok so tv us we".split())
    nouns = sorted(
        {entry.singular for entry in entries.values() if entry.role in ("noun", "plural")}
    )
    save_weights(
        path,
        {
            "entries": {word: astuple(entry) for word, entry in entries.items()},
            "english": " ".join(sorted(english)),
            "senses": nouns,
        },
        **packed(dataset.noun_vectors(nouns)),
    )
