"""Opens CTranslate2 models, which translation and listening both run on."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any


def open_model(kind: Callable[..., Any], folder: Path, threads: int) -> Any:
    """Python opens the files, since CTranslate2 cannot open a non-ASCII path on Windows."""
    with ExitStack() as stack:
        files = {
            path.name: stack.enter_context(path.open("rb"))
            for path in folder.iterdir()
            if path.is_file()
        }
        # The weights keep the type that they were saved in: "auto" garbles some packs.
        return kind("model", files=files, compute_type="default", intra_threads=threads)
