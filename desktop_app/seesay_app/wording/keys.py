"""What is said about hotkeys."""

from seesay_app.wording.actions import label
from seesay_engine.catalogue import _


def title() -> str:
    # Translators: the title of a list.
    return _("Hotkeys")


def key_of(action: str, key: str) -> str:
    # Translators: said in place of the hotkey of an action that has none.
    return f"{label(action)}: {key or _('no key')}"


def not_a_key() -> str:
    # Translators: keep the example, which is typed in English.
    return _("That is not a key's name. Type one such as Ctrl+Shift+F9 or Ctrl+Shift+Windows+S.")


def needs_modifier() -> str:
    # Translators: keep the names of the keys.
    return _("That key is needed for typing. Add Ctrl, Alt or the Windows key.")


def in_use(key: str, action: str) -> str:
    # Translators: {key} is a hotkey, and {action} the name of an action.
    return _("{key} already means: {action}. Choose another key.").format(
        key=key, action=label(action)
    )


def taken(key: str, action: str) -> str:
    # Translators: {key} is a hotkey, and {action} the name of an action.
    return _(
        "Another program has taken {key}. In Settings, choose another key for: {action}."
    ).format(key=key, action=label(action))


def restored() -> str:
    # Translators: the hotkeys were reset.
    return _("The usual hotkeys are back.")


def no_hotkeys() -> str:
    # Translators: keep the command.
    return _(
        "The desktop gave Seesay no hotkeys. In its keyboard settings, add shortcuts that run "
        'commands such as "seesay app screen".'
    )


def everyones(key: str) -> str:
    # Translators: {key} is a hotkey such as Ctrl+C.
    return _(
        "Other programs need {key}, so Seesay does not take it. Choose a key with Ctrl, Shift and "
        "the Windows key."
    ).format(key=key)


def desktop_asks() -> str:
    # Translators: on Linux, the desktop shows a question of its own.
    return _("The desktop is asking whether to add Seesay's hotkeys. Agree in its dialog.")


def offer_shortcuts() -> str:
    # Translators: a question that is answered with yes or no.
    return _(
        "This desktop gives programs no hotkeys. Add Seesay's to the custom shortcuts in its "
        "keyboard settings?"
    )


def shortcuts_added() -> str:
    # Translators: after the user agreed to add Seesay's hotkeys to the desktop's settings.
    return _("The hotkeys are added.")
