"""A thread of questions about one picture, each of which goes to whoever knows."""

from collections.abc import Generator, Iterator

from seesay_engine.errors import SeesayError
from seesay_engine.facts.answer import Declined
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.questions import wording as words
from seesay_engine.jobs.questions.answerer import Answerer
from seesay_engine.jobs.questions.built_in import BuiltInAnswerer
from seesay_engine.jobs.questions.from_facts import described, from_facts, unread
from seesay_engine.jobs.questions.question import Question
from seesay_engine.jobs.questions.served import NoServerError, ServerAnswerer
from seesay_engine.jobs.questions.server import named_address, named_model
from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.answers.reply import Stop, StoppedError
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import can_look_again

LONGEST_QUESTION = 4000


class Conversation:
    """Making one does no work. Keep it for follow-ups, and make a new one for a new picture.

    `address` and `model` default to SEESAY_SERVER and SEESAY_SERVER_MODEL. If neither names a
    server, the built-in model answers, and without that, one on this machine's usual ports.
    """

    def __init__(self, scene: Scene, address: str | None = None, model: str | None = None) -> None:
        self._scene = scene
        self.names_server = bool(named_address(address) or named_model(model))
        self._server: Answerer = ServerAnswerer(scene.picture, address, model)
        self._built_in: Answerer = BuiltInAnswerer(scene)
        self._stop = Stop()

    def stop(self) -> None:
        """End the answer in progress, quietly and at once. Safe from any thread."""
        self._stop()

    def ask(self, question: str | None) -> Generator[Fact, None, None]:
        """The answer to an English question, or with None, more detail.

        Nothing is done or sent until the first fact is asked for. A failure is a SeesayError,
        perhaps after some facts.
        """
        if question is not None and not 0 < len(question.strip()) <= LONGEST_QUESTION:
            raise SeesayError(words.bad_question(LONGEST_QUESTION))
        self.stop()
        self._stop = Stop()
        return self._until_stopped(question, self._stop)

    def _until_stopped(self, question: str | None, stop: Stop) -> Generator[Fact, None, None]:
        try:
            for fact in self._answer(question, stop):
                stop.check()
                yield fact
        except (SeesayError, StoppedError):
            if not stop.stopped:
                raise

    def _answer(self, text: str | None, stop: Stop) -> Iterator[Fact]:
        scene, question = self._scene, Question(text or "")
        if question.asks_for_detail:
            text = None
        if question.asks_for_detail and "more" not in question.plain:
            yield from (fact for fact in described(scene) if not fact.on_request)
        if reason := question.refusal:
            yield Declined(reason)
        elif text and (facts := from_facts(scene, question, stop, sure_only=self.names_server)):
            yield from facts
        elif self.names_server:
            yield from self._server.answer(text, stop)
        elif can_look_again(scene.models):
            yield from self._built_in.answer(text, stop)
        else:
            try:
                yield from self._server.answer(text, stop)
            except NoServerError:
                if not question.needs_reading:
                    scene.models.store.folder(ANSWERS)  # raises, and says how to get it
                yield from unread(scene, question, stop)
