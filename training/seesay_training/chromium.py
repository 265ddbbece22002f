"""The command that opens one local page in Chromium, with no way to the network."""

import os
import shutil
from pathlib import Path

_ALWAYS = (
    *("disable-gpu", "disable-quic", "no-first-run", "disable-background-networking"),
    *("disable-component-update", "disable-sync", "host-resolver-rules=MAP * ~NOTFOUND"),
)


def chromium_command(page: Path, *flags: str) -> list[str]:
    """`flags` are without their dashes. The profile is made beside the page."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0  # where the sandbox cannot start
    every = [
        *_ALWAYS,
        *["no-sandbox"] * as_root,
        f"user-data-dir={page.parent / 'profile'}",
        *flags,
    ]
    program = shutil.which("chromium") or "chromium-browser"
    return [program, *(f"--{flag}" for flag in every), page.as_uri()]
