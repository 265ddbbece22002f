"""Runs a pack on CTranslate2, with the settings that Argos uses."""

from collections.abc import Callable

import ctranslate2

from seesay_engine.models.model_files import open_model
from seesay_engine.models.translation.packs import Pack
from seesay_engine.models.translation.pieces import pieces_of

LOAD_ERRORS = (OSError, RuntimeError, ValueError, IndexError, MemoryError)


def open_pack(pack: Pack) -> Callable[[str], str]:
    """A function that translates one sentence. Raises one of LOAD_ERRORS for a bad pack."""
    pieces = pieces_of(pack)
    # A sentence's steps are so small that a second thread doubles their time.
    model = open_model(ctranslate2.Translator, pack.folder / "model", threads=1)

    def translate(sentence: str) -> str:
        tokens = pieces.encode(pack.source_prefix + sentence)
        (result,) = model.translate_batch(
            [tokens],
            target_prefix=[[pack.target_prefix]] if pack.target_prefix else None,
            beam_size=4,
            length_penalty=0.2,
            replace_unknowns=True,
            # Room for any true translation, while a model that loops is soon stopped.
            max_decoding_length=4 * len(tokens) + 16,
        )
        return pieces.decode(result.hypotheses[0][bool(pack.target_prefix) :])

    return translate
