"""Packs the NVDA add-on: python -m installer.nvda_addon"""

import zipfile
from pathlib import Path

from installer.bootstrap import HERE, ROOT
from seesay_engine.version import VERSION

_SOURCE = HERE / "nvda"


def build_addon(folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    manifest = (_SOURCE / "manifest.ini").read_text("utf-8").format(version=VERSION)
    with zipfile.ZipFile(addon := folder / f"seesay-{VERSION}.nvda-addon", "w") as archive:
        archive.writestr("manifest.ini", manifest)
        for file in sorted((_SOURCE / "seesay_plugin").glob("*.py")):
            archive.write(file, f"globalPlugins/seesay/{file.name}")
    return addon


if __name__ == "__main__":
    print(build_addon(ROOT / "dist"))
