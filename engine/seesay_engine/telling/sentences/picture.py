"""How the facts about a picture are said."""

import re

from seesay_engine.catalogue import _
from seesay_engine.facts.picture import Caption, Flaw, Flaws, Genre, Overview, Writing
from seesay_engine.pictures.picture import Origin
from seesay_engine.telling.sentences.reading import doubts
from seesay_engine.telling.tell import Translate, joined, sentence, stated, tell

_UNENDED = re.compile(r"(?i)(?:,|\b(?:not|never|\w+n['’]t|nicht|ne pas|before|until|than))$")


@tell.register
def _overview(fact: Overview, translate: Translate = str) -> str:
    return ""


@tell.register
def _flaws(fact: Flaws, translate: Translate = str) -> str:
    return joined(*(_flaw(flaw, fact.origin) for flaw in fact.flaws))


@tell.register
def _genre(fact: Genre, translate: Translate = str) -> str:
    return stated(_(fact.name), hedged=fact.hedged)


@tell.register
def _placed_caption(fact: Caption, translate: Translate = str) -> str:
    if fact.position and fact.certainty == "unsure":
        return ""  # it may be no photograph at all
    return joined(_position(fact.position) if fact.position else "", _caption(fact, translate))


def _flaw(flaw: Flaw, origin: Origin) -> str:
    if flaw == "black" and origin == "camera":
        # Translators: the webcam gave a black picture.
        return _("The picture is black. Open the camera's cover, or turn on a light.")
    if flaw == "black" and origin == "screen":
        # Translators: a screen curtain is a screen reader's feature that blacks out the display.
        return _(
            "The screen is black. Turn off the screen curtain, or try a window that is not "
            "protected."
        )
    return {
        # Translators: a screen curtain is a screen reader's feature that blacks out the display.
        "black": _(
            "The picture is black. A screen curtain, a protected window or a camera's cover can "
            "cause this."
        ),
        # Translators: the picture is all one colour.
        "blank": _("The picture is blank. Check that the right thing is showing, and try again."),
        # Translators: advice about a photograph.
        "dark": _("The picture is too dark. Try more light."),
        # Translators: advice about a photograph that is too bright.
        "washed-out": _(
            "The picture is washed out. Turn away from the light, or turn off the flash."
        ),
        # Translators: advice about a photograph.
        "blurred": _("The picture is blurred. Hold still, a little further away."),
        # Translators: the picture has very few pixels.
        "tiny": _("The picture is tiny. Try a larger copy."),
        # Translators: a photograph is turned by a quarter.
        "sideways": _("The picture is on its side."),
    }[flaw]


def _position(position: str) -> str:
    name = {
        # Translators: where a photo is on the screen.
        "top-left": _("Top left"),
        # Translators: where a photo is on the screen.
        "top": _("Top"),
        # Translators: where a photo is on the screen.
        "top-right": _("Top right"),
        # Translators: where a photo is on the screen.
        "left": _("Left"),
        # Translators: where a photo is on the screen.
        "middle": _("Middle"),
        # Translators: where a photo is on the screen.
        "right": _("Right"),
        # Translators: where a photo is on the screen.
        "bottom-left": _("Bottom left"),
        # Translators: where a photo is on the screen.
        "bottom": _("Bottom"),
        # Translators: where a photo is on the screen.
        "bottom-right": _("Bottom right"),
    }[position]
    return f"{name}:"


def _caption(caption: Caption, translate: Translate) -> str:
    if not caption.text:
        # Translators: said instead of a description.
        return _("I cannot make out what this photo shows.")
    text = sentence(translate(caption.text))
    if caption.certainty != "unsure":
        return stated(text, hedged=caption.certainty == "probable")
    # Translators: {caption} is a phrase such as "a dog on a sofa.", with its full stop.
    return _("I am not sure. It may be {caption}").format(caption=text)


@tell.register
def _writing(writing: Writing, translate: Translate = str) -> str:
    parts = []
    if writing.text:
        lines = " ".join(sentence(translate(each)) for each in _run_on(writing.text))
        # Translators: introduces words that were read from the picture.
        parts.append(_("It says: {text}").format(text=lines))
        parts.append(doubts(writing.main.paragraphs))
    return joined(*parts)


def _run_on(text: str) -> list[str]:
    """A line that starts in lower case, or follows a comma or a "not", carries on the last."""
    parts: list[str] = []
    for line in text.splitlines():
        if parts and (_UNENDED.search(parts[-1]) or (line[:1].islower() and " " in parts[-1])):
            parts[-1] += f" {line}"
        else:
            parts.append(line)
    return [part.rstrip(",") for part in parts]
