"""What the second look says of a picture, once it has been checked."""

import re
from collections.abc import Iterable

from seesay_engine.models.answers.reply import Stop
from seesay_engine.models.loaded import Models
from seesay_engine.recognisers.caption.grammar import DETERMINERS, LINKS, article, dangles
from seesay_engine.recognisers.things import Thing, known_words, things_in
from seesay_engine.scene.scene import Scene
from seesay_engine.scene.second_look import BRIEFLY, can_look_again, looked_at, network_of

# The model's chance that a thing is there. Chosen with `benchmarks.answers_accuracy --tune`.
CONFIRMED = 0.85
# A thing that the model named unprompted needs less, as it overlooks more than it invents.
_LEAST_CHANCE_OF_NAMED = 0.3
_LONGEST_SENTENCE = 28  # tokens

_DESCRIBE = "Describe this image in one short sentence."
_PICTURE = r"(?:this|the) (?:image|picture|photo)"
_PREAMBLE = re.compile(
    rf"(?:in {_PICTURE},? )?(?:(?:i|we) can see |there (?:is|are) )?"
    rf"(?:(?:{_PICTURE}|this|it) (?:is of|is|shows|depicts|features|displays|contains) )?",
    re.I,
)
# From such a word on, the sentence claims to read. The page does that better.
_OF_PRINT = re.compile(
    r"[\"“]|\b(say(s|ing)|read(s|ing:)|written|texts?|words?|titled?|captions?|label+ed|asking)\b"
)
_BREAKS = LINKS - {"of", "is", "are", "up", "down", "out", "off"}
_NUMBERS = dict(zip("two three four five six seven eight nine".split(), "23456789", strict=True))
_EMPTY_ENDS = frozenset("it some lot lots".split())


def is_there(
    scene: Scene, thing: str, stop: Stop | None = None, *, many: bool = False
) -> float | None:
    """The chance that `thing`, such as "hot dog", is in the picture. None without the model.

    Give `many` for a plural.
    """
    if not can_look_again(scene.models):
        return None
    opening = "Are there any" if many else f"Is there {article(thing)}"
    return looked_at(scene).assent(f"{opening} {thing} in the image?", stop)


def names_in(models: Models, words: Iterable[str]) -> list[str]:
    """Those that name a person, a place or a make, in whatever case they are written."""
    unknown = (word for word in words if word.lower() not in known_words(models).entries)
    return [word for word in unknown if len(word) > 3 and network_of(models).is_name(word)]


def checked_sentence(scene: Scene, stop: Stop | None = None) -> str | None:
    """What is shown and who does what, in English. None without the model, or if none holds.

    The model's sentence is cut before its first phrase that names a thing which is not confirmed,
    or has a name or a figure that is not in the print.
    """
    if not can_look_again(scene.models):
        return None
    reply = looked_at(scene).ask(_DESCRIBE, stop, longest=_LONGEST_SENTENCE)
    text = _PREAMBLE.sub("", reply.text.partition(". ")[0], count=1)
    phrases = _phrases(re.sub(r"\bpersons\b", "people", text).split())
    kept: list[str] = []
    for phrase in phrases if reply.whole else phrases[:-1]:
        if not _holds(scene, phrase, stop, first=not kept):
            # A verb that has lost its object says something else: "a man is holding".
            while kept and (dangles(_plain(kept)) or _is_loose(scene, kept)):
                kept.pop()
            break
        kept += _recounted(scene, phrase, stop)
    while kept and dangles(_plain(kept)):
        kept.pop()
    if len(kept) < 2 or not _things(scene, kept):
        return None
    sentence = " ".join(kept).rstrip(",;:")
    return f"{sentence[0].upper()}{sentence[1:]}."


def _phrases(words: list[str]) -> list[list[str]]:
    phrases: list[list[str]] = []
    for before, word in zip([",", *words], words, strict=False):
        acts = _is_participle(word) and before.lower() not in DETERMINERS
        if before.endswith(",") or word in _BREAKS or acts:
            phrases.append([])
        phrases[-1].append(word)
    return phrases


def _is_participle(word: str) -> bool:
    return len(word) > 5 and word.endswith(("ing", "ed"))


def _plain(words: list[str]) -> list[str]:
    return re.findall(r"[^\W_]+", " ".join(words).lower())


def _things(scene: Scene, words: list[str]) -> list[Thing]:
    return list(things_in(scene.models, _plain(words)))


def _is_loose(scene: Scene, words: list[str]) -> bool:
    last = _plain(words)[-1]
    return last in _EMPTY_ENDS or (
        _is_participle(last) and last not in known_words(scene.models).entries
    )


def _holds(scene: Scene, phrase: list[str], stop: Stop | None, *, first: bool) -> bool:
    if _OF_PRINT.search(" ".join(phrase)):
        return False
    marked = [word for word in phrase[first:] if not word.islower()]
    marked += [word for word in phrase if re.search(r"\d", word)]
    named = set(_plain(marked + names_in(scene.models, phrase[:first])))
    if named and not named <= set(_plain([line.text for line in scene.page.lines])):
        return False
    return all(
        (is_there(scene, thing.name, stop, many=thing.many) or 0.0) > _LEAST_CHANCE_OF_NAMED
        for thing in _things(scene, phrase)
        if thing.name not in named
    )


def _recounted(scene: Scene, phrase: list[str], stop: Stop | None) -> list[str]:
    """A number stays only if the model counts the same when it is asked."""

    def counted(at: int, word: str) -> str:
        if (number := _NUMBERS.get(word.lower())) and (things := _things(scene, phrase[at:])):
            question = f"How many {things[0].name} are in the image?{BRIEFLY}"
            answer = looked_at(scene).ask(question, stop).text.lower()
            return word if answer in (number, word.lower()) else "some"
        return word

    return [counted(at, word) for at, word in enumerate(phrase)]
