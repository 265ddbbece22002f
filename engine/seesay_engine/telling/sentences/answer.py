"""How answers to questions are said."""

from seesay_engine.catalogue import _
from seesay_engine.facts import answer as facts
from seesay_engine.telling.sentences.figures import spoken_figures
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
    value = spoken_figures(fact.text) or _("nothing that I can read")
    text = f"{translate(fact.label)}: {value}" if fact.label else value
    return _hedged(text, hedged=True) if fact.hedged else sentence(text)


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
def _related(fact: facts.Related, translate: Translate = str) -> str:
    # Translators: comes before lines of a document, when there is no sure answer to a question.
    return _("I am not sure, but this may help.")


@tell.register
def _quotation(fact: facts.Quotation, translate: Translate = str) -> str:
    text = joined(*(sentence(translate(spoken_figures(line))) for line in fact.lines))
    # Translators: {text} is quoted from a document.
    says = _("Page {page} says: {text}") if fact.has_pages else _("It says: {text}")
    figures = ", ".join(dict.fromkeys(fact.doubted))
    doubt = figures and _("I am not sure of {figures}.").format(figures=figures)
    return joined(says.format(page=fact.page, text=text), doubt)


@tell.register
def _outline(fact: facts.Outline, translate: Translate = str) -> str:
    headings = joined(*(sentence(translate(heading)) for heading in fact.headings))
    # Translators: starts the summary of a document. {headings} are quoted from it.
    start = headings and _("Its headings: {headings}").format(headings=headings)
    # Translators: follows some of a document's headings.
    more = _("Further headings: {count}.").format(count=fact.more) if fact.more else ""
    return joined(start, more)


@tell.register
def _assurance(fact: facts.Assurance, translate: Translate = str) -> str:
    # Translators: the reply to "Are you sure?"
    return _("Yes, I am sure.") if fact.sure else _("No.")


@tell.register
def _withheld(fact: facts.Withheld, translate: Translate = str) -> str:
    # Translators: said in place of a sentence from another program, which can invent things.
    return _("I left out a sentence with a figure or a name that I do not find in the text.")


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
        return _("I cannot tell whether something is safe: ask someone, such as a pharmacist.")
    if fact.reason == "page":
        # Translators: "Read" is the name of Seesay's command that reads all the text.
        return _("Use Read to hear all of the text.")
    if fact.thing:
        # Translators: {thing} is a noun from the user's question, with its full stop.
        return _("I do not see this: {thing}").format(thing=sentence(translate(fact.thing)))
    if fact.reason == "unread" and fact.camera:
        # Translators: said instead of an answer about something held before the camera.
        return _("I do not find that in the text, so try another side.")
    if fact.reason == "unread":
        # Translators: said instead of an answer to a question.
        return _("I do not find that in the text.")
    # Translators: said instead of an answer to a question.
    return _("I cannot tell from this picture.")
