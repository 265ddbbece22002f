"""Finds whom a page is from, and whom it is to."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile
from statistics import median

from seesay_engine.facts.amounts import amounts_in
from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.paper import Quote
from seesay_engine.recognisers.papers.rows import Run, cells_of, column, next_to, together
from seesay_engine.recognisers.papers.terms import terms

_LEGAL_FORM = terms(
    r"s[do0][nm]\W{0,3}[b8]h[do0]|s/b|sb|berhad|plt|ltd|limited|plc|llc|llp|inc|corp|corporation",
    r"pty|pte|pvt|gmbh|mbh",
    r"(?<=\s)(?:ag|kg|oy|ab)$|ohg|sarl|sas$|s\.[al]\.|s\.?r\.?l|s\.p\.a|b\.?v\.?$|a\.s\.|sti",
    r"lda|ltda|aps|a/s|株式会社|有限公司",
)
_TRADE = terms(
    r"co|company|enterprises?|trading|restaura?n\w*|restoran|ristorante|cafe|bakery|bakeries",
    r"\w*market|\w*markt|mart|stores?|shop|hardware|stationery|books\w*|pharmacy|chemists?|bank",
    r"apotheke|pharmacie|farmacia|hotel|clinic|hospital|surgery|council|university|insurance",
    r"energy|water|services?|centre|center|kedai|perniagaan|syarikat|pasar\w*|practice",
)
_NO_NAME = terms(
    r"invoice|receipt|bill|statement|rechnung|quittung|kassenbon|facture|factura|fattura|ticket",
    r"copy|original|duplicate|page|tel|telephone|phone|fax|e mail|www|https?|reg|roc|brn|gst|vat",
    r"date|cashier|order|account|customer|thanks?|posted|dear|private|confidential|menu|total",
    r"subject|re|ref|reference|description|qty|price|rx|boarding pass|first class|postage|paid",
)
_STREET = terms(
    r"street|st|road|rd|avenue|ave|lane|drive|way|square|suite|floor|box|unit|lot|no|\w*str",
    r"\w*stra[sß]s?e|\w*weg|\w*platz|rue|calle|via|rua|\w*straat|jalan|jln|taman|lorong|cad|sok",
)
_POSTCODE = re.compile(
    r"(?<![\w-])(?:\d{4,6}|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)\b"
)
_WHEREABOUTS = re.compile(rf"{_STREET.pattern}|{_POSTCODE.pattern}|tel|www|@")
_PERSON = re.compile(r"(?:mrs?|ms|mx|miss|herrn?|frau|mme|sra?)\b(?!.*\w\.\w\.)")
_FROM = re.compile(r"(?:from|sender|von|absender|sold by|issued by)(?: ?:|$) ?")
_TO = re.compile(r"(?:(?:\w+ )?to|customer|client|attn|attention|patient)(?: ?:|$) ?")
_GREETING = re.compile(r"\W*(?:welcome to|(?:thank you|thanks|tq) for \w+ (?:at|with)(?! us)) ")
# A registration number or an address often shares the name's line.
_AFTER_NAME = re.compile(r" ?\((?=[^)]*\d{4})| (?:co\W*(?:no|reg)\W*)?[a-z]{0,2}\d{5}| [|·•] |, \d")
CLOSING = terms(
    r"yours (?:sincerely|faithfully|truly)|sincerely|(?:kind|best|warm) (?:regards|wishes)|regards",
    r"freundliche\w* gru[sß]s?e\w*|cordialement|atentamente|cordiali saluti|vriendelijke groet",
)
SALUTATION = re.compile(
    r"(?:dear|to whom it may|sehr geehrte|liebe|chere?\b|madame|monsieur|estimad|gentile|geachte"
    r"|beste\b|sayin|prezad)"
)
_HEAD_ROWS = 9
_MOST_WORDS = 9
_LARGER = 1.25


def sender_of(rows: Sequence[Run], *, posted: bool = True) -> Quote | None:
    """Who is named as the sender, or else the name at the head of the page.

    What is not `posted`, such as a receipt or a card, has no addressee to leave out.
    """
    if posted and (named := labelled_sender(rows)):
        return named
    theirs = _addressed(rows) if posted else []
    top = list(takewhile(lambda row: posted or not amounts_in(row.text), rows[:_HEAD_ROWS]))
    head = [(at, cell) for at, cell in cells_of(top) if cell not in theirs]
    names = [cell for _, cell in head if _is_name(cell)]
    usual = median(row.height for row in rows)
    # Under a letterhead, the name of a company is likelier to be the customer's.
    if not (
        posted and names and names[0].height > _LARGER * usual and _stands_alone(rows, names[0])
    ):
        for index, cell in head:
            form = _LEGAL_FORM.search(cell.plain)
            if form and (name := _company(rows, index, cell, form)):
                return name
    if not names:
        return None
    largest = max(names, key=lambda cell: cell.height)
    trades = [cell for cell in names[:3] if _TRADE.search(cell.plain)]
    large = largest.height > _LARGER * usual and (largest in trades or not trades)
    chosen = largest if large else (trades or names)[0]
    quote = _name_in(chosen)
    # The first line in view is not always the first of the page, but an address follows only that.
    addressed = any(_WHEREABOUTS.search(row.plain) for row in top[1:])
    at_top = any(chosen in row.cells for row in rows[:2])
    sure = (at_top or chosen is names[0]) and (large or bool(trades) or (at_top and addressed))
    return replace(quote, hedged=quote.hedged or not sure)


def labelled_sender(rows: Sequence[Run]) -> Quote | None:
    for index, cell in cells_of(rows):
        if label := _FROM.match(cell.plain):
            answer, start = cell, label.end()
            if start == len(cell.plain):
                beside = rows[index].cells[rows[index].cells.index(cell) + 1 :]
                answers = [*beside[:1], *islice(column(rows, index, cell), 1)]
                answer, start = next((c for c in answers if ":" not in c.text), cell), 0
            text = answer.text[start:]
            if (answer is not cell or start) and _has_word(text) and not dates_in(text):
                return answer.quote(start)
    return None


def writer_of(rows: Sequence[Run]) -> Quote | None:
    """A letterhead's name, or else the one under the letter's closing words."""
    headed = sender_of(rows)
    if headed and not headed.hedged:
        return headed
    for index, row in enumerate(rows):
        if CLOSING.search(row.plain) and len(row.words) < _MOST_WORDS / 2:
            signed = (cell for _, cell in cells_of(rows[index + 1 : index + 4]) if _is_name(cell))
            return next((cell.quote() for cell in signed if not cell.quote().hedged), headed)
    return headed


def addresses_in(rows: Sequence[Run]) -> list[list[Run]]:
    """Each block that starts with a name and goes on to a postcode."""
    blocks: list[list[Run]] = []
    for index, cell in cells_of(rows):
        if _is_name(cell, person=True) and not any(cell in block for block in blocks):
            below = list(islice(column(rows, index, cell), 5))
            ends = [at for at, line in enumerate(below) if _POSTCODE.search(line.plain)]
            blocks += [[cell, *below[: ends[-1] + 1]]] if ends else []
    return blocks


def _addressed(rows: Sequence[Run]) -> list[Run]:
    """The cells that name the customer, who is easily taken for the sender."""
    found: list[Run] = []
    for index, cell in cells_of(rows):
        if _TO.match(cell.plain) or (_PERSON.match(cell.plain) and not _is_firm(cell)):
            found += [cell, *islice(column(rows, index, cell), 3)]
            found += rows[index].cells[rows[index].cells.index(cell) + 1 :][
                :1
            ] * cell.plain.endswith(":")
    greeted = next((at for at, cell in cells_of(rows) if SALUTATION.match(cell.plain)), 0)
    for block in addresses_in(rows[:greeted])[-1:]:
        # A letter's last address is its reader's, when it is set like the letter itself.
        first, greeting = block[0], rows[greeted]
        level = abs(first.rect.left - greeting.rect.left) < greeting.height
        found += block if level and first.height < _LARGER * greeting.height else []
    return found


def _stands_alone(rows: Sequence[Run], name: Run) -> bool:
    """Whether it is the whole of a name, which does not go on in the line below."""
    index = next(at for at, cell in cells_of(rows) if cell is name)
    below = next_to(rows, index, name, 1)
    return not (below and _LEGAL_FORM.search(below.plain))


def _is_firm(cell: Run) -> bool:
    return bool(_LEGAL_FORM.search(cell.plain) or _TRADE.search(cell.plain))


def _company(rows: Sequence[Run], index: int, cell: Run, form: re.Match[str]) -> Quote | None:
    before = re.sub(r"\(.*?\)|\bco\b", "", cell.plain[: form.start()])
    if not _has_word(before, 2) or before.lstrip().startswith("&"):
        above = next_to(rows, index, cell, -1)
        return _name_in(together([above, cell])) if above and _is_name(above) else None
    return _name_in(cell) if len(before.split()) <= _MOST_WORDS else None


def _name_in(cell: Run) -> Quote:
    greeting = _GREETING.match(cell.plain)
    start = greeting.end() if greeting else len(cell.text) - len(cell.text.lstrip("*=-#~ "))
    rest = _AFTER_NAME.search(cell.plain, start + 3)
    return cell.quote(start, len(cell.text[: rest.start() if rest else None].rstrip("*=-#~, ")))


def _is_name(cell: Run, *, person: bool = False) -> bool:
    if _GREETING.match(cell.plain):
        return True
    name = _AFTER_NAME.split(cell.plain)[0]
    digits = sum(map(str.isdigit, name))
    return (
        _has_word(name)
        and len(name.split()) <= _MOST_WORDS
        and digits < 3
        and not (digits and _STREET.search(name))
        and not (_NO_NAME.search(name) or re.search(r"[:@]|^welcome\W*$", name))
        and not (amounts_in(cell.text) or dates_in(cell.text))
        and (person or not cell.text.islower() or " " not in name)
    )


def _has_word(text: str, letters: int = 3) -> bool:
    return sum(map(str.isalpha, text)) >= letters
