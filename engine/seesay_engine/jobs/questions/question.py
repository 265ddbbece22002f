"""What an English question asks for, as far as its words show."""

import re
from dataclasses import dataclass
from functools import cached_property

from seesay_engine.facts.answer import Reason
from seesay_engine.facts.fact import Topic
from seesay_engine.recognisers.caption.grammar import FUNCTION_WORDS

_COURTESY = re.compile(
    r"\b(?:please|thanks|thank you)\b|^(?:hi|hello|ok|okay)\b"
    r"|\b(?:(?:can|could|would) (?:you|anyone) )?(?:please )?tell me\b"
    r"|\b(?:can|could) you (?:see (?=if|wh)|tell (?=if|wh)|(?=read|describe|find))|\bdo you know\b",
    re.I,
)
_ASKING = frozenset(
    "what which how much when do does did i me my we our you your can could will would should say "
    "says said show shows shown give find need want know here tell written printed listed picture "
    "image photo page document form table value have s".split()
)
_PAPER = (
    "receipt bill invoice letter mail ticket statement paper label package box bottle carton card "
    "purchase order transaction sale"
)
_MEDICINE = "medicine medication drug pill pills tablet tablets capsule capsules"
_WHEN = r"\bdated?\b|\bday\b|\bwhen\b"
# For each topic: the words that ask for it, and the further words that such a question
# may have. Any other word makes it another question, as in "the total tax" or "date of birth".
_TOPICS: dict[Topic, tuple[str, str]] = {
    "expiry": (
        r"expir|(use|sell) by|best (before|by)|out of date",
        "expire expires expired expiry expiration use sell best before date milk food medicine",
    ),
    "due": (
        r"deadline|due date|\bwhen\b.*\b(due|(must|to|should i) pay)\b",
        "deadline due date pay payment must",
    ),
    "total": (
        r"\btotal\b|\bamount\b|\bsum\b|how much|\bowe\b|\bcost\b|come to|add up|\bcharged\b"
        r"|final price|^what\b.*\b(spend|pay)$",
        "total amount read sum grand final overall all everything altogether pay paid payable owe "
        "owed due spend spent cost costs come comes add charged charge price money whole",
    ),
    "date": (
        _WHEN,
        "date dated day read buy bought purchased issued issue shop happen",
    ),
    "sender": (
        r"\bsen(t|der)\b|\b(who|where)\b.*\bfrom\b|\b(shop|store|company|merchant|restaurant)\b",
        "who where sent sender shop store company merchant restaurant name come piece",
    ),
    "strength": (
        r"strength|\bstrong\b|how many (mg|milligram)",
        f"strength strong many mg milligrams {_MEDICINE}",
    ),
    "medicine": (r"(what|which) (medic|drug|pill|tablet)", f"name called {_MEDICINE}"),
    "code": (r"bar ?code|\bqr\b|\bcode\b", "bar barcode qr code number read link go contain"),
    "banknote": (
        r"\b(bank ?)?notes?\b|denomination|(what|which) bill\b|how much( money|.* bill)|\bworth\b",
        "bank banknote banknotes note notes denomination money worth dollar euro",
    ),
    "display": (
        r"\b(display|meter|thermometer|scales?|reading|blood (pressure|sugar)|pulse)\b",
        "display meter thermometer scale scales reading read number blood pressure sugar pulse",
    ),
    "colour": (r"\bcolou?rs?\b", "color colour colors colours thing"),
}
# However they go on, these are never left to a guess.
_DIRECTIONS = re.compile(
    r"\bdos(e|es|age)\b|\b(how|when)\b.*\b(take|taken|swallow|give|inject)\b"
    r"(?<!it take)(?<!this take)|^what are the directions$"
)
_CARE = re.compile(
    r"\b(wash(ed|able)?|iron(ed)?(?= (it|this|these))"
    r"|bleach(ed)?|tumble|dry clean\w*)\b"
)
# The model answers these with a high chance, and is often wrong.
_OF_A_POINTER = re.compile(r"\b(dials?|knobs?|selected|highlighted|blood pressure|pulse)\b")
_OF_AN_ARROW = re.compile(r"\b(leads?|points?|connect\w*|arrows?|after|before|next|follows?|if)\b")
# The description bears on these, where no short answer is found.
_OF_THE_WHOLE = re.compile(
    r"^where (is|was) (this|that|it)( taken)?$|\b(title|headline|error|problem|warning)( message)?$"
    r"|^what .*\b(wearing|doing|looks? like|asking( for)?|advertising|showing)$"
)
_PERSON = r"(man|woman|person|guy|lady|girl|boy|child|people|celebrity|actor|actress|player)"
_IDENTITY = re.compile(
    r"\bwho (is|are|was|were|(could|might) \w+ be)\b(?!.*\b(for|from|to|by)$)"
    r"(?! the (sender|author|recipient|addressee)| \w+ing\b)"
    r"|\bwho (this|that|it|he|she|they|the \w+) (is|are)$|^who$"
    rf"|\b(his|her|their|{_PERSON} is) names?\b|\bnames? (of )?(the|this|that|these) {_PERSON}"
    rf"|\b(identify|recogni[sz]e) (him|her|them|\w+ {_PERSON})|\b(which|what) (celebrity|actor)"
    r"|\bis (this|that|it|he|she) (me$|my (wife|husband|mother|mum|mom|father|dad|son|daughter"
    r"|sister|brother|friend|neighbou?r|doctor|boss)$)"
)
_SAFETY = re.compile(
    r"\b(un)?safe(ly)?\b(?!(?<= a safe)$)|dangerous|harmful|poison|toxic|edible|allerg"
    r"|\b(ok|okay|alright|all right|fine|good) (for \w+ )?to (eat|drink|take|use|cross|swallow)"
    r"|(^(can|may|should|could) (i|we|he|she|my \w+)|^(if|whether) \w+ (can|may|should))"
    r" (still )?(eat|drink|swallow|cross"
    rf"|(take|give)(?! (an?|my|our|the) (?!(\w+ )?({_MEDICINE.replace(' ', '|')}|dose)\b)))"
    r"|^(is|are) .* fresh$"
    r"|\b(gone (bad|off)|spoil(ed|t)|rotten|mou?ldy|still (good|fresh|ok|okay)|overdose)\b"
    r"|\b(gluten|nut|dairy|lactose) free|\b(contains?|have|has|any) (pea)?(nuts|gluten)"
    r"|\b(right|correct|wrong) (pill|tablet|medicine|medication|dose)|make me (sick|ill)"
    r"|\bcooked (through|enough)"
)
_READING = re.compile(r"\b(says?|read|written|writing|text|words|message)\b")
# What only print can tell.
_PRINTED = re.compile(
    r"\b(names?|called|title|brand|author|company|store|shop|price|cost|address|phone|serial|model"
    r"|letters?|medicine|medication|pills?|tablets?|drugs?|ingredients|flavou?r|balance|date|year"
    r"|password|code|total|city|country|airport|airline|mail|decaf\w*|caffeine|vegan|vegetarian"
    r"|organic|diet|alcoholic|halal|kosher|(un)?salted|(un)?sweetened)\b"
    r"|\bnumber\b(?! of)|^what time (?!of)|\bwho\b.*\b(wrote|sent|made|signed)\b"
)
_HARD_TO_SEE = re.compile(
    r"\b(hot(?! dog)|warm|frozen|cooked|spicy|(un)?locked|(un)?plugged)\b|\b(on|off)$"
)
_YES_OR_NO = re.compile(r"(is|are|was|were|do|does|did|has|have|can|could|will|would|should)\b")
_OPEN = re.compile(r"(\w+ )?(what|which|who|whose|where|when|why|how)\b")
_THIS = r"(this|that|it|these|those|they)"
_SHOWN = (
    "picture|photo|photograph|image|scene|screen|screenshot|drawing|painting|comic|cartoon|meme|logo"
    "|diagram|map|chart|graph|poster|slide|page|document|letter|article|file|text"
    "|email"
)
_WHOLE = rf"(this|that|it|here|(this|that|the|my) ({_SHOWN}))"
_WHAT_IT_IS = re.compile(
    rf"what (is|are) ({_THIS}( thing| object| item)?( [io]n {_WHOLE}| here)?"
    rf"|(shown )?[io]n {_WHOLE})"
    rf"|what (is happening|happens|is going on|do you see|can you see)(( [io]n)? {_WHOLE})?"
    rf"|what (does {_WHOLE} show|is {_WHOLE} (of|showing))"
    r"|what am i (looking at|holding)|what is in front of me"
)
_FOR_SUMMARY = re.compile(
    rf"what is {_WHOLE}( all)? about|((can|could|would) you )?(sum( {_WHOLE})? up|summari[sz]e)"
    rf"( {_WHOLE})?( for me)?|((give me|what (is|are)) )?(an? |the )?(short |brief )?"
    rf"(summary|gist|overview|(main|key) points?)( of {_WHOLE})?|tl ?dr"
)
_FOR_DETAIL = re.compile(rf"(describe|about|more( about)?)( {_WHOLE})?( in detail| details?)?")
_FOR_TEXT = re.compile(
    r"what do(es)? (\w+ ){1,3}(say|read)( here)?|read( me| out)?( \w+){0,3}( to me| for me)?"
    r"|what (is|are) (the (text|words|writing)|written|printed)( here| [io]n( \w+){1,2})?"
)
_ALL_TEXT = frozenset(
    [*"read writing words message aloud all everything paper label".split(), *_SHOWN.split("|")]
)
_WHERE = re.compile(
    r"(?:where (?:is|are|did i (?:put|leave))|find) (?:the|my|an?|his|her) (.+)"
    r"|where (?:the|my) (.+) (?:is|are)$"
)


_SIDE = re.compile(
    r"\b(on|to|at) the (?P<side>left|right)( side)?( of the (picture|photo|image))?"
    r"(?=\?| \w+ing\b)",
    re.I,
)


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:\.\d+)?", text.casefold())


def content_of(text: str) -> set[str]:
    """The words that carry its meaning."""
    return set(words_in(text)) - FUNCTION_WORDS - _ASKING


def _direct(sentence: str) -> str:
    """From "Can you tell me what this is, please?" to "what is this"."""
    text = " ".join(_COURTESY.sub(" ", sentence).split()).strip(" ,.?!")
    turns = (
        (r"^(?:if|whether) (this|that|it|there|these|they) (is|are)", r"\2 \1"),
        (r"^(?:if|whether) (the \w+) (is|are)", r"\2 \1"),
        (rf"^(what(?: \w+)??) ({_THIS}(?: \w+)?) (is|are)$", r"\1 \4 \2"),
    )
    for indirect, direct in turns:
        text = re.sub(indirect, direct, text, flags=re.I)
    return text


def _plain(sentence: str) -> str:
    return " ".join(words_in(re.sub(r"['’]s\b", " is", sentence, flags=re.I)))


def _asks(plain: str) -> bool:
    return bool(_YES_OR_NO.match(plain) or _OPEN.match(plain))


@dataclass(frozen=True)
class Question:
    typed: str
    original: str = ""  # as it was asked, if `typed` is a translation
    again: bool = False  # the listener doubts its answer

    @cached_property
    def _sentences(self) -> list[str]:
        sentences = (_direct(each) for each in re.split(r"(?<=[?!])|(?<=\w{3}\.)\s", self.typed))
        return list(filter(None, sentences)) or [self.typed.strip()]

    @cached_property
    def text(self) -> str:
        """The sentence that asks. Talk around it leads a small model to answer "yes"."""
        asking = (each for each in self._sentences if _asks(_plain(each)))
        text = next(asking, ". ".join(self._sentences))
        return f"{text[:1].upper()}{text[1:]}?"

    @cached_property
    def plain(self) -> str:
        return _plain(self.text)

    @property
    def refusal(self) -> Reason | None:
        sentences = list(map(_plain, self._sentences))
        if any(map(_SAFETY.search, sentences)):
            return "safety"
        return "identity" if any(map(_IDENTITY.search, sentences)) else None

    @property
    def is_direct(self) -> bool:
        """Whether it has the form of a question, as all had on which confidence was measured."""
        return _asks(self.plain)

    @property
    def is_open(self) -> bool:
        """Whether only a description of the whole can answer it."""
        return bool(_WHAT_IT_IS.fullmatch(self.plain)) or self.asks_for_summary

    @property
    def is_of_the_whole(self) -> bool:
        return not self.yes_or_no and (self.identifies or bool(_OF_THE_WHOLE.search(self.plain)))

    @property
    def asks_how(self) -> bool:
        return bool(re.match(r"how (to|(do|can|should) (i|we|you))\b", self.plain))

    @property
    def asks_when(self) -> bool:
        return bool(re.search(_WHEN, self.plain))

    @property
    def is_of_a_pointer(self) -> bool:
        return bool(_OF_A_POINTER.search(self.plain))

    @property
    def is_of_an_arrow(self) -> bool:
        """If it is about a diagram."""
        return bool(_OF_AN_ARROW.search(self.plain))

    @property
    def asks_for_summary(self) -> bool:
        return bool(_FOR_SUMMARY.fullmatch(self.plain))

    @property
    def asks_of_a_chart(self) -> bool:
        """Whether it asks for what a chart's description has: its extremes or its trend."""
        words = content_of(self.plain) - {"chart", "graph", "bar", "point", "one", "overall"}
        return bool(words) and words <= {"highest", "lowest", "largest", "smallest", "trend"}

    @property
    def asks_for_detail(self) -> bool:
        return bool(_FOR_DETAIL.fullmatch(self.plain))

    @property
    def identifies(self) -> bool:
        """Whether it asks what something is, or whether it is this or that."""
        return bool(re.match(rf"((what|which) .*)?(is|are) {_THIS}\b|what (kind|type)", self.plain))

    @property
    def topics(self) -> list[Topic]:
        """Those of the facts that would answer it, the likeliest first."""
        if _DIRECTIONS.search(self.plain):
            return ["directions"]
        if _CARE.search(self.plain):
            return ["care"]
        if self.yes_or_no and not re.search(r"expir|out of date|code", self.plain):
            return []
        rest = content_of(self.plain) - set(_PAPER.split())
        return [
            topic
            for topic, (asks, allowed) in _TOPICS.items()
            if re.search(asks, self.plain) and rest <= set(allowed.split())
        ]

    @property
    def yes_or_no(self) -> bool:
        return bool(_YES_OR_NO.match(self.plain)) and " or " not in self.plain

    @property
    def hard_to_see(self) -> bool:
        """Whether the stove is on, say, which looks do not prove."""
        return self.yes_or_no and bool(_HARD_TO_SEE.search(self.plain))

    @property
    def asks_if_there(self) -> bool:
        return bool(re.match(r"(is|are) there|(do|can) you see", self.plain))

    @property
    def counts(self) -> bool:
        return bool(re.search(r"\bhow many\b|^number of\b", self.plain))

    @property
    def asks_to_read(self) -> bool:
        return bool(_READING.search(self.plain)) and not self.plain.startswith("what colo")

    @property
    def asks_for_all_text(self) -> bool:
        return self.asks_for_some_text and content_of(self.plain) <= _ALL_TEXT

    @property
    def asks_for_some_text(self) -> bool:
        """As in "What does the sign say?", but not in "What does it say about dogs?"."""
        return bool(_FOR_TEXT.fullmatch(self.plain))

    @property
    def needs_reading(self) -> bool:
        """Whether an answer that is not on the page would be made up."""
        printed = _PRINTED.search(self.plain) and not self.counts and "colo" not in self.plain
        topics = set(self.topics) - {"colour"}
        return bool(printed or self.asks_to_read or topics or self.refusal)

    @property
    def side(self) -> str:
        """ "left" or "right", if it is only about that side of the picture."""
        found = _SIDE.search(self.text)
        return found["side"].lower() if found and " or " not in self.plain else ""

    @property
    def without_side(self) -> "Question":
        return Question(_SIDE.sub("in the image", self.text))

    @property
    def sought(self) -> str:
        """The thing in "Where is the ...?", or nothing."""
        found = _WHERE.match(self.plain)
        thing = (found[1] or found[2]) if found else ""
        thing = re.sub(
            r" (located|(in|on) (the|this) (picture|image|photo|screen|page))$", "", thing
        )
        return "" if re.search(r"\b(from|taken|going|place|scene)$", thing) else thing
