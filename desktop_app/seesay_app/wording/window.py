"""The labels of the window and its dialogs."""

from seesay_engine.catalogue import _


def picture() -> str:
    # Translators: the part of the window that shows the picture.
    return _("Picture")


def result() -> str:
    # Translators: the text that describes the picture.
    return _("Result")


def picture_keys() -> str:
    # Translators: plus, minus and the arrows are keys.
    return _("Plus and minus zoom, and the arrows move it.")


def talk() -> str:
    # Translators: names the text beside the result.
    return _("Questions and answers")


def invitation() -> str:
    # Translators: shown in the empty window.
    return _("Open a picture or a PDF, or drop one here")


def asking() -> str:
    # Translators: the title of a dialog with a question for the user.
    return _("A question from Seesay")


def question() -> str:
    # Translators: labels a text field.
    return _("Question about the picture")


def caption() -> str:
    # Translators: labels a text field.
    return _("Caption to check against the picture")


def pictures() -> str:
    # Translators: a kind of file.
    return _("Pictures")


def all_files() -> str:
    # Translators: a choice of the kind of file.
    return _("All files")


def yes() -> str:
    # Translators: a button.
    return _("Yes")


def no() -> str:
    # Translators: a button.
    return _("No")


def button(name: str) -> str:
    return {
        # Translators: a button; keep it short.
        "open": _("Open"),
        # Translators: a button; keep it short.
        "screen": _("Screen"),
        # Translators: a button; keep it short.
        "camera": _("Camera"),
        # Translators: a button; keep it short.
        "clipboard": _("Clipboard"),
        # Translators: a button; keep it short.
        "previous-file": _("Previous"),
        # Translators: a button; keep it short.
        "next-file": _("Next"),
        # Translators: a button; keep it short.
        "read": _("Read text"),
        # Translators: a button; keep it short.
        "ask": _("Ask"),
        # Translators: a button; keep it short.
        "check": _("Check"),
        # Translators: a button; keep it short.
        "choose": _("Choose"),
        # Translators: a button; keep it short.
        "close": _("Close"),
        # Translators: a button; keep it short.
        "test": _("Test the voice"),
        # Translators: a button; keep it short.
        "assign": _("Assign"),
        # Translators: a button; keep it short.
        "restore": _("Restore all"),
        # Translators: a button; keep it short.
        "find": _("Find"),
        # Translators: a button; keep it short.
        "go": _("Go"),
        # Translators: a button; keep it short.
        "browse": _("Browse"),
        # Translators: a button; keep it short.
        "pause": _("Pause"),
        # Translators: a button; keep it short.
        "play": _("Play"),
        # Translators: a button; keep it short.
        "stop": _("Stop"),
        # Translators: a button; keep it short.
        "large-text": _("Large text"),
        # Translators: a button; keep it short.
        "find-photo": _("Find photo"),
        # Translators: a button; keep it short.
        "actions": _("All actions"),
        # Translators: a button; keep it short.
        "recent": _("Recent files"),
        # Translators: a button; keep it short.
        "manual": _("Manual"),
        # Translators: a button; keep it short.
        "only-pictures": _("Only the first"),
    }[name]


def tab(name: str) -> str:
    return {
        # Translators: a tab.
        "speech": _("Speech"),
        # Translators: a tab.
        "display": _("Display"),
        # Translators: a tab.
        "keys": _("Hotkeys"),
        # Translators: a tab.
        "general": _("General"),
    }[name]


def setting(name: str) -> str:
    return {
        # Translators: labels a setting.
        "language": _("Language"),
        # Translators: labels a setting.
        "route": _("Speak through"),
        # Translators: labels a setting.
        "voice": _("Voice"),
        # Translators: labels a setting.
        "speed": _("Speed, in words a minute"),
        # Translators: labels a setting.
        "pitch": _("Pitch"),
        # Translators: labels a setting.
        "volume": _("Volume"),
        # Translators: labels a setting.
        "text_size": _("Text size, in percent"),
        # Translators: labels a setting.
        "theme": _("Colours"),
        # Translators: labels a setting.
        "font": _("Font of the text"),
        # Translators: labels a setting.
        "line_spacing": _("Line spacing, in percent"),
        # Translators: labels a setting.
        "letter_spacing": _("Letter spacing, in percent"),
        # Translators: labels a setting.
        "camera": _("Camera"),
        # Translators: labels a setting.
        "server": _("Question server, if not the usual one"),
        # Translators: labels a setting.
        "server_model": _("Question model, if not the first that can see"),
        # Translators: labels a setting. Open Food Facts is a database of products.
        "look_up_products": _(
            "Send bar codes to Open Food Facts on the internet, to name products"
        ),
        # Translators: labels a setting.
        "keep_history": _("Keep the history on disk"),
        # Translators: labels a setting.
        "subtitles_only": _("Narrate only the subtitles of a film"),
        # Translators: labels a setting.
        "login": _("Start Seesay when I log in"),
        # Translators: labels a setting.
        "actions": _("Actions"),
        # Translators: labels a setting.
        "key": _("Hotkey, typed out, such as Ctrl+Shift+F9"),
    }[name]


def choice(name: str) -> str:
    return {
        # Translators: a choice in the settings.
        "automatic": _("Automatic"),
        # Translators: a choice in the settings.
        "auto": _("The screen reader, in its own language"),
        # Translators: a choice in the settings.
        "reader": _("The screen reader, in every language"),
        # Translators: a choice in the settings.
        "own": _("Seesay's own voice"),
        # Translators: a choice in the settings.
        "system": _("Follow the system"),
        # Translators: a choice in the settings.
        "light": _("Light"),
        # Translators: a choice in the settings.
        "dark": _("Dark"),
        # Translators: a choice in the settings.
        "white-on-black": _("High contrast, white on black"),
        # Translators: a choice in the settings.
        "yellow-on-black": _("High contrast, yellow on black"),
        # Translators: a choice in the settings.
        "black-on-white": _("High contrast, black on white"),
    }[name]
