"""Whether VoiceOver takes Seesay's sentences while another program has the focus."""

import os
import sys

# VoiceOver Utility makes this file when "Allow VoiceOver to be controlled with AppleScript" is on.
_SETTING = "/private/var/db/Accessibility/.VoiceOverAppleScriptEnabled"


def voiceover_runs() -> bool:
    if sys.platform != "darwin":
        return False
    from AppKit import NSWorkspace

    return bool(NSWorkspace.sharedWorkspace().isVoiceOverEnabled())


def voiceover_refuses() -> bool:
    """Without AppleScript, prism posts announcements, which only the program in front may make."""
    return voiceover_runs() and not os.path.exists(_SETTING)  # noqa: PTH110 (never raises)
