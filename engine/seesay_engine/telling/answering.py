"""What the user hears when they ask a question."""

from collections.abc import Generator
from contextlib import closing

from seesay_engine.errors import SeesayError
from seesay_engine.facts.answer import Retold
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.questions.conversation import LONGEST_QUESTION, Conversation
from seesay_engine.models.loaded import Models
from seesay_engine.telling.narration import Narrator, Utterance


def answer(
    models: Models, narrator: Narrator, conversation: Conversation, question: str | None = None
) -> Generator[tuple[Fact, list[Utterance]], None, None]:
    """Ask `question`, or with none ask for more detail, and yield each fact with its words.

    A failure is a SeesayError, perhaps after some facts. `conversation.stop()` ends it from
    another thread.
    """
    original = ""
    if question and narrator.language != "en" and len(question) <= LONGEST_QUESTION:
        try:
            original, question = question, _in_english(models, question, narrator.language)
        except SeesayError:
            # A server's model may know the language. Ours would answer without understanding.
            if not conversation.names_server:
                raise
    with closing(conversation.ask(question, original)) as facts:
        for fact in facts:
            yield fact, narrator.fact(fact.fact if isinstance(fact, Retold) else fact, asked=True)


def _in_english(models: Models, question: str, language: str) -> str:
    from seesay_engine.models.translation.detection import language_of
    from seesay_engine.models.translation.translate import translate

    source = language_of(models, question, (language, "en"))
    return translate(models, question, to="en", source=source)
