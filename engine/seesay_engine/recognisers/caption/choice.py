"""Chooses what to say: the GRU's sentence, the bank's name for the thing, or the two together."""

from seesay_engine.recognisers.caption.captioner import Captioner, Draft
from seesay_engine.recognisers.caption.concepts import CLEAR, VERY_CLEAR, Sighting
from seesay_engine.recognisers.caption.grammar import plural, replaced, stem

_FLUENT, _HALTING = -0.55, -0.9
_SOMEONE = 0.93
_GUESS = 0.12
_WEAK = 0.35
_CLOSE_CALL = 0.3  # the rival's chance, as a share of the best
# Enough to hedge any answer for which the signs are mixed.
_MIXED = 0.75
# The bank is sometimes wrong at its surest, since it has to name something.
_BANK_TRUST = 0.95
_PORTABLE = ("thing", "clothing", "vehicle", "animal", "food")


def choose(captioner: Captioner, draft: Draft, confidence: float) -> tuple[str, float]:
    """The words and the confidence in them. `confidence` is the draft's."""
    halting = draft.fluency < _HALTING  # its nouns may be right, and the rest nonsense
    if halting:
        confidence *= _MIXED
    seen = draft.sighting
    name, name_confidence = _naming(captioner, seen)
    alone = name
    if name and draft.person > _SOMEONE and seen.concept.family in _PORTABLE:
        alone, name_confidence = f"a person and {name}", name_confidence * _MIXED
    sentence = " ".join(draft.words)
    named = not halting and captioner.bank.is_named(
        seen.concept, draft.words, captioner.nouns.objects
    )
    unnamed = seen.concept.family != "scene" and not named
    # On a kind of picture that it never saw, the GRU invents, however its nouns are checked.
    # The surer the bank is of a thing that the sentence lacks, the more the sentence needs.
    if seen.familiarity + 2 * (draft.fluency - _FLUENT) < seen.chance * unnamed or not sentence:
        if name_confidence < _WEAK and draft.weakest_object > VERY_CLEAR > draft.person:
            return sentence, confidence * _MIXED
        return alone, name_confidence
    if unnamed and seen.unfamiliar and seen.chance > CLEAR:
        both = _with_concept(captioner, draft, name)
        if both:
            return both, min(confidence, name_confidence)
        if draft.fluency < _FLUENT or seen.concept.family == "animal":
            return alone, name_confidence
        confidence *= 1 - seen.chance / 2
    elif seen.unfamiliar and (unnamed or seen.general_chance < CLEAR):
        # On such a picture the probe is no check: it too takes a skunk for a dog.
        confidence *= _MIXED
    if confidence < _WEAK and name_confidence > 2 * confidence:
        return alone, name_confidence
    return sentence, confidence


def _naming(captioner: Captioner, seen: Sighting) -> tuple[str, float]:
    """As exact a name as is safe: "a beagle", "a cat or a fox", "a dog", or only "an animal"."""
    concept = seen.concept
    enough = CLEAR if captioner.bank.is_everyday_name(concept.general) else _GUESS
    if seen.chance < enough and concept.general and seen.general_chance > CLEAR:
        return concept.broader.phrase, _BANK_TRUST * seen.general_chance
    if seen.chance < _GUESS or concept.name == "blurry picture":
        return "", 0.0
    # A basket and a kitten are no alternatives, since both may well be there.
    if seen.rival_chance < _CLOSE_CALL * seen.chance or seen.rival.family != concept.family:
        return concept.phrase, _BANK_TRUST * seen.chance
    either = seen.chance + seen.rival_chance
    short, long = sorted((concept, seen.rival), key=lambda each: len(each.name))
    if stem(long.name.removesuffix("ess")).endswith(stem(short.name)):  # a bumblebee is a bee
        return short.phrase, _BANK_TRUST * either
    return f"{concept.phrase} or {seen.rival.phrase}", _MIXED * either


def _with_concept(captioner: Captioner, draft: Draft, name: str) -> str:
    """Put the lion where the GRU saw a dog, or add the saxophone that it has no word for."""
    concept, words = draft.sighting.concept, draft.words
    if draft.fluency < _FLUENT or draft.sighting.chance < VERY_CLEAR:
        return ""
    kin = [
        at for at, word in enumerate(words) if captioner.nouns.families.get(word) == concept.family
    ]
    if concept.family == "animal" and len(kin) == 1 and concept.countable:
        at, many = kin[0], words[kin[0]].endswith("s")
        # The adjectives were chosen for the wrong animal.
        start = max(
            (
                before + 1
                for before in range(at)
                if words[before] in ("a", "an", "the", "of", "two")
            ),
            default=0,
        )
        return " ".join(
            replaced(
                [*words[:start], *words[at:]], start, plural(concept.name) if many else concept.name
            )
        )
    if (
        concept.family != "animal"
        and (draft.person > _SOMEONE or not kin)
        and concept.family in _PORTABLE
    ):
        return f"{' '.join(words)}, with {name}"
    return ""
