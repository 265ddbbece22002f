"""Picks the command, and turns its failures into a message and an exit status."""

import argparse
import gc
import importlib
import io
import pkgutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from seesay_app.cli import commands
from seesay_app.cli.console import finish_output, tell
from seesay_app.memory import share_one_heap
from seesay_engine.errors import SeesayError
from seesay_engine.version import VERSION

_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    """Takes options between the other arguments too, which argparse does only for a lone parser."""

    _mixing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self._subparsers or self._mixing or "--" in args:
            return super().parse_known_args(args, namespace)
        self._mixing = True
        return self.parse_known_intermixed_args(args, namespace)


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = _Parser(
        "seesay",
        description="Says what a picture shows, offline. With no command, opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"seesay {VERSION}")
    choices = parser.add_subparsers(metavar="COMMAND", required=True)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    # Importing only the chosen command keeps the start quick.
    for name in [chosen] if chosen in names else names:
        command = importlib.import_module(f"{commands.__name__}.{name}")
        own = choices.add_parser(
            name, help=command.SUMMARY, description=command.SUMMARY, allow_abbrev=False
        )
        command.add_arguments(own)
        own.set_defaults(run=command.run, wrong_call=own.error)
    return parser


@contextmanager
def _importing() -> Iterator[None]:
    """Modules live as long as the process, so the collector need not walk them, now or at exit."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments) or ["app"]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    share_one_heap()
    try:
        try:
            with _importing():
                options = _parser(arguments[0]).parse_args(arguments)
            return int(options.run(options))
        finally:
            finish_output()
    except SeesayError as error:
        tell(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
