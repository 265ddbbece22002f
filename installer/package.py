"""Builds the bundle, and wraps it in this system's kind of installer, in dist/."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from installer.bootstrap import HERE, ROOT, debian_packages
from installer.nvda_addon import build_addon
from seesay_engine.version import VERSION

BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICON = BUILD / "icon.png"
_DRAWING = ROOT / "resources" / "seesay_resources" / "icon.svg"
_BUNDLE = BUILD / "bundle"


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


def debian_package() -> Path:
    tree = _BUNDLE / "tree"
    (tree / "opt").mkdir(parents=True)
    (_BUNDLE / "seesay").rename(tree / "opt" / "seesay")
    for source, place in (
        (HERE / "debian" / "seesay.desktop", "usr/share/applications/seesay.desktop"),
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
    wrap = {"win32": windows_installer, "darwin": macos_image}.get(sys.platform, debian_package)
    if wrap is debian_package and not shutil.which("dpkg-deb"):
        raise SystemExit("On Linux the installer is a .deb, so build it on Debian or Ubuntu.")
    DIST.mkdir(exist_ok=True)
    print("Building the installer. This takes a few minutes.", file=sys.stderr)
    try:
        freeze()
        print(wrap())
        if sys.platform == "win32":
            print(build_addon(DIST))
    except subprocess.CalledProcessError as error:
        raise SystemExit(f"The build stopped at: {' '.join(error.cmd)}") from error


if __name__ == "__main__":
    main()
