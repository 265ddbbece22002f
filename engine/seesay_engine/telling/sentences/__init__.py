"""How each kind of fact is said. Take `tell` from here, where all are registered with it."""

import importlib
import pkgutil

from seesay_engine.telling.tell import tell

__all__ = ["tell"]

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
