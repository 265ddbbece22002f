"""Chooses what goes into the bundle, where PyInstaller's own search would be wrong."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePath

_BACK_ENDS = {
    "win32": {"windows"},
    "darwin": {"macos"},
    "linux": {"linux", "gnome", "wayland", "x11"},
}

# Libraries import these only on paths that Seesay never takes. readline is GPL.
LEFT_OUT_MODULES = [
    *("argostranslate", "torch", "transformers", "huggingface_hub", "ctranslate2.converters"),
    "playwright",
    *("onnx.reference", "onnxruntime.tools", "onnxruntime.transformers"),
    *("readline", "_curses", "tkinter", "setuptools", "pip"),
]

_LEFT_OUT_FILES = re.compile(
    "|".join(
        (
            # Parts of Qt for touch screens, QML and PDF. Its virtual keyboard is GPL.
            r"plugins/(egldeviceintegrations|generic|networkinformation|tls)/",
            r"q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|pdf|tvirtualkeyboard)",
            r"Qt6?(Egl|Pdf|Qml|Quick|VirtualKeyboard)",
            r"opengl32sw",
            # SpeechRecognition's files for other recognisers. Its FLAC programs are GPL.
            r"speech_recognition/(flac-|pocketsphinx)",
            # Builds for other hardware, with terms of their own.
            r"-asio\.dll|cudnn",
        )
    )
)


def own_modules(root: Path) -> Iterator[str]:
    """Commands and back ends are found at run time, so name every module for this system."""
    foreign = set().union(*_BACK_ENDS.values()) - _BACK_ENDS[sys.platform]
    for folder in ("desktop_app", "engine"):
        for path in sorted((root / folder).rglob("[!_]*.py")):
            parts = path.relative_to(root / folder).with_suffix("").parts
            if folder == "engine" or foreign.isdisjoint(parts):
                yield ".".join(parts)


def is_wanted(place: str) -> bool:
    return not _LEFT_OUT_FILES.search(PurePath(place).as_posix())
