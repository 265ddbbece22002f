"""seesay app: open the window, or hand an action to the Seesay that is running."""

import argparse

from seesay_app.actions import ACTIONS
from seesay_app.cli.alarm import raise_alarm

SUMMARY = "open the window, or have the running Seesay do an action"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        default="show",
        choices=ACTIONS,
        metavar="ACTION",
        help=", ".join(ACTIONS),
    )


def run(options: argparse.Namespace) -> int:
    try:
        return _start(options)
    except Exception as error:
        raise_alarm(error)
        raise


def _start(options: argparse.Namespace) -> int:
    from seesay_app.instance import Instance
    from seesay_app.qt import start_qt

    instance = Instance()
    if instance.hand_over(options.action) or options.action in ("quit", "stop"):
        return 0
    application = start_qt()
    from seesay_app.app import App

    return App(application).run(instance, options.action)
