"""How answers to questions are said."""

from contextlib import suppress
from datetime import date

from seesay_engine.catalogue import _, current_language
from seesay_engine.facts import answer as facts
from seesay_engine.telling.tell import Translate, joined, sentence, tell


def _hedged(text: str, *, hedged: bool) -> str:
    if hedged:
        # Translators: {answer} is a word or a sentence, with its full stop.
        return _("I am not sure, but I think: {answer}").format(answer=sentence(text))
    return sentence(text[:1].upper() + text[1:])


@tell.register
def _said(fact: facts.Said, translate: Translate = str) -> str:
    words = {
        # Translators: the answer to a question.
        "yes": _("yes"),
        # Translators: the answer to a question.
        "no": _("no"),
    }
    return _hedged(words.get(fact.text) or translate(fact.text), hedged=fact.hedged)


@tell.register
def _prose(fact: facts.Prose, translate: Translate = str) -> str:
    return translate(fact.text)


@tell.register
def _retold(fact: facts.Retold, translate: Translate = str) -> str:
    return tell(fact.fact, translate)


@tell.register
def _quoted(fact: facts.Quoted, translate: Translate = str) -> str:
    # Translators: said for a field or a cell with nothing in it.
    value = fact.text or _("nothing that I can read")
    text = f"{translate(fact.label)}: {value}" if fact.label else value
    return _hedged(text, hedged=True) if fact.hedged else sentence(text)


@tell.register
def _found(fact: facts.Found, translate: Translate = str) -> str:
    from babel.dates import format_date

    value = fact.text
    with suppress(ValueError):
        if fact.type in ("date", "due", "expiry") and value[4:5] == "-":
            value = format_date(date.fromisoformat(value), "long", current_language())
    text = {
        # Translators: {value} is a sum of money.
        "total": _("The total is {value}"),
        # Translators: {value} is a date.
        "date": _("The date is {value}"),
        # Translators: {value} is the name of a shop or a company.
        "sender": _("It is from {value}"),
        # Translators: {value} is the date by which a bill must be paid.
        "due": _("It is due on {value}"),
        # Translators: {value} is a date.
        "expiry": _("The expiry date is {value}"),
    }.get(fact.type, "{value}")
    return _hedged(text.format(value=value), hedged=fact.hedged)


@tell.register
def _whereabouts(fact: facts.Whereabouts, translate: Translate = str) -> str:
    if fact.camera:
        # Translators: a direction from the camera, where 12 o'clock is straight ahead.
        side = _("at {hour} o'clock").format(hour={"left": 11, "middle": 12, "right": 1}[fact.text])
    else:
        side = {
            # Translators: where something is.
            "left": _("on the left of the picture"),
            # Translators: where something is, between left and right.
            "middle": _("in the middle of the picture"),
            # Translators: where something is.
            "right": _("on the right of the picture"),
        }[fact.text]
    level = {
        # Translators: follows a place, such as "on the left of the picture".
        "top": _("near the top"),
        # Translators: follows a place, such as "on the left of the picture".
        "bottom": _("near the bottom"),
    }.get(fact.level)
    return _hedged(f"{side}, {level}" if level else side, hedged=fact.hedged)


@tell.register
def _unchecked(fact: facts.Unchecked, translate: Translate = str) -> str:
    # Translators: comes before an answer from another program, which can invent things.
    return _("The question model's answer is less certain, and may be wrong.")


@tell.register
def _partial(fact: facts.Partial, translate: Translate = str) -> str:
    # Translators: comes before text that was read from a picture.
    return _("I am not sure that this is what you want. The text that I can read is:")


@tell.register
def _excerpt(fact: facts.Excerpt, translate: Translate = str) -> str:
    lines = joined(*(sentence(translate(line)) for line in fact.lines))
    # Translators: {text} is a few lines that were read from a picture.
    return _("Its text includes: {text}").format(text=lines)


@tell.register
def _leaving(fact: facts.Leaving, translate: Translate = str) -> str:
    # Translators: {host} is the name of another computer.
    return _("The picture will leave this computer and go to {host}.").format(host=fact.host)


@tell.register
def _retraction(fact: facts.Retraction, translate: Translate = str) -> str:
    # Translators: {word} is a noun from Seesay's own description, such as "dog".
    return _("Correction: on a second look I do not find what I first called: {word}").format(
        word=sentence(translate(fact.word))
    )


@tell.register
def _declined(fact: facts.Declined, translate: Translate = str) -> str:
    if fact.reason == "identity":
        # Translators: Seesay never names a person from their face.
        return _("I do not say who people are. Ask what they are doing or wearing.")
    if fact.reason == "safety":
        # Translators: the answer to a question such as "Can I eat this?"
        return _(
            "I cannot tell from a picture whether something is safe. Use Read to hear its label, "
            "or ask someone. For a medicine, ask a pharmacist."
        )
    if fact.reason == "page":
        # Translators: "Read" is the name of Seesay's command that reads all the text.
        return _("Use Read to hear all of the text.")
    advice = {
        # Translators: advice when an answer is too uncertain to give.
        "unsure": _("Ask a simpler question, or try a closer picture."),
        # Translators: "Read" is the name of Seesay's command that reads all the text.
        "unread": _(
            "I did not find that in its text. Use Read to hear what is there, or try a closer "
            "picture or another side."
        ),
    }.get(fact.reason, "")
    if fact.thing:
        # Translators: {thing} is a noun from the user's question, with its full stop.
        advice = _("Try another angle, since I do not see this: {thing}").format(
            thing=sentence(translate(fact.thing))
        )
    # Translators: said instead of an answer to a question.
    return joined(_("I cannot tell from this picture."), advice)
