"""Installs a captioner, with or without an editor, that the user trained."""

import shutil
from pathlib import Path

from seesay_engine.models.own import NAME
from seesay_engine.models.store.store import Store

PARTS = ("captioner", "editor")


def holds_model(folder: Path) -> bool:
    return any((folder / part / "model.npz").is_file() for part in PARTS)


def install_own(store: Store, source: Path) -> None:
    """Install a folder that `seesay-train export` made, once it is seen to load."""
    from seesay_engine.models.weights import load_weights
    from seesay_engine.recognisers.caption.caption import CalibratedCaptioner
    from seesay_engine.recognisers.editor.mending import load_editor

    parts = [part for part in PARTS if (source / part).is_dir()]
    for part in parts:  # first, so that another encoder is named as the cause
        load_weights(source / part / "model.npz")
    CalibratedCaptioner(source / "captioner")
    if "editor" in parts:
        load_editor(source)
    with store.installing(NAME, source.name) as draft:
        for part in parts:
            shutil.copytree(source / part, draft / part)
