"""Starts Qt, or says why it cannot start."""

import ctypes
import os
from pathlib import Path
from typing import TYPE_CHECKING

from seesay_app.launcher import APP_ID
from seesay_app.system import window_system
from seesay_app.wording import capture as words
from seesay_engine.errors import SeesayError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def start_qt() -> "QApplication":
    """Qt aborts the process when it finds no display or lacks a library, so look first."""
    system = window_system()
    # Lets a screen reader that starts later read the window too.
    os.environ.setdefault("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1")
    try:
        from PySide6.QtCore import QLibraryInfo, QLoggingCategory
        from PySide6.QtWidgets import QApplication

        if system == "x11":
            from seesay_app.linux.display import open_display

            open_display().close()
            plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
            if (plugin := Path(plugins, "platforms", "libqxcb.so")).exists():
                ctypes.CDLL(str(plugin))
    except (ImportError, OSError) as error:
        raise SeesayError(words.no_window_library()) from error
    # Qt warns of each request of a screen reader that it does not know, hundreds in an hour.
    QLoggingCategory.setFilterRules("qt.accessibility.*=false")
    QApplication.setDesktopFileName(APP_ID)
    running = QApplication.instance()
    return running if isinstance(running, QApplication) else QApplication(["Seesay"])
