"""The pinned speech recogniser, Whisper tiny."""

from pathlib import Path

from seesay_engine.catalogue import _
from seesay_engine.models.listening.file_names import SETTINGS, TOKENISER, WEIGHTS
from seesay_engine.models.store.package import Package, hub_file

_REPOSITORY = "openai/whisper-tiny"
_REVISION = "169d4a4341b33bc18d8881c4b69c2e104e1cc0af"


def _title() -> str:
    # Translators: the name of the model that understands voice commands.
    return _("the speech recogniser")


def _convert(source: Path, target: Path) -> None:
    from seesay_engine.models.listening.conversion import convert_whisper

    convert_whisper(source, target)


RECOGNISER = Package(
    "voice-commands",
    _title,
    f"{_REPOSITORY}@{_REVISION}",
    tuple(
        hub_file(_REPOSITORY, _REVISION, *file)
        for file in (
            (SETTINGS, "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512", 3_747),
            (
                TOKENISER,
                "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
                2_480_466,
            ),
            (
                WEIGHTS,
                "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
                151_061_672,
            ),
        )
    ),
    _convert,
)

PACKAGES: tuple[Package, ...] = (RECOGNISER,)
