"""Sets Seesay up on a machine that has only Python, then runs it or its tests.

python3 installer/bootstrap.py run [--yes] [ARGUMENTS FOR SEESAY]
python3 installer/bootstrap.py test [--yes] [ARGUMENTS FOR PYTEST]
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# The tests were checked against this one, and a newer one can be a download of gigabytes.
TORCH = "torch==2.13.0"


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def agrees(question: str, *, yes: bool) -> bool:
    if yes or not sys.stdin.isatty():
        return True
    tell(f"{question} Type y or n, then Enter.")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def succeeds(*command: object) -> bool:
    """Run a step of the set-up, keeping standard output free for Seesay's results."""
    return subprocess.call([str(part) for part in command], stdout=sys.stderr) == 0


def debian_packages(purposes: list[str]) -> list[str]:
    lists = ((HERE / f"debian-{purpose}.txt").read_text("utf-8") for purpose in purposes)
    lines = (line for text in lists for line in text.splitlines())
    return [name for line in lines for name in line.partition("#")[0].split()]


def install_system_packages(purposes: list[str], *, yes: bool) -> bool:
    if sys.platform != "linux":
        return True
    wanted = debian_packages(purposes)
    if not shutil.which("apt-get"):
        tell(f"Install what your system has for these Debian packages: {' '.join(wanted)}")
        return True
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    states = (
        subprocess.run(query, capture_output=True, text=True).stdout.replace(",", "").splitlines()
    )
    present = {name for line in states if line.startswith("installed") for name in line.split()}
    if sys.executable.startswith("/usr/bin/"):
        wanted.append("python3-venv")  # Debian ships its own Python without it
    missing = [name for name in wanted if name not in present]
    if not missing:
        return True
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if shutil.which(apt[0]) and agrees(
        f"Install these system packages: {' '.join(missing)}?", yes=yes
    ):
        succeeds(*apt, "update")
        if succeeds(*apt, "install", "--yes", "--no-install-recommends", *missing):
            return True
    tell(f"Sound or the window may not work until you run: apt-get install {' '.join(missing)}")
    return False


def install_seesay(*, testing: bool) -> None:
    tell("Installing Seesay and its libraries. This takes a few minutes, once.")
    pip = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")
    if not (VENV / "created").exists():
        if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
            raise SystemExit(
                "Python could not make a virtual environment. Install its venv module."
            )
        (VENV / "created").touch()
    wanted = [f"{ROOT}[train,test,lint]", TORCH] if testing else [ROOT]
    if not succeeds(*pip, "install", "--editable", *wanted):
        raise SystemExit("The libraries could not be installed. Check the network, and try again.")


def stamp(step: str, *inputs: object) -> Path:
    """A file that exists once `step` has been done with these inputs."""
    return VENV / f"done-{step}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}"


def set_up(arguments: list[str], *, testing: bool, yes: bool) -> None:
    purposes = ["run", "test"] if testing else ["run"]
    system = stamp("system", debian_packages(purposes))
    system_ready = system.exists() or install_system_packages(purposes, yes=yes)
    project = (ROOT, (ROOT / "pyproject.toml").read_bytes())
    if not stamp("test" if testing else "run", *project).exists():
        install_seesay(testing=testing)
        for purpose in purposes:
            stamp(purpose, *project).touch()
    if system_ready:
        system.touch()
    encoder = stamp("encoder", *project, os.environ.get("SEESAY_HOME"))
    needs_none = arguments[:1] in (["models"], ["doctor"], ["--help"], ["-h"], ["--version"])
    if testing or not (needs_none or encoder.exists()):
        # At a terminal, Seesay asks for itself, with the size.
        consent = ["--yes"] if yes or not sys.stdin.isatty() else []
        if succeeds(PYTHON, "-P", "-m", "desktop_app", "models", "install", *consent):
            encoder.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        raise SystemExit("Seesay needs Python 3.11 or newer. Get it from python.org.")
    yes = "--yes" in arguments[:2]
    if yes:
        arguments.remove("--yes")
    if arguments[:1] not in (["run"], ["test"]):
        tell(__doc__)
        return 2
    testing, rest = arguments[0] == "test", arguments[1:]
    set_up(rest, testing=testing, yes=yes)
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", *rest], cwd=ROOT)
    # -P keeps folders of the user's own, named like ours, from being imported.
    return subprocess.call([str(PYTHON), "-P", "-m", "desktop_app", *rest])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
