"""PyInstaller's recipe: one folder with two programs, which share all else."""

import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from seesay_app.launcher import APP_ID
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.ocr.shipped import RECOGNISER
from seesay_engine.models.store.store import Store
from seesay_engine.version import VERSION
from installer.contents import LEFT_OUT_MODULES, is_wanted, own_modules
from installer.licences import gather_licences
from installer.package import BUILD, ICON, ROOT

ocr = Path(find_spec("rapidocr").origin).parent
data = [
    *collect_data_files("seesay_resources", excludes=["**/*.po"]),
    *collect_data_files("latex2mathml"),
    *collect_data_files("py3langid"),
    *collect_data_files("spellchecker", includes=["**/en.json.gz"]),
    (Store().folder(ENCODER), f"seesay_resources/store/{ENCODER.name}"),
    # Seesay finds rapidocr's folder by this file, and never runs its code.
    (ocr / "__init__.py", "rapidocr"),
    (ocr / "models" / RECOGNISER, "rapidocr/models"),
    (ROOT / "docs", "docs"),
]
# What is imported by a name made at run time, or from compiled code.
hidden = [*own_modules(ROOT), "_cffi_backend", "ctranslate2.specs"]
if sys.platform == "win32":
    hidden += collect_submodules("dxcam") + collect_submodules("winrt")

found = Analysis(
    [ROOT / "installer" / "launch.py"],
    pathex=[str(ROOT / folder) for folder in ("engine", "desktop_app", "resources")],
    datas=data,
    binaries=[
        *collect_dynamic_libs("prism", search_patterns=["*.so", "*.dll", "*.pyd", "*.dylib"]),
        *collect_dynamic_libs("ctranslate2"),
    ],
    hiddenimports=hidden,
    excludes=LEFT_OUT_MODULES,
)
if sys.platform == "linux":
    # These are the .deb's dependencies, so that they fit the desktop and get its security updates.
    found.exclude_system_libraries()
files = [entry for entry in found.binaries + found.datas if is_wanted(entry[0])]
texts = gather_licences([source for _, source, _ in files + found.pure], BUILD / "licences")
files += [(str(path.relative_to(BUILD)), str(path), "DATA") for path in texts]

code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in (("seesay", True), ("seesay-app", False))
    for icon in [None if sys.platform == "linux" else str(ICON)]
]
folder = COLLECT(*programs, files, name="seesay", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Seesay.app",
        icon=str(ICON),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "CFBundleExecutable": "seesay-app",
            "LSBackgroundOnly": False,
            "NSAppleEventsUsageDescription": "Seesay speaks its answers through VoiceOver.",
            "NSCameraUsageDescription": "Seesay describes and reads what the camera sees.",
            "NSMicrophoneUsageDescription": "Seesay listens for a command when you press its key.",
            "NSScreenCaptureUsageDescription": "Seesay describes and reads what is on the screen.",
        },
    )
