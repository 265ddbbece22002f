"""Sets up Windows Python with Seesay's libraries. It is kept in the cache folder."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from rig import ROOT, WINE_PYTHONPATH
from rig.debian13 import programs
from rig.desktop.session import Session
from seesay_engine.home import cache_folder, data_folder

_FOLDER = cache_folder() / "windows"
_PYTHON = _FOLDER / "python"
PYTHON = _PYTHON / "python.exe"
PREFIX = _FOLDER / "prefix"
# Qt uses these for rare text encodings and for colour profiles. Wine 10 lacks all or part of them.
_LACKING = {"icuuc.dll": "Qt6Core.dll", "mscms.dll": "plugins/platforms/qwindows.dll"}
USER = "Zoë 李"
_PINS = [ROOT / "installer" / name for name in ("constraints.txt", "constraints-windows.txt")]


@contextmanager
def windows():
    """Give the environment in which `wine` runs a program, on a desktop of its own."""
    path = f"{programs('wine', 'wine', 'wineserver')}:{os.environ['PATH']}"
    with Session() as session:
        environment = {
            "PATH": path,
            "DISPLAY": session.env["DISPLAY"],
            "HOME": str(_FOLDER),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            # The debugger would wait for a click.
            "WINEDLLOVERRIDES": "ucrtbase,mscms=n,b;mscoree,mshtml,winedbg.exe=",
            "PYTHONPATH": WINE_PYTHONPATH,
            "PYTHONUTF8": "0",
            "PYTHONPYCACHEPREFIX": f"Z:{_FOLDER}/compiled",
            "LD_PRELOAD": str(_allowing_amx()),
            "SEESAY_HOME": f"Z:{data_folder()}",
        }
        try:
            _install(environment)
            yield environment
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment)


def _allowing_amx():
    """On Linux a process must ask before it uses Intel's matrix unit. On Windows none does."""
    source = """#include <sys/syscall.h>
    #include <unistd.h>
    __attribute__((constructor)) static void ask(void) { syscall(SYS_arch_prctl, 0x1023, 18); }"""
    library = cache_folder() / "allow-amx.so"
    command = ["gcc", "-shared", "-fPIC", "-x", "c", "-o", library, "-"]
    subprocess.run(command, input=source.encode(), check=True)
    return library


def _install(environment):
    if not (made := _FOLDER / "made").exists():
        shutil.rmtree(_FOLDER, ignore_errors=True)
        create = ("micromamba", "create", "--quiet", "--yes", "--platform", "win-64")
        subprocess.run(
            [*create, "--prefix", _PYTHON, "--channel", "conda-forge", "python=3.11"], check=True
        )
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=environment, check=True)
        made.touch()
    project = ROOT / "pyproject.toml"
    wanted = b"".join(path.read_bytes() for path in (project, *_PINS))
    if not (installed := _FOLDER / hashlib.sha256(wanted).hexdigest()).exists():
        # Unlike pip, uv chooses dependencies for a system other than its own.
        command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary=:all:"]
        command += ["--python-platform", "windows", "--python-version", "3.11"]
        command += ["--target", _PYTHON / "Lib" / "site-packages", "--python", sys.executable]
        command += [part for pins in _PINS for part in ("--constraints", pins)]
        command += ["--requirements", project, "--extra", "package", "pytest", "hypothesis"]
        subprocess.run(command, check=True)
        for library, user in _LACKING.items():
            _stand_in(library, _PYTHON / "Lib" / "site-packages" / "PySide6" / user)
        installed.touch()


def _stand_in(name, user):
    """Make a library in which each function that `user` calls gives 0, which means failure."""
    imports = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", user], text=True)
    table = imports.partition(f"DLL Name: {name}")[2].partition("\n\n")[0]
    names = re.findall(r"(?m)^\s+[0-9a-f]+\s.*\s(\w+)$", table)
    source = "".join(f".globl {each}\n{each}:\n" for each in names) + "xor %eax, %eax\nret\n"
    library = PREFIX / "drive_c" / "windows" / "system32" / name
    with tempfile.TemporaryDirectory() as folder:
        code = Path(folder, "code.o")
        subprocess.run(["x86_64-w64-mingw32-as", "-o", code], input=source.encode(), check=True)
        link = ["x86_64-w64-mingw32-ld", "--shared", "--export-all-symbols", "--entry=0"]
        subprocess.run([*link, "-o", library, code], check=True)
