"""The second back end: the argostranslate package itself, from the extra `argos`."""

import os
from collections.abc import Callable
from types import SimpleNamespace

from seesay_engine.errors import SeesayError
from seesay_engine.models.model_files import open_model
from seesay_engine.models.translation import wording as words
from seesay_engine.models.translation.packs import Pack


def open_pack(pack: Pack) -> Callable[[str], str]:
    """A function that translates one sentence."""
    # Set to use spaCy, Argos would download a model as it is imported.
    os.environ["ARGOS_CHUNK_TYPE"] = "MINISBD"
    try:
        from argostranslate import package, translate
    except ImportError as error:
        raise SeesayError(words.no_argos()) from error

    theirs = package.Package(pack.folder)
    model = open_model(translate.Translator, pack.folder / "model", threads=1)
    # Argos's splitters go online, and ours has already cut the text.
    splitter = SimpleNamespace(split_sentences=lambda sentence: [pack.source_prefix + sentence])
    return lambda sentence: str(
        translate.apply_packaged_translation(theirs, sentence, model, splitter, 1)[0].value
    )
