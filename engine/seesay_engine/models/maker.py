"""Names what makes the answers, so that no cache outlives a change of model or rule."""

import hashlib
from pathlib import Path

import seesay_engine
import seesay_resources
from seesay_engine.models.store.store import Store
from seesay_engine.version import VERSION


def maker(store: Store) -> str:
    """A digest of the engine's code, our weights and every installed model."""
    # An installed model's manifest holds the hash of each of its files.
    files = [
        *Path(seesay_engine.__file__).parent.rglob("*.py"),
        *(seesay_resources.FOLDER / "models").rglob("*.*"),
        *store.root.glob("[!.]*/manifest.json"),
    ]
    digest = hashlib.sha256(VERSION.encode())
    for path in sorted(files):
        digest.update(path.read_bytes())
    return digest.hexdigest()
