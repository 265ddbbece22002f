"""Which words of the vocabulary are nouns, and which name COCO's 80 objects."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.recognisers.caption.concepts import Concept
from seesay_engine.recognisers.caption.grammar import COUNTS, FUNCTION_WORDS, LINKS, plural
from seesay_engine.recognisers.caption.nouns import terms_in

# WordNet's lexicographer files for things that can be seen.
_FAMILIES = {
    5: "animal", 6: "thing", 8: "body", 13: "food", 15: "place", 17: "place", 18: "person",
    20: "plant", 27: "thing",
}  # fmt: skip
# WordNet knows these as things, but captions use them for position, amount or colour.
_NOT_THINGS = frozenset(
    "top front side middle back bottom end edge corner center area background foreground "
    "distance picture photo photograph image view scene piece slice pile stack row line set "
    "surface square round white black red blue green yellow pink purple gray grey brown silver "
    "gold stand stands object objects thing things item items left right outdoors air place "
    "section part lot lots types display air shot close swing swings rest rests "
    "rides flies lies drives watches "
    "nice low wild overhead plain cut way work can closeup color colors".split()
)
_DETAILS = {
    "colour": "red yellow white green brown black blue pink purple gray grey silver gold tan",
    "count": " ".join(sorted(COUNTS)),
    "action": "standing holding riding sitting laying walking playing flying lying eating drinking "
    "sleeping running jumping swimming skiing surfing skateboarding snowboarding driving cutting "
    "cooking reading talking throwing catching hitting swinging kicking carrying pulling pushing "
    "grazing feeding brushing smiling watching wearing waiting crossing climbing floating petting "
    "washing pouring writing dancing landing hanging leaning kneeling",
}
# The words besides nouns that a picture can refute, each with its role.
DETAILS = {word: role for role, words in _DETAILS.items() for word in words.split()}


def word_lists(name: str) -> list[str]:
    """The lines of one of our word lists, less its comments."""
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def object_terms() -> dict[str, int]:
    """Each name of one of the 80 objects, with the object's number."""
    return {
        form: number
        for number, line in enumerate(word_lists("objects.txt"))
        for name in line.split(", ")
        for form in (name, plural(name), f"{name}'s")
    }


def read_concepts() -> list[Concept]:
    concepts = []
    lines = word_lists("concepts.txt")
    for heading, names in zip(lines[::2], lines[1::2], strict=True):
        family, general = heading.strip("[]").split(": ")
        concepts += [
            Concept(name.rstrip("*"), not name.endswith("*"), family, general.strip("-"))
            for name in names.split(", ")
        ]
    return concepts


def objects_named(words: Sequence[str]) -> set[int]:
    return {number for _, number in terms_in(words, object_terms())}


def _wordnet_file(folder: Path, name: str) -> bytes:
    try:
        return (folder / name).read_bytes()
    except OSError as error:
        message = f"WordNet is not in {folder}. Install wordnet-base, or use --wordnet."
        raise SeesayError(message) from error


def wordnet_words(folder: Path) -> set[str]:
    names = [
        name for part in ("noun", "verb", "adj", "adv") for name in (f"index.{part}", f"{part}.exc")
    ]
    lines = (line for name in names for line in _wordnet_file(folder, name).decode().splitlines())
    return {word for line in lines if (word := line.partition(" ")[0]).isalpha() and len(word) > 2}


def _wordnet_families(folder: Path, wanted: set[str]) -> dict[str, str]:
    """The family of each wanted noun's commonest sense that can be seen, among its first three."""
    index, data = (_wordnet_file(folder, name) for name in ("index.noun", "data.noun"))
    families = {}
    for fields in map(str.split, index.decode().splitlines()):
        if fields[1:2] == ["n"] and fields[0] in wanted:
            offsets = [int(offset) for offset in fields[-int(fields[2]) :][:3]]
            files = [int(data[offset + 9 : offset + 11]) for offset in offsets]
            if seen := [_FAMILIES[file] for file in files if file in _FAMILIES]:
                families[fields[0]] = seen[0]
    return families


def find_nouns(
    sentences: Iterable[Sequence[str]], words: Sequence[str], wordnet: Path
) -> dict[str, tuple[str, str]]:
    """Each word that captions use as a concrete noun, with its singular and its family."""
    uses: Counter[str] = Counter()
    closes: Counter[str] = Counter()
    opens: Counter[str] = Counter()
    for sentence in sentences:
        for at, word in enumerate(sentence):
            following = sentence[at + 1] if at + 1 < len(sentence) else "of"
            uses[word] += 1
            closes[word] += following in LINKS or following.endswith("ing")
            opens[word] += any(
                before in ("a", "an", "the", "of", "some", "and", "with", "two", "his", "her")
                for before in sentence[max(0, at - 2) : at]
            )
    known = set(words)
    families = _wordnet_families(wordnet, known)
    # WordNet's first sense is often not the photographed one: its "monitor" is a person.
    families |= {name: "person" for name, number in object_terms().items() if number == 0}
    families |= dict.fromkeys(("monitor", "mouse", "racket", "ski", "sign", "controller"), "thing")
    families |= {"hotdog": "food", "fries": "food", "wave": "place"}
    families |= {
        each.name: each.family
        for each in read_concepts()
        if each.name in known and each.family != "scene"
    }
    singulars = {plural(word): word for word in families}
    nouns = {}
    for word in words:
        singular = singulars.get(word, word)
        verb = word.endswith("ing") and word not in (
            "building",
            "ceiling",
            "painting",
            "railing",
            "clothing",
            "awning",
        )
        if singular not in families or verb or {word, singular} & (_NOT_THINGS | FUNCTION_WORDS):
            continue
        if closes[word] > 0.3 * uses[word] and opens[word] > 0.25 * uses[word]:
            nouns[word] = (singular, families[singular])
    return nouns
