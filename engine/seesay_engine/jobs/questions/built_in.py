"""Answers from the built-in model, each checked before it is given."""

import re
from collections.abc import Iterator

from seesay_engine.errors import SeesayError
from seesay_engine.facts.amounts import amounts_in
from seesay_engine.facts.answer import Declined, Quoted, Said, Seen, Whereabouts
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.hedges import is_plain
from seesay_engine.facts.strengths import strengths_in
from seesay_engine.jobs.questions import wording
from seesay_engine.jobs.questions.detail import more_detail
from seesay_engine.jobs.questions.from_facts import declined, frame_flaws, may_have_print
from seesay_engine.jobs.questions.guesses import Guess, Guesser
from seesay_engine.jobs.questions.printout import Pages, printout_of
from seesay_engine.jobs.questions.question import Question, content_of
from seesay_engine.jobs.questions.quoting import quoted_instead, with_context
from seesay_engine.jobs.questions.whereabouts import side_of
from seesay_engine.models.answers.reply import Stop
from seesay_engine.recognisers.second_look import is_there, names_in
from seesay_engine.recognisers.things import PERSON, Thing, known_words, things_in
from seesay_engine.scene.flaws import is_blank
from seesay_engine.scene.genre import genre_of
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

# The fitted chance that an answer needs to be given at all, to spare it a closer look, and to be
# given with no hedge. `benchmarks.answers_confidence` shows how often each band is right.
LEAST_CHANCE, LEAST_WITHOUT_TILES = 0.4, 0.5
STRICT_CLAIM = "answer with money or a dose"
LEAST_PLAIN = {"answer from print": 0.82, "answer from looks": 0.9, STRICT_CLAIM: 0.95}
# The model's own chance that a thing is there, chosen on POPE.
_ABSENT, _LIKELY_PRESENT, _PRESENT = 0.15, 0.25, 0.5
_LEAST_DATE_LABEL_MATCH = 0.5  # a synonym for half of the words
_SIDES = ("left", "right")
_DEFINITE = frozenset("the my his her their our".split())


def claim_of(text: str, *, printed: bool) -> str:
    """An answer's row in the table of hedges. Money and doses have a higher bar."""
    if any(amounts_in(text)) or any(strengths_in(text)):
        return STRICT_CLAIM
    return "answer from print" if printed else "answer from looks"


def _claim(guess: Guess) -> str:
    return claim_of(guess.text, printed=bool(guess.finding))


def _is_sure(guess: Guess | None) -> bool:
    return guess is not None and guess.chance >= LEAST_PLAIN[_claim(guess)]


class BuiltInAnswerer:
    """The scene keeps what the model saw, so further questions cost little."""

    def __init__(self, scene: Scene, pages: Pages | None) -> None:
        self._scene, self._pages = scene, pages
        self._paged = bool(pages and scene.picture.more_pages)

    def answer(self, question: Question | None, stop: Stop) -> Iterator[Fact]:
        scene = self._scene
        if question is not None:
            yield from self._answer(question, stop)
        elif is_blank(scene):
            yield from declined(scene, "unsure")
        else:
            yield from more_detail(scene, stop)

    def _answer(self, question: Question, stop: Stop) -> list[Fact]:
        scene = self._scene
        if not _is_english(scene, question):
            raise SeesayError(wording.not_english())
        if question.yes_or_no and (instead := self._instead_of_yes_or_no(question, stop)):
            return instead
        genre = None if self._paged else genre_of(scene)
        if question.is_of_a_pointer and not self._paged:
            return declined(scene, "unsure")  # a quoted option would be taken for the answer
        if genre and genre.group == "diagram" and question.is_of_an_arrow:
            return self._quoted(question, stop) or declined(scene, "unsure")
        photo = not self._paged and kind_of(scene)[0] == "photo"
        thing = _presumed(scene, question) if photo and not question.needs_reading else None
        there = (is_there(scene, thing.name, stop, many=thing.many) or 0.0) if thing else 1.0
        guess = self._best_guess(question, stop)
        if thing and there < _ABSENT and not (guess and guess.finding):
            return self._quoted(question, stop) or declined(scene, "absent", thing.name)
        said: list[Said] = []
        if guess and not self._may_be_another_date(guess, question, stop):
            plain = _is_sure(guess) and is_plain(_claim(guess))
            if guess.finding:
                answer = Quoted(guess.text, not plain or guess.finding.doubted)
                printout = printout_of(scene, stop, self._pages)
                return with_context(scene, printout, question, answer, guess.finding, stop)
            # Looks do not prove these, and the chances were fitted on direct questions.
            doubtful = there < _PRESENT or question.hard_to_see or not question.is_direct
            doubtful |= bool(frame_flaws(scene)) or guess.text.lower() in _SIDES
            named = names_in(scene.models, guess.text.split())
            text = guess.text if named else guess.text.lower()
            said = [Seen(text, doubtful or bool(named) or not plain)]
        if question.sought and thing and there >= _PRESENT:
            said = _placed(scene, question.sought, said, stop)
        if said:
            return [*said, *(frame_flaws(scene) if scene.picture.origin == "camera" else ())]
        reading = question.needs_reading or self._paged
        return self._quoted(question, stop) or declined(scene, "unread" if reading else "unsure")

    def _may_be_another_date(self, guess: Guess, question: Question, stop: Stop) -> bool:
        """A date whose label is not what was asked for: the expiry, say."""
        if not guess.finding or guess.finding.label_match >= _LEAST_DATE_LABEL_MATCH:
            return False
        if {"expiry", "due"} & {*question.topics}:
            # The model is sure of any date, even one of birth or of manufacture.
            label = guess.finding.quotation.text.casefold().replace(guess.text.casefold(), "")
            if re.search(r"[^\W\d]{3}", label):
                return True
        doubtful = question.asks_when and not _is_sure(guess)
        return doubtful and len(printout_of(self._scene, stop, self._pages).dated()) > 1

    def _best_guess(self, question: Question, stop: Stop) -> Guess | None:
        def best(guesses: list[Guess]) -> Guess | None:
            likely = (each for each in guesses if each.chance >= LEAST_CHANCE)
            return max(likely, key=lambda each: each.chance, default=None)

        guesser, guess = Guesser(self._scene, self._pages, question, stop), None
        for guesses in guesser.looks():
            if _is_sure(guess := best(guesses)):
                return guess
        if guess and guess.chance >= LEAST_WITHOUT_TILES and not question.again:
            return guess
        return best(guesser.look_closer())

    def _quoted(self, question: Question, stop: Stop) -> list[Fact]:
        if not (self._paged or may_have_print(self._scene, question)):
            return []
        printout = printout_of(self._scene, stop, self._pages)
        return quoted_instead(self._scene, printout, question, stop)

    def _instead_of_yes_or_no(self, question: Question, stop: Stop) -> list[Fact]:
        """It agrees to any text or name, as in "Is it 50 mg?", and guesses about a screen."""
        scene, kind = self._scene, kind_of(self._scene)[0]
        typed = re.findall(r"[^\W\d_]+", question.text)[1:]
        capitals = [word for word in typed if word.istitle() and len(word) > 2]
        named = names_in(scene.models, typed) or 0 < len(capitals) <= len(typed) / 2 + 1
        if named and question.identifies and not self._paged and _sees(scene, "person", stop):
            return [Declined("identity")]
        printed = named or question.needs_reading or re.search(r"\d\d", question.plain)
        if not (printed or self._paged or kind in ("screenshot", "document", "chart")):
            rare = content_of(question.plain) - known_words(scene.models).entries.keys()
            if not (rare and question.identifies and _sees(scene, "medicine", stop)):
                return []
        elif question.asks_if_there and not (printed or self._paged):
            return self._quoted(question, stop)
        return self._quoted(question, stop) or declined(scene, "unread")


def _placed(scene: Scene, thing: str, said: list[Said], stop: Stop) -> list[Said]:
    """The encoder knows the side better. The model may add a place, such as "shelf"."""
    if sides := list(side_of(scene, thing, stop)):
        return [*sides, *(each for each in said if not each.hedged)]
    camera = scene.picture.origin == "camera"
    return [Whereabouts(one.text, True, camera) if one.text in _SIDES else one for one in said]


def _is_english(scene: Scene, question: Question) -> bool:
    """It would answer without understanding, and no refusal would know the question."""
    if re.match(r"(what|which|who|whose|where|when|why|how)\b", question.plain):
        return True
    first, *rest = re.findall(r"[^\W\d_]+", question.text) or [""]
    words = [first.lower(), *filter(str.islower, rest)]  # names are in no language
    known = sum(map(known_words(scene.models).is_english, words))
    return not first or known > (0.5 if question.is_direct else 0.7) * len(words)


def _sees(scene: Scene, thing: str, stop: Stop) -> bool:
    return (is_there(scene, thing, stop) or 0.0) > _LIKELY_PRESENT


def _presumed(scene: Scene, question: Question) -> Thing | None:
    """What the question takes to be there, such as the dog in "What is the dog doing?"."""
    words = question.plain.split()
    for thing in things_in(scene.models, words):
        before = words[max(0, thing.at - 3) : thing.at]
        if _DEFINITE & set(before) and (thing.family or not question.yes_or_no):
            return thing
    return PERSON if "she" in words else None
