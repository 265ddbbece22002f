"""Makes a question that leans on the last one stand alone."""

import re
from dataclasses import dataclass, replace

from seesay_engine.jobs.questions.question import Question, words_in
from seesay_engine.models.loaded import Models
from seesay_engine.recognisers.caption.grammar import LINKS
from seesay_engine.recognisers.things import things_in

_DOUBT = re.compile(
    r"(are you|how) (really |quite |absolutely )?(sure|certain|confident)( are you)?"
    r"( (about|of) (that|this|it))?|really|sure|is that (right|correct|true|so)"
    r"|(can you )?(check|look) (that |it )?again|(can you )?double check( that| it)?"
)
_AND = re.compile(r"(?:(?:and )?(?:what|how) about|and) (.+?)\??", re.I)
_PRONOUN = re.compile(r"\b(?:(it|he|she|they|them|him)|(its|his|her|their))\b(?!['’]s)", re.I)
# Here "it" is the picture, the print or the weather.
_NO_THING = re.compile(
    r"\b(what (time|day|year|season)|says?|(rain|snow)ing|day(time)?|night"
    r"|sunny|cloudy|(in|out)doors)\b"
)
_ENDS = "|".join(LINKS)
_PHRASE = re.compile(
    rf"\b(?:the|my|an?|this|that|any) (?:(?!(?:{_ENDS})\b|(?:do|\w{{3,}})ing\b)[\w'’-]+ ?)+"
    rf"|(?<=how many )(?:(?!(?:{_ENDS}|do|does|can)\b)\w+ ?)+|\b(?:this|that|it|these)\b",
    re.I,
)


@dataclass(frozen=True)
class Turn:
    question: Question  # as it stands alone
    answer: str | None


def doubts_last_answer(question: Question) -> bool:
    return bool(_DOUBT.fullmatch(question.plain))


def standing_alone(models: Models, question: Question, last: Turn | None) -> Question:
    if last is None:
        return question
    if doubts_last_answer(question):
        return replace(last.question, again=True)
    text, topic = question.text, _topic(models, last)
    if found := _AND.fullmatch(text):
        text = found[1]
        if not Question(text).is_direct:
            return Question(_asked_of(last.question, text, topic))
    text = re.sub(r"(?<=the )one\b", topic or "one", text)
    own = Question(text)
    # A total or a date belongs to the whole paper, but a colour to the thing.
    whole = set(own.topics) - {"colour"} or own.is_open or _NO_THING.search(own.plain)
    if topic and not whole:
        text = _PRONOUN.sub(lambda x: f"the {topic}" if x[1] else f"the {topic}'s", text, count=1)
    return question if text == question.text else Question(text, question.original)


def _topic(models: Models, last: Turn) -> str:
    """The thing that was just named: by the answer if it was asked for, else by the question."""
    asked = last.question
    named = asked.is_open or re.match(r"(what|which) (?!colou?r)", asked.plain)
    answered = list(things_in(models, words_in(last.answer or ""))) if named else []
    known = [thing for thing in answered if thing.family]
    if known and (asked.identifies or asked.is_open or not _PHRASE.search(asked.text)):
        return known[0].name
    if own := re.search(r"\b(?:the|my|an?) (.+)", _last_phrase(asked.text), re.I):
        return "" if asked.is_open else own[1].strip()
    return answered[0].name if answered and asked.identifies and not asked.is_open else ""


def _last_phrase(text: str) -> str:
    phrases = [
        found[0]
        for found in _PHRASE.finditer(text)
        if not re.search(r"\b(left|right|middle|picture|image|photo)\b", found[0])
    ]
    return phrases[-1].rstrip() if phrases else ""


def _asked_of(last: Question, other: str, topic: str) -> str:
    """The last question, about something else: "the one on the left", or "in 2022"."""
    before = re.sub(r" (on|to|at) the (left|right)\b", "", last.text.rstrip("?"))
    if not _last_phrase(before):  # as in "What animal is on the right?"
        other = re.sub(r"^the one (?=\w)", "", other, flags=re.I)
    link, phrase = other.split()[0].lower(), _last_phrase(before)
    if link in LINKS:
        head, found, _ = before.rpartition(f" {link} ")
        return f"{head if found else before} {other}?"
    if re.search(r"\d", other) and (figures := re.findall(r"\S*\d\S*", before)):
        phrase = figures[-1]
    if last.is_open or last.identifies:
        other = re.sub(r"^the one\b", "the thing", other, flags=re.I)
    other = re.sub(r"(?<=the )one\b", topic or "one", other, flags=re.I)
    if not phrase:
        return f"{before}, {other}?"
    head, _, tail = before.rpartition(phrase)
    return f"{head}{other}{tail}?"
