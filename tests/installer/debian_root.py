"""A clean Debian, made by debootstrap, and the way to run a command in it."""

import os
import shutil

import pytest

from seesay_engine.home import cache_folder
from tests.installer.programs import run

_KEPT = cache_folder() / "debian-root"

# The mounts are made in a namespace of their own, so they end with the command.
_ENTER = """
set -e
root=$1 user=$2 folder=$3 && shift 3
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
mount --rbind /tmp "$root/tmp"
exec chroot --userspec="$user" "$root" env --chdir="$folder" PATH=/usr/sbin:/usr/bin "$@"
"""


class DebianRoot:
    """It shares /tmp with the tests, for their files and for the sockets of the rig's desktop."""

    def __init__(self, path):
        if not shutil.which("debootstrap") or os.geteuid() != 0:
            pytest.skip("needs debootstrap, and to run as root")
        self.path = path
        if not _KEPT.exists():
            run("debootstrap", "--variant=minbase", "bookworm", path)
            _KEPT.parent.mkdir(parents=True, exist_ok=True)
            shutil.rmtree(draft := _KEPT.with_suffix(".draft"), ignore_errors=True)
            run("mv", path, draft)
            draft.rename(_KEPT)
        run("cp", "--archive", _KEPT, path)
        self.take("/etc/resolv.conf", "/etc/hosts")
        self.run("apt-get", "update", network=True)

    def take(self, *paths):
        """Copy this machine's files to the same places."""
        run("cp", "--recursive", "--dereference", "--parents", *paths, self.path)

    def prefix(self, *, user="root", folder="/", network=False):
        offline = () if network else ("--net",)
        return ("unshare", "--mount", *offline, "sh", "-c", _ENTER, "-", self.path, user, folder)

    def run(self, *command, status=0, **how):
        settings = {"PATH": "/usr/sbin:/usr/bin", "DEBIAN_FRONTEND": "noninteractive"}
        return run(*self.prefix(**how), *command, status=status, env=settings | {"LANG": "C.UTF-8"})
