"""A thread of questions about one picture or file. Each takes the same way to its answer."""

import re
from collections.abc import Generator, Iterator
from dataclasses import replace

from seesay_engine.errors import SeesayError
from seesay_engine.facts.answer import Answer, Assurance, Declined, Related, Said
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Genre
from seesay_engine.facts.strengths import strengths_in
from seesay_engine.jobs.questions import from_facts as known
from seesay_engine.jobs.questions import wording as words
from seesay_engine.jobs.questions.answerer import Answerer
from seesay_engine.jobs.questions.built_in import BuiltInAnswerer
from seesay_engine.jobs.questions.follow_up import Turn, doubts_last_answer, standing_alone
from seesay_engine.jobs.questions.lookup import look_up
from seesay_engine.jobs.questions.printout import Pages, Printout, printout_of
from seesay_engine.jobs.questions.question import Question
from seesay_engine.jobs.questions.quoting import quoted_instead
from seesay_engine.jobs.questions.served import NoServerError, ServerAnswerer
from seesay_engine.jobs.questions.server import named_address, named_model
from seesay_engine.jobs.questions.summary import summary_of
from seesay_engine.jobs.questions.whereabouts import on_the_page
from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.answers.reply import Stop, StoppedError
from seesay_engine.reading.doses import mentions_a_dose
from seesay_engine.recognisers.closer_look import Shown
from seesay_engine.recognisers.second_look import checked_sentence
from seesay_engine.scene.flaws import is_blank
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import can_look_again

LONGEST_QUESTION = 4000

_OF_MEDICINE = re.compile(r"\b(dos(e|age)|tablet|pill|capsule|medic|pharmac|spoon|puff)", re.I)
_LEAST_MATCH_FOR_A_NAME = 0.6
_MOST_WORDS_AS_ONE = 20  # so few are all of "the sign" or "the message"
_PAGES = ("document", "screenshot", "chart")


class Conversation:
    """Making one does no work. Keep it for follow-ups, and make a new one for a new picture.

    `address` and `model` default to SEESAY_SERVER and SEESAY_SERVER_MODEL. If neither names a
    server, the built-in model answers, and without that, one on this machine's usual ports.
    `pages` reads the whole file, if the scene is the first of several pages.
    """

    def __init__(
        self,
        scene: Scene,
        address: str | None = None,
        model: str | None = None,
        pages: Pages | None = None,
    ) -> None:
        self._scene, self._pages = scene, pages if scene.picture.more_pages else None
        self.names_server = bool(named_address(address) or named_model(model))
        self._server: Answerer = ServerAnswerer(scene, self._pages, address, model)
        self._built_in: Answerer = BuiltInAnswerer(scene, self._pages)
        self._stop = Stop()
        self._last: Turn | None = None

    def stop(self) -> None:
        """End the answer in progress, quietly and at once. Safe from any thread."""
        self._stop()

    def ask(self, question: str | None, original: str = "") -> Generator[Fact, None, None]:
        """The answer to an English question, or with None, more detail.

        `original` is the question as it was asked, if it has been translated. Nothing is done
        or sent until the first fact is asked for. A failure is a SeesayError, perhaps after facts.
        """
        if question is not None and not 0 < len(question.strip()) <= LONGEST_QUESTION:
            raise SeesayError(words.bad_question(LONGEST_QUESTION))
        self.stop()
        self._stop = Stop()
        asked = None if question is None else Question(question, original)
        return self._until_stopped(asked, self._stop)

    def _until_stopped(self, question: Question | None, stop: Stop) -> Generator[Fact, None, None]:
        try:
            for fact in self._in_turn(question, stop) if question else self._guess(None, stop):
                stop.check()
                yield fact
        except (SeesayError, StoppedError):
            if not stop.stopped:
                raise

    def _in_turn(self, asked: Question, stop: Stop) -> Iterator[Fact]:
        last = self._last
        if last is None and doubts_last_answer(asked):  # of the description, then
            last = Turn(Question("What is this?"), None)
        question = standing_alone(self._scene.models, asked, last)
        if asked.refusal:  # which also sees the talk around a question, that rewording drops
            facts = self._refusal(asked, stop)
        elif self.names_server and question != asked:  # it follows the thread by itself
            facts = self._server.answer(asked, stop)
        elif last and question.again:
            facts = _checked_again(last, list(self._answer(question, stop)))
        else:
            facts = self._answer(question, stop)
        said = []
        for fact in facts:
            said.append(fact)
            yield fact
        self._last = Turn(replace(question, again=False), Answer.of(said).answer)

    def _answer(self, question: Question, stop: Stop) -> Iterator[Fact]:
        """Facts that Seesay is sure of, else a model that is shown the print, and then a check."""
        scene = self._scene
        if question.refusal:
            yield from self._refusal(question, stop)
        elif question.asks_for_detail:
            if "more" not in question.plain:
                yield from (fact for fact in known.described(scene) if not fact.on_request)
            yield from self._guess(None, stop)
        elif facts := self._known(question, stop):
            yield from facts
        elif self._is_never_guessed(question, stop):
            # Half of the directions may be worse than none.
            whole = self._pages or "directions" not in question.topics
            yield from (whole and self._quoted(question, stop)) or known.declined(scene, "unread")
        elif self.names_server or not question.is_of_the_whole:
            yield from self._guess(question, stop)
        else:
            yield from self._guess_or_description(question, stop)

    def _guess_or_description(self, question: Question, stop: Stop) -> Iterator[Fact]:
        facts = self._guess(question, stop)
        first = next(facts)
        unsure = isinstance(first, Declined) and first.reason in ("unsure", "unread")
        if unsure and question.needs_reading:  # of what has no print, a caption says nothing
            readable = known.may_have_print(self._scene, question)
            unsure = readable and bool(self._printout(stop).passages)
        if unsure and not known.frame_flaws(self._scene):
            told = self._overview(question, stop, closely=not question.needs_reading)
            if name := Answer.of(told).answer:
                yield Related(name, hedged=True)
                yield from (getattr(x, "fact", x) for x in told)
                return
        yield first
        yield from facts

    def _is_never_guessed(self, question: Question, stop: Stop) -> bool:
        """The model guesses at care symbols and doses with a high chance, and that does harm."""
        if question.topics != ["directions"]:
            return question.topics == ["care"]
        # "How many days can I take?" is about no medicine.
        text = self._printout(stop).text_for(question, stop)
        return (
            not text
            or any(strengths_in(text))
            or mentions_a_dose(text)
            or bool(_OF_MEDICINE.search(f"{question.plain} {text}"))
        )

    def _refusal(self, question: Question, stop: Stop) -> Iterator[Fact]:
        """What is printed may still be heard: a warning, or the name beside "Doctor"."""
        readable = self._pages or known.may_have_print(self._scene, question)
        if question.refusal == "safety":
            yield Declined("safety")
            if readable:
                found = known.facts_about(self._scene, "directions") or self._quoted(question, stop)
                yield from (getattr(x, "fact", x) for x in found if not isinstance(x, Related))
            return
        hits = self._printout(stop).hits(question, stop) if readable else []
        if hits and hits[0].relevant and hits[0].match > _LEAST_MATCH_FOR_A_NAME:
            built_in = can_look_again(self._scene.models) and not self.names_server
            yield from (
                self._built_in.answer(question, stop) if built_in else self._quoted(question, stop)
            )
        else:
            yield Declined("identity")

    def _known(self, question: Question, stop: Stop) -> list[Fact]:
        """Nothing, if a model must answer. A server is left all but the sure facts."""
        scene = self._scene
        if is_blank(scene) and not (self._pages or self.names_server or question.topics):
            return known.declined(scene, "unsure")
        facts = known.known_facts(scene, question)
        if self.names_server:
            unsure = any(fact.hedged for fact in facts)
            return [] if unsure and not self._is_never_guessed(question, stop) else [*facts]
        if facts:
            return [*facts]
        if question.is_open or (question.asks_of_a_chart and kind_of(scene)[0] == "chart"):
            return self._overview(question, stop)
        photo = kind_of(scene)[0] == "photo" and not self._pages
        if photo and not (question.needs_reading and known.may_have_print(scene, question)):
            return []
        printout = self._printout(stop)
        if question.asks_for_all_text:
            text = known.all_text(scene, printout, asked_for=True)
            return list(text) or known.declined(scene, "unread")
        if self._pages or self._is_never_guessed(question, stop):
            return []
        if question.sought:
            return [*on_the_page(scene, printout.facts, question.sought)]
        # Where a recogniser chose to be silent, a label alone is no ground for being sure.
        doubtful = bool(known.frame_flaws(scene) or question.topics)
        if found := look_up(printout.facts, question, doubtful=doubtful):
            return [*found]
        if question.asks_for_some_text and not printout.index.is_long:
            few = sum(len(each.text.split()) for each in printout.passages) <= _MOST_WORDS_AS_ONE
            return list(known.all_text(scene, printout, asked_for=few))
        return []

    def _overview(
        self, question: Question, stop: Stop, *, closely: bool | None = None
    ) -> list[Fact]:
        scene = self._scene
        page = self._pages or kind_of(scene)[0] in _PAGES
        summed = question.asks_for_summary and (page or known.may_have_print(scene, question))
        if summed and (summary := summary_of(self._printout(stop))):
            return [*summary]
        facts = known.description_of(scene)
        if closely is None:
            closely = Answer.of(facts).hedged or "happen" in question.plain or question.again
        # It invents on pages, and on what needs a recogniser of its own, such as a playing card.
        own = (fact for fact in known.described(scene) if not isinstance(fact, Genre))
        closely = closely and not page and not any(fact.subject() for fact in own)
        sentence = checked_sentence(scene, stop) if closely else None
        said = (getattr(getattr(fact, "fact", fact), "text", "") for fact in facts)
        # A bare "A man." adds nothing.
        if sentence and len(sentence.split()) > 2 and sentence not in said:
            facts.append(Shown(sentence, hedged=True))
        return facts

    def _guess(self, question: Question | None, stop: Stop) -> Iterator[Fact]:
        scene = self._scene
        if self.names_server:
            yield from self._server.answer(question, stop)
        elif can_look_again(scene.models):
            yield from self._built_in.answer(question, stop)
        else:
            try:
                yield from self._server.answer(question, stop)
            except NoServerError:
                yield from self._without_a_model(question, stop)

    def _without_a_model(self, question: Question | None, stop: Stop) -> list[Fact]:
        scene = self._scene
        if question and (self._pages or known.may_have_print(scene, question)):
            if quoted := self._quoted(question, stop):
                return quoted
            described = question.is_of_the_whole and kind_of(scene)[0] in _PAGES
            if question.needs_reading or self._pages or described:
                return known.declined(scene, "unread")
        scene.models.store.folder(ANSWERS)  # raises, and says how to get it
        return known.declined(scene, "unsure")

    def _quoted(self, question: Question, stop: Stop) -> list[Fact]:
        return quoted_instead(self._scene, self._printout(stop), question, stop)

    def _printout(self, stop: Stop) -> Printout:
        return printout_of(self._scene, stop, self._pages)


def _checked_again(last: Turn, facts: list[Fact]) -> Iterator[Fact]:
    """An answer that has changed on a closer look is never sure."""
    now = Answer.of(facts)
    changed = last.answer is not None and (now.answer or "").lower() != last.answer.lower()
    yield Assurance(sure=not (now.hedged or changed))
    yield from (replace(x, hedged=True) if changed and isinstance(x, Said) else x for x in facts)
