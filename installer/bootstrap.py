"""Sets Seesay up on a machine that has only Python, then runs, tests or packages it.

python3 installer/bootstrap.py run [--yes] [ARGUMENTS FOR SEESAY]
python3 installer/bootstrap.py test [--yes] [ARGUMENTS FOR PYTEST]
python3 installer/bootstrap.py test-windows [--yes] [ARGUMENTS FOR PYTEST]
python3 installer/bootstrap.py package [--yes]
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
OLDEST_PYTHON = (3, 11)
PINS = HERE / "constraints.txt"
WINDOWS_PINS = HERE / "constraints-windows.txt"


class Setup(NamedTuple):
    purposes: tuple[str, ...]  # each has a list, debian-PURPOSE.txt
    requirement: str
    venv: Path = ROOT / ".venv"

    @property
    def python(self) -> str:
        return str(self.venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))

    def stamp(self, step: str, *inputs: object) -> Path:
        """A file that exists once `step` has been done with these inputs."""
        return self.venv / f"done-{step}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}"


RUN = Setup(("run",), ".")
TEST = Setup(("run", "test"), ".[train,test,lint]")
SLOW = Setup(("run", "test", "slow"), ".[train,test,lint,slow]")
# An environment of its own keeps the libraries of training and testing out of the bundle.
PACKAGE = Setup(("run", "package"), ".[package]", ROOT / "build" / "venv")


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def agrees(question: str, *, yes: bool) -> bool:
    if yes or not sys.stdin.isatty():
        return True
    tell(f"{question} Type y or n, then Enter.")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def succeeds(*command: object) -> bool:
    """Run a step of the set-up. Only a failure shows its output, which runs to pages."""
    parts = [str(part) for part in command]
    done = subprocess.run(parts, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=ROOT)
    if done.returncode:
        tell(done.stdout.decode(errors="replace"))
    return done.returncode == 0


def debian_packages(*purposes: str) -> list[str]:
    lists = ((HERE / f"debian-{purpose}.txt").read_text("utf-8") for purpose in purposes)
    lines = (line for text in lists for line in text.splitlines())
    return [name for line in lines for name in line.partition("#")[0].split()]


def missing_packages(wanted: list[str]) -> list[str]:
    """A package that another provides is not missing, and asking for it can cause a conflict."""
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    states = subprocess.check_output(query, text=True).replace(",", "").splitlines()
    present = {name for line in states if line.startswith("installed") for name in line.split()}
    return [name for name in wanted if name not in present]


def install_system_packages(setup: Setup, *, yes: bool) -> bool:
    if sys.platform != "linux":
        return True
    wanted = debian_packages(*setup.purposes)
    if not shutil.which("apt-get"):
        tell(f"Install what your system has for these Debian packages: {' '.join(wanted)}")
        return True
    if sys.executable.startswith("/usr/bin/"):
        # Debian ships its own Python without these.
        wanted.append("python3-venv")
        if setup is PACKAGE:
            wanted.append(f"libpython3.{sys.version_info.minor}")
    missing = missing_packages(wanted)
    if not missing:
        return True
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt += ["-o", "DPkg::Lock::Timeout=300"]  # a new machine may be updating itself
    if shutil.which(apt[0]) and agrees(
        f"Install these system packages: {' '.join(missing)}?", yes=yes
    ):
        tell(f"Installing {len(missing)} system packages.")
        succeeds(*apt, "update")
        if succeeds(*apt, "install", "--yes", "--no-install-recommends", *missing):
            return True
    tell(f"Sound or the window may not work until you run: apt-get install {' '.join(missing)}")
    return False


def install_seesay(setup: Setup) -> None:
    tell("Installing Seesay and its libraries. This takes a few minutes, once.")
    pip = (setup.python, "-m", "pip", "--disable-pip-version-check", "--quiet")
    if not (setup.venv / "created").exists():
        if not succeeds(sys.executable, "-m", "venv", "--clear", setup.venv):
            raise SystemExit(
                "Python could not make a virtual environment. Install its venv module."
            )
        (setup.venv / "created").touch()
    pins = ("-c", PINS, "-c", WINDOWS_PINS)
    # Python compiles what is imported, which is a small part of PyTorch and the rest.
    if not succeeds(*pip, "install", "--no-compile", *pins, "--editable", setup.requirement):
        raise SystemExit(
            "The libraries could not be installed, for the reason that pip gave above."
        )
    # Or the first answer would wait for it.
    succeeds(setup.python, "-m", "compileall", "-q", ROOT / "engine", ROOT / "desktop_app")


def set_up(setup: Setup, arguments: list[str], *, yes: bool) -> None:
    system = setup.stamp("system", debian_packages(*setup.purposes))
    system_ready = system.exists() or install_system_packages(setup, yes=yes)
    project = (
        ROOT,
        (ROOT / "pyproject.toml").read_bytes(),
        PINS.read_bytes(),
        WINDOWS_PINS.read_bytes(),
    )
    if not setup.stamp(setup.purposes[-1], *project).exists():
        install_seesay(setup)
        for purpose in setup.purposes:
            setup.stamp(purpose, *project).touch()
    if system_ready:
        system.touch()
    encoder = setup.stamp("encoder", *project, os.environ.get("SEESAY_HOME"))
    needs_none = arguments[:1] in (["models"], ["doctor"], ["--help"], ["-h"], ["--version"])
    if setup is not RUN or not (needs_none or encoder.exists()):
        # At a terminal, Seesay asks for itself, with the size.
        consent = ["--yes"] if yes or not sys.stdin.isatty() else []
        install = seesay(setup, "models", "install", *consent)
        if subprocess.call(install, stdout=sys.stderr) == 0:
            encoder.touch()


def seesay(setup: Setup, *arguments: str) -> list[str]:
    # -P keeps folders of the user's own, named like ours, from being imported.
    return [setup.python, "-P", "-m", "seesay_app", *arguments]


def selects_slow_tests(arguments: list[str]) -> bool:
    """A choice of markers replaces the usual one, which leaves the slow tests out."""
    chooses = any(argument.startswith("-m") for argument in arguments)
    return chooses and not any("not slow" in argument for argument in arguments)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise SystemExit("Seesay needs Python 3.11 or newer. Get it from python.org.")
    # pip compiles nothing here, so every start would compile every library again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    yes = "--yes" in arguments[:2]
    if yes:
        arguments.remove("--yes")
    command, rest = arguments[:1], arguments[1:]
    if command == ["run"]:
        set_up(RUN, rest, yes=yes)
        return subprocess.call(seesay(RUN, *rest))
    if command == ["test"]:
        slow = selects_slow_tests(rest)
        set_up(SLOW if slow else TEST, rest, yes=yes)
        # Slow tests share servers and build folders, so they take turns.
        workers = [] if slow else ["--numprocesses=2", "--dist=loadfile"]
        return subprocess.call([TEST.python, "-m", "pytest", *workers, *rest], cwd=ROOT)
    if command == ["test-windows"]:
        set_up(SLOW, rest, yes=yes)
        return subprocess.call([SLOW.python, "-m", "rig.windows", *rest], cwd=ROOT)
    if arguments == ["package"]:
        set_up(PACKAGE, rest, yes=yes)
        return subprocess.call([PACKAGE.python, "-m", "installer.package"], cwd=ROOT)
    tell(__doc__)
    return 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
