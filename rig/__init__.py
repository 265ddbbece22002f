"""What the tests and the benchmarks both run on: a desktop, drawn pages, voices and packs."""

import os
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCES = [ROOT / name for name in ("engine", "desktop_app", "training", "resources")]
# For a child process, so that it runs this checkout and not an installed Seesay.
PYTHONPATH = os.pathsep.join(map(str, [*SOURCES, ROOT]))
WINE_PYTHONPATH = ";".join(f"Z:{folder}" for folder in [*SOURCES, ROOT])
