"""Turns the options of `seesay alt` into an audit."""

import argparse
import getpass
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from seesay_app.cli.console import tell
from seesay_app.wording import alt_command as words
from seesay_engine.alt_text.audit import audit_inputs
from seesay_engine.alt_text.findings import Audit, Failure
from seesay_engine.alt_text.inputs import Excluded, Input, Opener, is_url
from seesay_engine.alt_text.settings import load_settings
from seesay_engine.errors import SeesayError
from seesay_engine.models.loaded import Models

if TYPE_CHECKING:
    from seesay_engine.alt_text.wordpress import WordPress

_PASSWORD = "SEESAY_WORDPRESS_PASSWORD"


def wordpress_at(address: str, options: argparse.Namespace) -> "WordPress":
    from seesay_engine.alt_text.wordpress import WordPress

    if not is_url(address):
        options.wrong_call("--wordpress needs the site's address, starting with https://")
    if not options.user:
        if options.action != "check":
            options.wrong_call("changing a WordPress site needs --user NAME")
        return WordPress(address)
    password = os.environ.get(_PASSWORD)
    if not password and not (sys.stdin and sys.stdin.isatty()):
        raise SeesayError(words.no_password(_PASSWORD))
    return WordPress(address, (options.user, password or getpass.getpass(words.password() + " ")))


def audit_of(options: argparse.Namespace) -> Audit:
    settings = load_settings(options.settings) if options.settings else None
    opener = Opener(options.static, options.remote, settings, options.exclude)
    inputs: Iterable[Input | Excluded | Failure]
    if options.wordpress:
        sites = [wordpress_at(address, options) for address in options.sources]
        inputs = (one for site in sites for one in site.open(opener))
    else:
        inputs = (one for source in options.sources for one in opener.open(source))
    if getattr(options, "render", False):
        from seesay_engine.alt_text.browser import rendered

        inputs = rendered(inputs)
    propose = not getattr(options, "no_proposals", False)
    return audit_inputs(Models(), inputs, words.now_and_then(tell), propose=propose)


def lasting_names(sources: Iterable[str]) -> list[str]:
    """As a plan keeps them: true from any folder, and with no password."""
    from seesay_engine.alt_text.secrets import masked

    return [masked(one) if is_url(one) else str(Path(one).resolve()) for one in sources]
