"""The language that the system, and so the screen reader, is taken to speak."""

from PySide6.QtCore import QLocale

from seesay_engine.models.translation.languages import find_language


def system_language() -> str:
    # Not the locale's name, which on Windows is only the format of dates and numbers.
    shown = QLocale.system().uiLanguages()
    return next(filter(None, map(find_language, shown)), "en")
