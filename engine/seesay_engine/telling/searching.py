"""What the user hears when they search a folder of pictures."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from seesay_engine.catalogue import _, ngettext
from seesay_engine.errors import SeesayError
from seesay_engine.facts.match import Match
from seesay_engine.jobs.search.indexing import Progress
from seesay_engine.jobs.search.search import USUAL_COUNT, check_words, search
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Narrator, Utterance


def find(
    models: Models, narrator: Narrator, folder: Path, words: str, count: int = USUAL_COUNT
) -> Iterator[tuple[Match, list[Utterance]]]:
    """Each match with its words, the best first. Run `update_index` before it."""
    check_words(words)
    english = words
    if narrator.language != "en":
        from seesay_engine.models.translation.detection import language_of
        from seesay_engine.models.translation.translate import translate

        with suppress(SeesayError):  # print can still match, and the encoder knows common words
            source = language_of(models, words, (narrator.language, "en"))
            english = translate(models, words, to="en", source=source)
    for match in search(models, folder, words, english, count):
        said = [] if match.close else narrator.message(_not_close)
        yield match, said + [each for fact in (*match.shown, match) for each in narrator.fact(fact)]


def fields(folder: Path, match: Match, utterances: list[Utterance]) -> dict[str, Any]:
    """For scripts, whose `source` starts with the folder as they gave it."""
    return {
        "source": str(folder / match.path.relative_to(folder.resolve())),
        "score": match.score,
        "close": match.close,
        "date": match.day.isoformat(),
        "spoken": " ".join(utterance.text for utterance in utterances),
    }


def _not_close() -> str:
    # Translators: said before a picture that a search found, and that fits the words poorly.
    return _("Not a close match.")


def progress_words(progress: Progress) -> str:
    """A line at the start, now and then, and for failures at the end; otherwise nothing."""
    done, total, failed = progress
    if not done:
        # Translators: said before a search, which first looks once at each new picture.
        return ngettext(
            "Looking at {count} new picture.", "Looking at {count} new pictures.", total
        ).format(count=total)
    if done == total and failed:
        # Translators: said before the results of a search.
        return ngettext(
            "{count} picture could not be opened.", "{count} pictures could not be opened.", failed
        ).format(count=failed)
    every = min(max(total // 10, 50), 500)
    # Translators: progress through the pictures of a folder, such as "50 of 400."
    counted = _("{done} of {total}.").format(done=done, total=total)
    return counted if done < total and not done % every else ""


def cleared() -> str:
    # Translators: the index is what Seesay keeps to search pictures quickly.
    return _("The index of pictures is cleared.")
