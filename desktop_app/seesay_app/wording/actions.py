"""The names of the app's actions and menus."""

from seesay_engine.catalogue import _


def label(action: str) -> str:
    return {
        # Translators: an action in a menu.
        "open": _("Open a picture"),
        # Translators: an action in a menu.
        "previous-file": _("Previous picture in the folder"),
        # Translators: an action in a menu.
        "next-file": _("Next picture in the folder"),
        # Translators: an action in a menu.
        "save": _("Save the result"),
        # Translators: an action in a menu.
        "settings": _("Settings"),
        # Translators: an action in a menu.
        "hide": _("Hide the window"),
        # Translators: an action in a menu.
        "quit": _("Quit"),
        # Translators: an action in a menu.
        "screen": _("Describe the screen"),
        # Translators: an action in a menu.
        "window": _("Describe the active window"),
        # Translators: an action; the focus is the keyboard's.
        "focus": _("Describe the focused picture"),
        # Translators: an action; the pointer is the mouse's.
        "pointer": _("Describe the picture under the pointer"),
        # Translators: an action in a menu.
        "previous-picture": _("Previous picture on the screen"),
        # Translators: an action in a menu.
        "next-picture": _("Next picture on the screen"),
        # Translators: an action in a menu.
        "camera": _("Describe what the camera sees"),
        # Translators: an action in a menu.
        "clipboard": _("Describe the clipboard"),
        # Translators: an action in a menu.
        "colour": _("Say the colour"),
        # Translators: an action; the user names a thing, and Seesay knows it next time.
        "remember": _("Remember this thing"),
        # Translators: an action, and the title of its list.
        "things": _("Remembered things"),
        # Translators: an action; the code is a bar code or a QR code.
        "copy-code": _("Copy the code"),
        # Translators: an action; it speaks a whole link or a password.
        "say-code": _("Say all of the code"),
        # Translators: an action in a menu.
        "detail": _("More detail"),
        # Translators: an action in a menu.
        "question": _("Ask a question"),
        # Translators: an action in a menu.
        "read": _("Read the text"),
        # Translators: an action in a menu.
        "read-screen": _("Read the whole screen"),
        # Translators: an action in a menu.
        "read-camera": _("Read with the camera"),
        # Translators: an action in a menu.
        "add-page": _("Add a page"),
        # Translators: an action in a menu.
        "read-clipboard": _("Read the clipboard"),
        # Translators: an action in a menu.
        "click": _("Click this word on the screen"),
        # Translators: an action; it lists another program's buttons and words, to click one.
        "controls": _("Find and press a control"),
        # Translators: an action; Seesay goes on describing changes.
        "live-window": _("Narrate the active window"),
        # Translators: an action; Seesay goes on describing changes.
        "live-screen": _("Narrate the screen"),
        # Translators: an action; Seesay goes on describing changes.
        "live-camera": _("Narrate the camera"),
        # Translators: an action that turns a setting for the narration of films on or off.
        "subtitles-only": _("Subtitles only, on or off"),
        # Translators: an action; the scanner is a document scanner.
        "scanner": _("Describe what is in the scanner"),
        # Translators: an action; the scanner is a document scanner.
        "read-scanner": _("Scan and read a page"),
        # Translators: an action in a menu.
        "show": _("Open the result"),
        # Translators: an action in a menu.
        "repeat": _("Repeat"),
        # Translators: an action in a menu.
        "copy": _("Copy the result"),
        # Translators: an action in a menu.
        "history": _("Search the history"),
        # Translators: an action in a menu.
        "clear-history": _("Clear the history"),
        # Translators: an action in a menu.
        "find": _("Find in the result"),
        # Translators: an action in a menu.
        "find-next": _("Find next"),
        # Translators: an action in a menu.
        "find-previous": _("Find previous"),
        # Translators: an action in a menu.
        "next-heading": _("Next heading"),
        # Translators: an action in a menu.
        "next-list": _("Next list"),
        # Translators: an action in a menu.
        "next-table": _("Next table"),
        # Translators: an action in a menu.
        "next-field": _("Next field or tick box"),
        # Translators: an action in a menu.
        "next-page": _("Next page"),
        # Translators: an action in a menu.
        "next-doubt": _("Next doubtful word"),
        # Translators: an action in a menu.
        "stop": _("Stop"),
        # Translators: an action in a menu.
        "listen": _("Listen for a voice command"),
        # Translators: an action in a menu.
        "faster": _("Speak faster"),
        # Translators: an action in a menu.
        "slower": _("Speak slower"),
        # Translators: an action in a menu.
        "language": _("Change the language"),
        # Translators: an action in a menu.
        "caption": _("Check a caption"),
        # Translators: an action; alt text describes a picture on a web page.
        "alt-text": _("Review alt text"),
        # Translators: an action in a menu.
        "download": _("Download the picture model"),
        # Translators: an action in a menu.
        "keys": _("List the hotkeys"),
        # Translators: an action in a menu.
        "help": _("List the voice commands"),
        # Translators: an action in a menu.
        "this": _("Describe what has the focus"),
        # Translators: an action in a menu.
        "actions": _("All actions"),
        # Translators: an action in a menu.
        "manual": _("Manual"),
        # Translators: an action in a menu.
        "recent": _("Recent files"),
        # Translators: an action in a menu.
        "forget-recent": _("Forget the recent files"),
        # Translators: an action in a menu.
        "find-photo": _("Find a photograph"),
        # Translators: an action in a menu.
        "clear-index": _("Clear the index of pictures"),
        # Translators: an action in a menu.
        "save-speech": _("Save as speech"),
        # Translators: an action in a menu.
        "close": _("Close the document"),
        # Translators: an action in a menu.
        "pause": _("Pause, or read from here"),
        # Translators: an action in a menu.
        "document": _("Back to the document, or pause it"),
        # Translators: an action in a menu.
        "contents": _("Headings and bookmarks"),
        # Translators: an action in a menu.
        "go-to-page": _("Go to a page"),
        # Translators: an action in a menu.
        "bookmark": _("Set or remove a bookmark"),
        # Translators: an action in a menu.
        "next-bookmark": _("Next bookmark"),
        # Translators: an action in a menu.
        "next-sentence": _("Next sentence"),
        # Translators: an action in a menu.
        "previous-sentence": _("Previous sentence"),
        # Translators: an action in a menu.
        "next-paragraph": _("Next paragraph"),
        # Translators: an action in a menu.
        "previous-paragraph": _("Previous paragraph"),
        # Translators: an action in a menu.
        "previous-page": _("Previous page"),
        # Translators: an action in a menu.
        "large-text": _("Large text"),
        # Translators: an action in a menu.
        "large-picture": _("Large picture"),
        # Translators: an action in a menu.
        "magnifier": _("Magnifier"),
        # Translators: an action in a menu.
        "picture-colours": _("Picture in the theme's colours"),
        # Translators: an action in a menu.
        "larger": _("Larger"),
        # Translators: an action in a menu.
        "smaller": _("Smaller"),
    }[action]


def menu_title(menu: str) -> str:
    return {
        # Translators: a menu; & comes before a letter that no other menu uses.
        "file": _("&File"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "describe": _("&Describe"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "read": _("&Read"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "live": _("&Live"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "result": _("R&esult"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "move": _("&Move"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "speech": _("&Speech"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "tools": _("&Tools"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "help": _("&Help"),
        # Translators: a menu; & comes before a letter that no other menu uses.
        "view": _("&View"),
    }[menu]
