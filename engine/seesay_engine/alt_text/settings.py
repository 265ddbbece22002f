"""A project's own settings for checks of alt text, from seesay.toml or pyproject.toml."""

import difflib
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from seesay_engine.alt_text.findings import Rule
from seesay_engine.alt_text.markup.components import Component
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.alt_text.wording import settings as faults
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable

_VERSION = 1
_KEYS = ("version", "exclude", "static", "rules", "components", "fail-on-warnings")


@dataclass(frozen=True)
class Settings:
    folder: Path = Path()  # that its paths start from
    exclude: tuple[str, ...] = ()  # as in .gitignore
    static: tuple[Path, ...] = ()
    off: frozenset[str] = frozenset()  # rules
    components: tuple[Component, ...] = ()
    fail_on_warnings: bool = False

    @cached_property
    def _patterns(self) -> Any:
        from pathspec import GitIgnoreSpec

        return GitIgnoreSpec.from_lines(pattern.replace("\\", "/") for pattern in self.exclude)

    def excludes(self, path: Path, *, folder: bool = False) -> bool:
        if not self.exclude:
            return False
        whole = path.parent.resolve() / path.name
        name = whole.relative_to(self.folder) if whole.is_relative_to(self.folder) else whole
        return bool(self._patterns.match_file(name.as_posix() + "/" * folder))

    def excluding(self, patterns: Sequence[str]) -> "Settings":
        return replace(self, exclude=(*self.exclude, *patterns))


def settings_near(start: Path) -> Settings:
    """The nearest settings in a folder or above it, up to the top of its repository."""
    for folder in (start, *start.parents):
        for file in (folder / "seesay.toml", folder / "pyproject.toml"):
            if file.is_file() and (file.stem == "seesay" or b"tool.seesay" in _bytes(file)):
                return load_settings(file)
        if (folder / ".git").exists():
            break
    return Settings(start)


def _bytes(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise SeesayError(f"{file}: {unreadable(error)}") from error


def load_settings(file: Path) -> Settings:
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(_bytes(file), user_encodings=["utf-8"]).unicode_markup or ""
    try:
        table = tomllib.loads(text)
        if file.name == "pyproject.toml":
            table = table.get("tool", {}).get("seesay", {})
        _only(table, ["alt"])
        return _settings(_typed(table, "alt", {}), file)
    except tomllib.TOMLDecodeError as error:
        raise SeesayError(f"{file}: {faults.not_toml(str(error))}") from error
    except RecursionError as error:
        raise SeesayError(f"{file}: {faults.too_deep()}") from error
    except _MistakeError as error:
        raise SeesayError(f"{file}: {error}") from error


class _MistakeError(Exception):
    pass


def _settings(given: dict[str, Any], file: Path) -> Settings:
    table = {key.replace("_", "-"): value for key, value in given.items()}
    if _typed(table, "version", _VERSION) > _VERSION:
        raise SeesayError(words.newer_format(str(file)))
    _only(table, _KEYS)
    folder = file.resolve().parent
    rules, components = _typed(table, "rules", {}), _typed(table, "components", {})
    _only(rules, get_args(Rule))
    return Settings(
        folder,
        _texts(table, "exclude"),
        tuple((folder / name).resolve() for name in _texts(table, "static")),
        frozenset(rule for rule in rules if not _typed(rules, rule, True)),
        tuple(_component(name, _typed(components, name, {})) for name in components),
        _typed(table, "fail-on-warnings", False),
    )


def _component(name: str, table: dict[str, Any]) -> Component:
    _only(table, ("src", "alt"))
    table = {key: str(value) if type(value) is int else value for key, value in table.items()}
    return Component(name, _typed(table, "src", "src"), _typed(table, "alt", "alt"))


def _only(table: dict[str, Any], known: Collection[str]) -> None:
    for key in table:
        if key not in known:
            choices = difflib.get_close_matches(key, known, 1) or known
            raise _MistakeError(faults.unknown(key, ", ".join(choices)))


def _typed(table: dict[str, Any], key: str, default: Any) -> Any:
    if type(value := table.get(key, default)) is not type(default):
        examples = {bool: "false", int: "1", str: '"name"', dict: "{}", list: '["name"]'}
        raise _MistakeError(faults.wrong_kind(key, examples[type(default)]))
    return value


def _texts(table: dict[str, Any], key: str) -> tuple[str, ...]:
    value = table.get(key)
    return (value,) if isinstance(value, str) else tuple(map(str, _typed(table, key, [])))
