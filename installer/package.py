"""Builds the bundle, and wraps it in this system's kinds of installer, in dist/."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from installer.bootstrap import HERE, ROOT, debian_packages
from installer.nvda_addon import build_addon
from seesay_app.launcher import APP_ID
from seesay_engine.version import VERSION

BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICON = BUILD / "icon.png"
_DRAWING = ROOT / "resources" / "seesay_resources" / "icon.svg"
_BUNDLE = BUILD / "bundle"
_ENTRY = HERE / "linux" / f"{APP_ID}.desktop"


def run(*command: object) -> str:
    return subprocess.check_output([str(part) for part in command], text=True).strip()


def freeze() -> None:
    from resvg_py import svg_to_bytes

    ICON.write_bytes(bytes(svg_to_bytes(svg_path=str(_DRAWING), width=512, height=512)))
    shutil.rmtree(_BUNDLE, ignore_errors=True)
    run(
        *(sys.executable, "-m", "PyInstaller", "--clean", "--log-level=WARN"),
        *("--workpath", BUILD / "work", "--distpath", _BUNDLE, HERE / "seesay.spec"),
    )


def linux_archive(bundle: Path = _BUNDLE / "seesay", folder: Path = DIST) -> Path:
    """For Fedora and any other Linux: the bundle, with a script that installs it for one user."""
    name = f"seesay-{VERSION}"
    archive = folder / f"{name}-linux-{platform.machine()}.tar.gz"
    extras = {
        "install.sh": HERE / "linux" / "install.sh",
        _ENTRY.name: _ENTRY,
        "seesay.svg": _DRAWING,
        "LICENSE": ROOT / "LICENSE",
    }
    # Debian's Python asks for bzip2 by a name that other systems do not give it.
    for library in Path("/usr/lib", f"{platform.machine()}-linux-gnu").glob("libbz2.so.1.0"):
        extras[f"_internal/{library.name}"] = library.resolve()
        extras["_internal/licences/bzip2.txt"] = Path("/usr/share/doc/libbz2-1.0/copyright")

    def for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        return member

    with tarfile.open(archive, "w:gz", compresslevel=3) as packed:
        packed.add(bundle, name, filter=for_anyone)
        for place, source in extras.items():
            packed.add(source, f"{name}/{place}", filter=for_anyone)
    return archive


def debian_package() -> Path:
    tree = _BUNDLE / "tree"
    (tree / "opt").mkdir(parents=True)
    (_BUNDLE / "seesay").rename(tree / "opt" / "seesay")
    for source, place in (
        (_ENTRY, f"usr/share/applications/{_ENTRY.name}"),
        (_DRAWING, "usr/share/icons/hicolor/scalable/apps/seesay.svg"),
        (ROOT / "LICENSE", "usr/share/doc/seesay/copyright"),
    ):
        (tree / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, tree / place)
    (tree / "usr" / "bin").mkdir()
    for link, target in (
        ("usr/bin/seesay", "seesay"),
        ("usr/bin/seesay-app", "seesay-app"),
        ("usr/share/doc/seesay/manual", "_internal/docs"),
        ("usr/share/doc/seesay/licences", "_internal/licences"),
    ):
        (tree / link).symlink_to(f"/opt/seesay/{target}")
    architecture = run("dpkg", "--print-architecture")
    control = (
        (HERE / "debian" / "control")
        .read_text("utf-8")
        .format(
            version=VERSION,
            architecture=architecture,
            kilobytes=run("du", "--summarize", "--block-size=1K", tree).split()[0],
            libc=platform.libc_ver()[1],
            depends=", ".join(debian_packages("run")),
        )
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "control").write_text(control, "utf-8")
    run("chmod", "--recursive", "u=rwX,go=rX", tree)  # whatever the builder's umask
    package = DIST / f"seesay_{VERSION}_{architecture}.deb"
    # Weights hardly compress, so xz would take minutes to save little.
    run("dpkg-deb", "--build", "--root-owner-group", "-Zzstd", "-z9", tree, package)
    return package


def windows_installer() -> Path:
    usual = Path(os.environ["PROGRAMFILES(X86)"], "Inno Setup 6", "ISCC.exe")
    compiler = shutil.which("iscc") or shutil.which(usual)
    if not compiler:
        raise SystemExit("Install Inno Setup 6, and try again.")
    name = f"seesay-{VERSION}-setup"
    run(
        *(compiler, f"/DVersion={VERSION}", f"/DBundle={_BUNDLE / 'seesay'}"),
        *(f"/O{DIST}", f"/F{name}", HERE / "windows" / "seesay.iss"),
    )
    return DIST / f"{name}.exe"


def macos_image() -> Path:
    shutil.rmtree(_BUNDLE / "seesay")  # Seesay.app holds all of it
    (_BUNDLE / "Applications").symlink_to("/Applications")
    image = DIST / f"seesay-{VERSION}-{platform.machine()}.dmg"
    run("hdiutil", "create", "-ov", "-volname", "Seesay", "-srcfolder", _BUNDLE, image)
    return image


def main() -> None:
    wrappers: dict[str, list[Callable[[], Path]]] = {
        "win32": [windows_installer, partial(build_addon, DIST)],
        "darwin": [macos_image],
        "linux": [linux_archive, *([debian_package] if shutil.which("dpkg-deb") else [])],
    }
    DIST.mkdir(exist_ok=True)
    print("Building the installer. This takes a few minutes.", file=sys.stderr)
    try:
        freeze()
        for wrap in wrappers[sys.platform]:
            print(wrap())
    except subprocess.CalledProcessError as error:
        raise SystemExit(f"The build stopped at: {' '.join(error.cmd)}") from error


if __name__ == "__main__":
    main()
