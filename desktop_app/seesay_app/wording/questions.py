"""What the app says around a question."""

from seesay_engine.catalogue import _


def you_asked(question: str) -> str:
    # Translators: repeats a spoken question, which may have been misheard.
    return _("You asked: {question}").format(question=question)
