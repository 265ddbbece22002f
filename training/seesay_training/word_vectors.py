"""Distils the word vectors that the search for passages ships with.

python -m seesay_training.word_vectors
"""

import re

import numpy as np
import torch
from torch.nn.functional import normalize
from transformers import AutoModel, AutoTokenizer

from seesay_engine.models.passages.word_vectors import FILE, UNKNOWN
from seesay_engine.models.weights import packed, save_weights

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
WIDTH = 128


@torch.no_grad()
def main() -> None:
    tokeniser = AutoTokenizer.from_pretrained(TEACHER, revision=REVISION)
    teacher = AutoModel.from_pretrained(TEACHER, revision=REVISION)
    vocabulary = tokeniser.get_vocab()
    pieces = sorted(piece for piece in vocabulary if re.fullmatch(r"(##)?[a-z]+", piece))
    first, last = tokeniser.cls_token_id, tokeniser.sep_token_id
    ids = torch.tensor([[first, vocabulary[piece], last] for piece in pieces])
    # Together, what the teacher starts from and what it ends with find more than either alone.
    starts = teacher.get_input_embeddings()(ids[:, 1])
    ends = torch.cat([teacher(batch).last_hidden_state.mean(1) for batch in ids.split(512)])
    both = torch.cat([normalize(starts), normalize(ends)], 1).numpy()  # (pieces, 768)
    both -= both.mean(0)
    vectors = both @ np.linalg.eigh(both.T @ both)[1][:, -WIDTH:]
    facts = {"teacher": f"{TEACHER}@{REVISION}", "pieces": " ".join([UNKNOWN, *pieces])}
    save_weights(FILE, facts, **packed(np.pad(vectors, ((1, 0), (0, 0)))))


if __name__ == "__main__":
    main()
