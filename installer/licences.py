"""Gathers the licence of each library in the bundle, and stops the build at one that is GPL."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors|\.dist-info/(METADATA$|sboms/)", re.I)
# Wheels with another licence have been seen to carry these.
_GPL_FILE = re.compile(
    r"(lib)?(x26[45]|postproc|rubberband|vidstab|espeak|readline|gdbm)\b|flac-(linux|mac|win)"
)
# The wheels of Qt, CTranslate2 and a few more name their licence, and leave its text out.
_STANDARD_TEXTS = ("Apache-2.0", "BSD-3-Clause", "GPL-3.0", "ICU", "LGPL-2.1", "LGPL-3.0", "MIT")


def gather_licences(sources: Iterable[str], folder: Path) -> list[Path]:
    """Fill `folder` with a folder for each library that one of the files `sources` came from."""
    bundled = {Path(source) for source in sources if source}
    libraries = [each for each in distributions() if not bundled.isdisjoint(_files(each))]
    refused = [path.name for path in bundled if _GPL_FILE.match(path.name) and path.suffix != ".py"]
    refused += [each.name for each in libraries if is_gpl(each)]
    if refused:
        raise SystemExit(f"These are GPL: {', '.join(sorted(refused))}. See docs/licences.md.")
    shutil.rmtree(folder, ignore_errors=True)
    for library in (*libraries, *distributions(name="onemkl-license")):
        for file in library.files or ():
            if _NOTICE.search(file.as_posix()) and file.suffix not in (".py", ".pyc"):
                _copy(Path(file.locate()), folder / library.name / "-".join(file.parts[1:]))
    for name in _STANDARD_TEXTS:
        text = Path(str(distribution("spdx").locate_file(f"spdx/data/{name}.txt")))
        _copy(text, folder / text.name)
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    _copy(next(python.glob("LICENSE*.txt")), folder / "Python.txt")
    _copy(Path(__file__).parent.parent / "LICENSE", folder / "Seesay.txt")
    return [path for path in sorted(folder.rglob("*")) if path.is_file()]


def is_gpl(library: Distribution) -> bool:
    """Whether every licence that it offers is the GPL or the AGPL."""
    if library.name == "pyinstaller":  # its exception covers all that it puts in a bundle
        return False
    facts = library.metadata
    stated = [*facts.get_all("License-Expression", []), *facts.get_all("License", [])]
    offers = [offer for text in stated for offer in text.partition("\n")[0].split(" OR ")]
    offers += [each for each in facts.get_all("Classifier", []) if each.startswith("License")]
    return bool(offers) and all(re.search(r"\bA?GPL|GNU (Affero )?General", one) for one in offers)


def _files(library: Distribution) -> set[Path]:
    return {Path(file.locate()) for file in library.files or ()}


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
