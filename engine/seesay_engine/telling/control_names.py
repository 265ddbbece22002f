"""What the kinds of control, and the common icons, are called."""

from seesay_engine.catalogue import _
from seesay_engine.facts.screen import Role


def role_name(role: Role) -> str:
    return {
        # Translators: a kind of control, as screen readers call it.
        "button": _("button"),
        # Translators: a kind of control, as screen readers call it.
        "text field": _("text field"),
        # Translators: a kind of control, as screen readers call it.
        "drop-down list": _("drop-down list"),
        # Translators: a kind of control, as screen readers call it.
        "check box": _("check box"),
        # Translators: a kind of control, as screen readers call it.
        "radio button": _("radio button"),
        # Translators: a kind of control, as screen readers call it.
        "switch": _("switch"),
        # Translators: a kind of control, as screen readers call it.
        "tab": _("tab"),
        # Translators: a kind of control, as screen readers call it.
        "menu item": _("menu item"),
        # Translators: a kind of control, as screen readers call it.
        "link": _("link"),
        # Translators: a kind of control, as screen readers call it.
        "slider": _("slider"),
        # Translators: a kind of control, as screen readers call it.
        "progress bar": _("progress bar"),
        # Translators: a kind of control, as screen readers call it.
        "row": _("row"),
    }[role]


def icon_name(name: str) -> str:
    return {
        # Translators: an icon on a button.
        "close": _("close"),
        # Translators: an icon on a button.
        "search": _("search"),
        # Translators: an icon on a button.
        "settings": _("settings"),
        # Translators: an icon on a button.
        "back": _("back"),
        # Translators: an icon on a button.
        "forward": _("forward"),
        # Translators: an icon on a button.
        "up": _("up"),
        # Translators: an icon on a button.
        "down": _("down"),
        # Translators: an icon on a button.
        "menu": _("menu"),
        # Translators: an icon on a button.
        "more": _("more"),
        # Translators: an icon on a button.
        "play": _("play"),
        # Translators: an icon on a button.
        "pause": _("pause"),
        # Translators: an icon on a button.
        "add": _("add"),
        # Translators: an icon on a button.
        "minus": _("minus"),
        # Translators: an icon on a button.
        "delete": _("delete"),
        # Translators: an icon on a button.
        "edit": _("edit"),
        # Translators: an icon on a button.
        "share": _("share"),
        # Translators: an icon on a button.
        "home": _("home"),
        # Translators: an icon on a button.
        "refresh": _("refresh"),
        # Translators: an icon on a button.
        "save": _("save"),
        # Translators: an icon on a button.
        "download": _("download"),
        # Translators: an icon on a button.
        "print": _("print"),
        # Translators: an icon on a button.
        "copy": _("copy"),
        # Translators: an icon on a button.
        "cut": _("cut"),
        # Translators: an icon on a button.
        "undo": _("undo"),
        # Translators: an icon on a button.
        "redo": _("redo"),
        # Translators: an icon on a button.
        "folder": _("folder"),
        # Translators: an icon on a button.
        "help": _("help"),
        # Translators: an icon on a button.
        "information": _("information"),
        # Translators: an icon on a button.
        "star": _("star"),
        # Translators: an icon on a button.
        "heart": _("heart"),
        # Translators: an icon on a button.
        "account": _("account"),
        # Translators: an icon on a button.
        "notifications": _("notifications"),
        # Translators: an icon on a button.
        "microphone": _("microphone"),
        # Translators: an icon on a button.
        "volume": _("volume"),
        # Translators: an icon on a button.
        "send": _("send"),
        # Translators: an icon on a button.
        "filter": _("filter"),
        # Translators: an icon on a button.
        "done": _("done"),
    }.get(name, "")
