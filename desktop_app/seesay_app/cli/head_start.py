"""Loads the encoder on another core, while Python is still importing the recognisers."""

from contextlib import suppress
from threading import Thread

from seesay_engine.errors import SeesayError
from seesay_engine.models.encoder.encode import picture_tower
from seesay_engine.models.loaded import Models


def loading_models() -> Models:
    models = Models()

    def load() -> None:
        with suppress(SeesayError):  # it is raised again where the encoder is needed
            picture_tower(models)

    Thread(target=load).start()
    return models
