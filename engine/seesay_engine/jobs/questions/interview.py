"""Short questions to the built-in model, of which only the answers that pass a check come back."""

from seesay_engine.jobs.questions.question import content_of, words_in
from seesay_engine.models.answers.reply import Stop
from seesay_engine.recognisers.caption.grammar import stem
from seesay_engine.recognisers.second_look import CONFIRMED, is_there, names_in
from seesay_engine.recognisers.things import Thing, things_in
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import BRIEFLY, looked_at

_ABSENT = 0.05
_MOST_SUGGESTED, _LONGEST_PROSE = 3, 20
_DULL = frozenset(
    "nothing ground floor wall sky persons horseback surface clothes hand hands landscape brick "
    "wood metal plastic tile stone vehicle vehicles expanse boundaries stunts attire event".split()
)
# "There is also an airplane" would make two of one jet.
_SYNONYMS = (
    "plane jet airliner aircraft jetliner",
    "motorcycle motorbike bike bicycle scooter",
    "donut doughnut pastry pastries",
    "phone cellphone smartphone",
    "computer laptop monitor screen",
    "sea ocean water",
    "road street",
)


class Interview:
    """It remembers which words the listener has heard, starting with those of `heard`."""

    def __init__(self, scene: Scene, stop: Stop, heard: str) -> None:
        self.scene, self.stop = scene, stop
        self._first = set(map(stem, content_of(heard)))
        self._things = set(self._first)
        for names in _SYNONYMS:
            if self._first & (stems := set(map(stem, names.split()))):
                self._things |= stems

    def is_new(self, text: str, *, all_words: bool = False) -> bool:
        """Whether the first sentence lacked one of these words, or all of them."""
        stems = set(map(stem, content_of(text)))
        return not stems & self._first if all_words else bool(stems - self._first)

    def answer(self, question: str, least: float) -> str:
        """Empty if the model's chance for it is under `least`."""
        reply = looked_at(self.scene).ask(question + BRIEFLY, self.stop)
        return reply.text.lower() if reply.whole and reply.chance >= least else ""

    def agrees(self, question: str) -> bool:
        return looked_at(self.scene).assent(question, self.stop) > CONFIRMED

    def denies(self, question: str) -> bool:
        return looked_at(self.scene).assent(question, self.stop) < 1 - CONFIRMED

    def sees(self, thing: Thing) -> bool:
        return (is_there(self.scene, thing.name, self.stop, many=thing.many) or 0.0) > CONFIRMED

    def misses(self, thing: Thing) -> bool:
        return (is_there(self.scene, thing.name, self.stop, many=thing.many) or 0.0) < _ABSENT

    def thing(self, question: str, least: float = 0.2) -> Thing | None:
        """The thing that the answer names, if it is confirmed and has not been mentioned."""
        return next(iter(self._confirmed(self.answer(question, least), 1)), None)

    def suggested(self, prompt: str, start: str) -> list[Thing]:
        """The model's prose invents freely, so it only suggests what to ask about."""
        prose = looked_at(self.scene).ask(prompt, self.stop, start=start, longest=_LONGEST_PROSE)
        # A word that was cut off may be half of another, and what is quoted was never checked.
        text = prose.text if prose.whole else prose.text.rpartition(" ")[0]
        return self._confirmed(text.partition('"')[0].replace(",", " and "), _MOST_SUGGESTED)

    def _confirmed(self, text: str, most: int) -> list[Thing]:
        found: list[Thing] = []
        for thing in things_in(self.scene.models, words_in(text)):
            noun, stems = thing.name.split()[-1], set(map(stem, thing.name.split()))
            wanted = thing.family not in ("person", "body") and not stems & self._things
            if not wanted or noun in _DULL or names_in(self.scene.models, [noun]):
                continue
            if not thing.family and noun.endswith(("en", "ed", "ing")):  # as in "written"
                continue
            if len(found) < most and self.sees(thing):
                self._things |= stems
                found.append(thing)
        return found
