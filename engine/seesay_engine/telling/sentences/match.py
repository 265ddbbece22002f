"""How a picture that a search found is said, after its caption."""

from seesay_engine.catalogue import _, current_language
from seesay_engine.facts.match import Match
from seesay_engine.telling.tell import Translate, joined, sentence, tell


@tell.register
def _match(match: Match, translate: Translate = str) -> str:
    from babel.dates import format_date

    language = current_language()
    day = format_date(match.day, "long", "en_GB" if language == "en" else language)
    # Translators: introduces words that were read from the picture.
    quote = _("It says: {text}").format(text=sentence(match.quote)) if match.quote else ""
    if match.taken:
        # Translators: {date} is the day on which a photograph was taken.
        return joined(quote, _("Taken on {date}.").format(date=day))
    # Translators: {date} is the day on which a picture's file was last changed.
    return joined(quote, _("Saved on {date}.").format(date=day))
