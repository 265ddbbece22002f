"""The pinned speech recognisers: Whisper tiny for English, and Whisper base for the rest."""

from collections.abc import Callable
from pathlib import Path

from seesay_engine.catalogue import _
from seesay_engine.models.listening.file_names import SETTINGS, TOKENISER, WEIGHTS
from seesay_engine.models.store.package import Package, hub_file

File = tuple[str, str, int]  # a name, a SHA-256 and a size
_WORDS = TOKENISER, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566", 2_480_466


def _title() -> str:
    # Translators: the name of the model that understands voice commands.
    return _("the speech recogniser")


def _larger_title() -> str:
    # Translators: the name of the model that understands voice commands in other languages.
    return _("the larger speech recogniser")


def _convert(source: Path, target: Path) -> None:
    from seesay_engine.models.listening.conversion import convert_whisper

    convert_whisper(source, target)


def _whisper(name: str, title: Callable[[], str], source: str, *files: File) -> Package:
    repository, revision = source.split("@")
    downloads = tuple(hub_file(repository, revision, *file) for file in files)
    return Package(name, title, source, downloads, _convert)


RECOGNISER = _whisper(
    "voice-commands",
    _title,
    "openai/whisper-tiny@169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    (SETTINGS, "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512", 3_747),
    _WORDS,
    (WEIGHTS, "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395", 151_061_672),
)
LARGER_RECOGNISER = _whisper(
    "voice-languages",
    _larger_title,
    "openai/whisper-base@e37978b90ca9030d5170a5c07aadb050351a65bb",
    (SETTINGS, "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4", 3_807),
    _WORDS,
    (WEIGHTS, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b", 290_403_936),
)

PACKAGES = (RECOGNISER, LARGER_RECOGNISER)
