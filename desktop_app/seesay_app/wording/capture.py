"""Why the screen, the clipboard or the camera gave no picture, and how to aim the camera."""

from collections.abc import Sequence

from seesay_engine.catalogue import _


def no_desktop() -> str:
    # Translators: the program was started where there is no graphical desktop.
    return _("There is no desktop here. Start Seesay from a graphical session.")


def no_window_library() -> str:
    # Translators: keep the names of the packages.
    return _(
        "The window cannot open, because a system library is missing. On Debian or Ubuntu, install"
        " libegl1, libgl1, libxcb-cursor0, libxcb-icccm4, libxcb-keysyms1, libxcb-shape0 and "
        "libxkbcommon-x11-0."
    )


def capture_failed() -> str:
    # Translators: taking a screenshot failed.
    return _("The screen could not be captured. Unlock it, and try again.")


def no_permission() -> str:
    # Translators: the system refused a screenshot.
    return _(
        "Seesay is not allowed to see the screen. Allow screenshots or screen recording in the "
        "system's privacy settings."
    )


def no_control() -> str:
    # Translators: on macOS. Use the system's own name for the Accessibility settings.
    return _("Seesay is not allowed to use other programs. Allow it under Privacy, Accessibility.")


def no_portal() -> str:
    # Translators: keep xdg-desktop-portal, the name of a program.
    return _("The desktop does not answer. Install xdg-desktop-portal for your desktop.")


def desktop_asks(kind: str) -> str:
    return {
        # Translators: on Linux. Use GNOME's word for its Share button.
        "screen": _(
            "The desktop is asking whether Seesay may see the screen. Choose Share in its dialog. "
            "Nothing leaves this computer."
        ),
        # Translators: on Linux, the desktop shows a question of its own.
        "screenshot": _("The desktop is asking whether Seesay may take screenshots. Allow it."),
        # Translators: on Linux. Use GNOME's word for its Share button.
        "window": _(
            "The desktop is asking which window Seesay may see. Choose it, and then Share."
        ),
        # Translators: on Linux. Use GNOME's words for its switch and its button.
        "pointer": _(
            "The desktop is asking whether Seesay may click. Turn on Allow Remote Interaction, and "
            "choose Share."
        ),
    }[kind]


def no_pointer() -> str:
    # Translators: the user refused the desktop's question.
    return _("Seesay is not allowed to click. Try again, and allow remote interaction.")


def no_screenshots() -> str:
    # Translators: keep GStreamer and PipeWire, the names of programs.
    return _(
        "Seesay is not allowed to see the screen. Allow screenshots in the system's privacy "
        "settings, or install GStreamer's tools and its PipeWire plug-in."
    )


def clipboard_hidden() -> str:
    # Translators: on Linux, only the window in front may use the clipboard.
    return _("The desktop kept the clipboard from Seesay. Open Seesay's window, and try again.")


def not_on_wayland() -> str:
    # Translators: Wayland is a Linux window system.
    return _("Wayland hides other programs' windows and the pointer. Use the whole screen instead.")


def no_window() -> str:
    # Translators: the user asked about the active window.
    return _("No other program's window is open. Open one, or use the whole screen.")


def window_gone() -> str:
    # Translators: about a window that Seesay was watching.
    return _("The window was closed or minimised.")


def no_focus() -> str:
    # Translators: the focus is the keyboard's focus.
    return _(
        "This program does not tell where its focus is. Use the next picture on the screen instead."
    )


def off_screen() -> str:
    # Translators: about a window or a picture.
    return _("It is off the screen. Scroll to it or maximise its window, and try again.")


def covered() -> str:
    # Translators: about a window or a picture.
    return _("Another window covers it. Bring it to the front, and try again.")


def empty_clipboard() -> str:
    # Translators: the user asked about the clipboard.
    return _("The clipboard holds no picture. Copy a picture or a picture file first.")


def no_camera() -> str:
    # Translators: no webcam was found.
    return _("There is no camera. Connect one, and try again.")


def camera_absent(name: str) -> str:
    # Translators: {name} is a camera's name or number.
    return _("Camera {name} is not connected. Connect it, or choose another.").format(name=name)


def camera_busy() -> str:
    # Translators: the webcam exists but cannot be opened.
    return _(
        "The camera is busy or blocked. Close other programs that use it, and allow it in the "
        "system's privacy settings."
    )


def camera_not_allowed() -> str:
    # Translators: on macOS. Use the system's own names for its settings.
    return _("Seesay is not allowed to use the camera. Allow it under Privacy, Camera.")


def voiceover_refuses() -> str:
    # Translators: on macOS. Use the system's own names for the program, the page and the setting.
    return _(
        "Seesay cannot speak through VoiceOver, so it uses its own voice. In VoiceOver Utility, "
        'under General, turn on "Allow VoiceOver to be controlled with AppleScript".'
    )


def not_a_video(name: str) -> str:
    # Translators: {name} is a file that was to stand in for a camera.
    return _("{name} is not a video that Seesay can play. Choose another file.").format(name=name)


def camera_hung() -> str:
    # Translators: the webcam stopped giving pictures.
    return _("The camera stopped answering. Try again, or unplug it and plug it in.")


def hold_still() -> str:
    # Translators: said while the webcam's picture is moving.
    return _("Hold still.")


def cut_off(sides: Sequence[str]) -> str:
    if len(sides) > 1:
        # Translators: advice on holding a page before a camera.
        return _("Text is cut off on several sides. Move it further from the camera.")
    return {
        # Translators: advice on holding a page before a camera.
        "left": _("Text is cut off on the left."),
        # Translators: advice on holding a page before a camera.
        "right": _("Text is cut off on the right."),
        # Translators: advice on holding a page before a camera.
        "top": _("Text is cut off at the top."),
        # Translators: advice on holding a page before a camera.
        "bottom": _("Text is cut off at the bottom."),
    }[sides[0]]
