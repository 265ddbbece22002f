"""Programs from Debian 13, for a machine whose own are too old: Wine 10, Orca 48, GNOME 48."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from rig import ROOT
from seesay_engine.home import cache_folder, data_folder

FOLDER = cache_folder() / "debian-13"
_SYSTEM = FOLDER / "root"
PACKAGES = {
    "wine": "wine wine64 libgl1 fonts-dejavu-core libxext6 libxrender1 libxrandr2 libxi6 "
    "libxcursor1 libxcomposite1 libxfixes3 libxinerama1",
    "orca": "orca x11-xkb-utils procps",
    "gnome": "gnome-shell gnome-control-center gnome-settings-daemon xdg-desktop-portal-gnome "
    "xdg-desktop-portal-gtk pipewire wireplumber gstreamer1.0-pipewire gstreamer1.0-tools "
    "gstreamer1.0-plugins-good libgl1-mesa-dri dbus-daemon at-spi2-core dconf-service "
    "libglib2.0-bin fonts-dejavu-core wl-clipboard zenity",
}

# The mounts are made in a namespace of their own, so they end with the program.
_SCRIPT = """#!/bin/sh
exec unshare --mount sh -ec '
root=$1 shared=$2 && shift 2
IFS=:
for folder in /proc /sys /dev /tmp $shared; do
    mkdir -p "$root$folder" && mount --rbind "$folder" "$root$folder"
done
exec /usr/sbin/chroot "$root" /usr/bin/env --chdir="$PWD" "$@"
' - {root} {shared} {program} "$@"
"""


def programs(purpose, *names):
    """A folder for PATH, in which each of `names` runs in Debian 13. It needs root."""
    if os.geteuid() != 0 or not shutil.which("debootstrap"):
        raise SystemExit("Debian 13's programs need debootstrap, and to be run as root.")
    if not (FOLDER / "made").exists():
        shutil.rmtree(_SYSTEM, ignore_errors=True)
        FOLDER.mkdir(parents=True, exist_ok=True)
        _quietly("debootstrap", "--variant=minbase", "trixie", _SYSTEM)
        (FOLDER / "made").touch()
    folder = FOLDER / purpose
    if not folder.exists():
        apt = ("chroot", _SYSTEM, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes")
        _quietly("cp", "--dereference", "/etc/resolv.conf", "/etc/hosts", _SYSTEM / "etc")
        _quietly(*apt, "update")
        _quietly(*apt, "install", "--no-install-recommends", *PACKAGES[purpose].split())
        folder.mkdir()
    shared = [ROOT, data_folder(), cache_folder(), os.environ.get("SEESAY_TEST_DATA", ROOT)]
    for name in names:
        values = {
            "root": _SYSTEM,
            "shared": ":".join(map(str, shared)),
            "program": f"/usr/bin/{name}",
        }
        quoted = {key: shlex.quote(str(value)) for key, value in values.items()}
        (script := Path(folder, name)).write_text(_SCRIPT.format(**quoted))
        script.chmod(0o755)
    return folder


def _quietly(*command):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise SystemExit(done.stdout[-2000:] + done.stderr[-2000:])
