"""The languages that a user can pick from, known without asking the network."""

from dataclasses import dataclass

from seesay_engine.models.store.store import Store
from seesay_engine.models.translation.languages import OFFERED, find_language, own_name
from seesay_engine.models.translation.packs import installed_packs, pack_name


@dataclass(frozen=True)
class Choice:
    code: str
    name: str  # in the language itself
    installed: bool  # whether descriptions can be translated into it


def language_choices(store: Store) -> list[Choice]:
    """In the order of their own names."""
    ready = {target for source, target in installed_packs(store) if source == "en"} | {"en"}
    choices = (Choice(code, own_name(code), code in ready) for code in {*OFFERED, *ready})
    return sorted(choices, key=lambda choice: choice.name.casefold())


def packs_of(store: Store, language: str) -> list[str]:
    """The names in the store of a language's packs, to and from English."""
    code = find_language(language) or ""
    return sorted({pack_name("en", code), pack_name(code, "en")} & set(store.names()))
