"""What the user hears when they ask a question."""

from collections.abc import Generator
from contextlib import closing, suppress

from seesay_engine.errors import SeesayError
from seesay_engine.jobs.questions import wording as words
from seesay_engine.jobs.questions.conversation import DETAIL, Conversation
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Narrator, Utterance


def privacy_notice(narrator: Narrator, conversation: Conversation) -> list[Utterance]:
    """What to say before the first question, if the picture is going to another machine."""
    host = None if conversation.turns else conversation.remote_host
    return narrator.message(lambda: words.leaves_machine(host)) if host else []


def answer(
    models: Models, narrator: Narrator, conversation: Conversation, question: str | None = None
) -> Generator[Utterance, None, None]:
    """Ask `question`, or with none ask for a detailed description, and yield what to say.

    First comes the privacy notice, if one is due, before anything is sent. Then come a warning
    that the answer is less certain, and its sentences in the listener's language. A failure is a
    SeesayError, perhaps after some sentences. `conversation.stop()` ends it from another thread.
    """
    asked = DETAIL if question is None else _in_english(models, question, narrator.language)
    with closing(conversation.ask(asked)) as sentences:
        yield from privacy_notice(narrator, conversation)
        for number, sentence in enumerate(sentences):
            if not number:
                yield from narrator.message(words.less_certain)
            yield from narrator.text(sentence)


def _in_english(models: Models, question: str, language: str) -> str:
    """Small models know English best. With no pack, the question goes as it was put."""
    if language != "en":
        from seesay_engine.models.translation.detection import language_of
        from seesay_engine.models.translation.translate import translate

        with suppress(SeesayError):
            source = language_of(models, question, (language, "en"))
            return translate(models, question, to="en", source=source)
    return question
