"""The two ways in which Argos packs cut a sentence into tokens."""

import io
from typing import Protocol

from seesay_engine.models.translation.packs import Pack


class Pieces(Protocol):
    def encode(self, sentence: str) -> list[str]: ...

    def decode(self, tokens: list[str]) -> str: ...


def pieces_of(pack: Pack) -> Pieces:
    if (pack.folder / "bpe.model").exists() and not (pack.folder / "sentencepiece.model").exists():
        return _BytePairs(pack)
    return _SentencePieces(pack)


class _SentencePieces:
    def __init__(self, pack: Pack) -> None:
        import sentencepiece

        # From bytes, because sentencepiece cannot open a non-ASCII path on Windows.
        model = (pack.folder / "sentencepiece.model").read_bytes()
        self._model = sentencepiece.SentencePieceProcessor(model_proto=model)

    def encode(self, sentence: str) -> list[str]:
        return list(self._model.encode(sentence, out_type=str))

    def decode(self, tokens: list[str]) -> str:
        # A target token that the source's model lacks comes back with its space mark.
        return str(self._model.decode_pieces(tokens)).replace("▁", " ")


class _BytePairs:
    def __init__(self, pack: Pack) -> None:
        import sacremoses
        from subword_nmt.apply_bpe import BPE

        self._normaliser = sacremoses.MosesPunctNormalizer(pack.source)
        self._splitter = sacremoses.MosesTokenizer(pack.source)
        self._joiner = sacremoses.MosesDetokenizer(pack.target)
        try:
            self._pairs = BPE(io.StringIO((pack.folder / "bpe.model").read_text("utf-8")))
        except SystemExit as error:  # its way of refusing a malformed file
            raise ValueError("malformed bpe.model") from error

    def encode(self, sentence: str) -> list[str]:
        words = self._splitter.tokenize(self._normaliser.normalize(sentence))
        return list(self._pairs.segment_tokens(words))

    def decode(self, tokens: list[str]) -> str:
        return str(self._joiner.detokenize(" ".join(tokens).replace("@@ ", "").split()))
