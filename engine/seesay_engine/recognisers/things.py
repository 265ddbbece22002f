"""Finds the things that an English sentence names, whether or not our models know the words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from seesay_engine.models.loaded import Models
from seesay_engine.models.store.store import Store
from seesay_engine.models.weights import SHIPPED
from seesay_engine.recognisers.caption.grammar import COLOURS, FUNCTION_WORDS, article
from seesay_engine.recognisers.editor.words import Words

_COUNTS = "two three four five six many few any all both my your our their".split()
_SMALL = "one not no very they he she i you we do does can what how why when upside"
_BREAKS = FUNCTION_WORDS | {*_COUNTS, *_SMALL.split()}
# Nouns for which "Is there one in the image?" means nothing.
_UNSEEN = frozenset(
    "picture image photo photograph view scene shot closeup close background foreground front back "
    "top bottom side middle center centre left right edge corner end area group couple pair bunch "
    "lot lots number kind type sort set piece pieces slice bit variety assortment row line pile "
    "full half color colour colors shape size name time day night weather air way thing things "
    "object objects item items camera distance direction setting part trick game home world "
    "something someone others types kinds majority sex age".split()
)
_UNCOUNTED = frozenset(
    "grass water snow sand sky dirt food fruit meat cheese bread rice pasta broccoli lettuce sauce "
    "soup coffee tea milk wine beer juice hay luggage furniture graffiti smoke paper cream bacon "
    "equipment clothing pavement concrete gravel mud vegetation greenery foliage land".split()
)


@dataclass(frozen=True)
class Thing:
    name: str  # the noun, after any noun that it depends on, as in "fire hydrant"
    at: int  # the position of its last word
    many: bool
    family: str  # such as "animal", or "" for a word that we do not know

    @property
    def some(self) -> str:
        """As it follows "there is" or "there are"."""
        bare = self.many or self.name.split()[-1] in _UNCOUNTED
        return self.name if bare else f"{article(self.name)} {self.name}"

    @property
    def verb(self) -> str:
        return "are" if self.many else "is"


PERSON = Thing("person", 0, False, "person")


def _load(_store: Store) -> Words:
    return Words(SHIPPED / "editor" / "words.npz")


def known_words(models: Models) -> Words:
    return models.get(_load)


def things_in(models: Models, words: Sequence[str]) -> Iterator[Thing]:
    """`words` are in lower case. A run of words that carry meaning names one thing."""
    known = known_words(models)
    start = 0
    for end in range(len(words) + 1):
        word = words[end] if end < len(words) else "of"
        after_noun = end > start and _is_noun(known, words[end - 1])
        if word in _BREAKS or word.isdigit() or _is_verb(known, words, end, after_noun=after_noun):
            introduced = start == 0 or words[start - 1] not in ("is", "are", "to", "be", "being")
            if thing := _thing(known, words, start, end, introduced=introduced):
                yield thing
            start = end + 1


def _is_noun(known: Words, word: str) -> bool:
    return word in known.entries and known.entries[word].role in ("noun", "plural")


def _is_verb(known: Words, words: Sequence[str], at: int, *, after_noun: bool) -> bool:
    word = words[at]
    if _is_noun(known, word):
        return False
    if word.endswith(("ing", "ed")) and len(word) > 4:
        return at == 0 or words[at - 1] not in ("a", "an", "the")
    # As in "a dog sits on", but not in "two dog sleds on".
    return after_noun and word.endswith("s") and at + 1 < len(words)


def _thing(
    known: Words, words: Sequence[str], start: int, end: int, *, introduced: bool
) -> Thing | None:
    nouns = [at for at in range(start, end) if _is_noun(known, words[at])]
    if not (nouns or (end > start and introduced)):
        return None
    at = nouns[-1] if nouns else end - 1
    word = words[at]
    if word in _UNSEEN or word in COLOURS or word.endswith(("ly", "'s")) or len(word) < 3:
        return None
    entry = known.entries.get(word)
    many = entry.role == "plural" if entry else word.endswith("s") and not word.endswith("ss")
    many |= word in ("pants", "jeans", "shorts", "clothes", "glasses", "sunglasses", "scissors")
    compound = at - 1 in nouns or words[max(at - 1, 0)] in ("hot", "teddy", "cell", "fire", "stop")
    name = " ".join(words[at - (compound and at > start) : at + 1])
    return Thing(name, at, many, entry.family if entry else "")
