"""How a screen, its dialogs and its controls are said."""

import re

from seesay_engine.catalogue import _
from seesay_engine.facts.screen import TICKS, Agreement, Closed, Control, InFront, Listed, Program
from seesay_engine.telling.control_names import icon_name, role_name
from seesay_engine.telling.tell import Translate, joined, sentence, tell

_TITLE_END = re.compile(r"^(.*\S)\s+[-–—|·]\s+(.+)$")


@tell.register
def _listed(fact: Listed, translate: Translate = str) -> str:
    return ""  # the text that was read has its words


@tell.register
def _program(fact: Program, translate: Translate = str) -> str:
    name, title = fact.name, " ".join(fact.title.split())
    # Most programs end their titles with their own name.
    if name and (parts := _TITLE_END.match(title)) and name.casefold() in parts[2].casefold():
        title = parts[1]
    if title.casefold().startswith(name.casefold()):
        return sentence(title or name)
    return sentence(f"{name}: {title}" if title else name)


@tell.register
def _in_front(fact: InFront, translate: Translate = str) -> str:
    if fact.kind == "menu":
        items = ", ".join(translate(item.name) for item in fact.controls)
        # Translators: {items} is a list of the choices in a menu that is open on the screen.
        return sentence(_("Menu: {items}").format(items=items))
    message = joined(*(sentence(translate(each.text)) for each in fact.message.paragraphs))
    buttons = ", ".join(translate(each.name) for each in fact.controls if each.role == "button")
    return joined(
        # Translators: {message} is what a dialog box on the screen says or asks.
        _("Dialog: {message}").format(message=message).strip(),
        # Translators: {buttons} is a list such as "Delete, Keep".
        sentence(_("Buttons: {buttons}").format(buttons=buttons)) if buttons else "",
        *(tell(each, translate) for each in fact.controls if each.role != "button"),
    )


@tell.register
def _control(fact: Control, translate: Translate = str) -> str:
    return sentence(control_words(fact, translate))


def control_name(control: Control, translate: Translate = str) -> str:
    return icon_name(control.name) if control.icon else control.name and translate(control.name)


def control_words(control: Control, translate: Translate = str) -> str:
    """In a screen reader's order: name, role, then state or contents."""
    name = control_name(control, translate)
    value = control.value and translate(control.value)
    if control.role == "progress bar" and value:
        # Translators: how far a progress bar has come.
        value = _("{number}%").format(number=control.value)
    # Translators: a button that shows a symbol instead of words.
    role = _("icon") if control.icon else role_name(control.role)
    if control.hedged:
        # Translators: {role} is a kind of control, such as "button", guessed from the picture.
        role = _("probably {role}").format(role=role)
    parts = ", ".join(filter(None, (name, role, _state(control), value)))
    return parts[0].upper() + parts[1:] if control.icon or not name else parts


def _state(control: Control) -> str:
    if control.on is None:
        return ""
    if control.role == "switch":
        # Translators: the state of a switch on the screen.
        return _("on") if control.on else _("off")
    if control.role == "check box":
        # Translators: the state of a check box on the screen.
        return _("ticked") if control.on else _("not ticked")
    # Translators: the state of a radio button, a tab or a row on the screen.
    return _("selected") if control.on else _("not selected") if control.role in TICKS else ""


@tell.register
def _closed(fact: Closed, translate: Translate = str) -> str:
    # Translators: said after a click, or during live narration.
    return _("The dialog has closed.") if fact.kind == "dialog" else _("The menu has closed.")


@tell.register
def _agreement(fact: Agreement, translate: Translate = str) -> str:
    return {
        # Translators: {text} is the description that a page's author gave a photograph.
        True: _("Its alt text agrees: {text}"),
        # Translators: {text} is the description that a page's author gave a photograph.
        False: _("Its alt text does not seem to agree: {text}"),
        # Translators: {text} is the description that a page's author gave a photograph.
        None: _("I cannot tell whether its alt text is right: {text}"),
    }[fact.agrees].format(text=sentence(translate(fact.alt_text)))
