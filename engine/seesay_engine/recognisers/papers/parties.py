"""Finds whom a page is from, and whom it is to."""

import re
from dataclasses import replace
from itertools import islice, takewhile

from cleanco import basename

from seesay_engine.facts.amounts import amounts_in
from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.paper import Quote
from seesay_engine.reading.quotes import WORD, Print, Span, plain, terms

_NO_NAME = terms(
    r"invoice|receipt|bill|statement|rechnung|quittung|\w*beleg|kassenbon|facture|factura|fattura",
    r"ticket|credit note|copy|original|duplicate|page|tel|telephone|phone|fax|e mail|ww+|https?",
    r"reg|gst|vat|date|cashier|order|account|customer|thanks?|dear|private|confidential|menu|total",
    r"^(?:table|tisch|store|room)(?=\W*\d*$)|cash|sale",
    r"subject|re|ref|reference|number|description|qty|price|rx|boarding pass|postage|paid|refund",
)
STREET = terms(
    r"street|st|road|rd|avenue|ave?|lane|drive|way|square|close|blvd|suite|floor|box|unit|\w*str",
    r"\w*stra[sß]s?e|\w*weg|\w*platz|rue|place|calle|via|rua|\w*straat|\w*gatan|ul|cad|sok",
)
POSTCODE = re.compile(
    r"(?<![\w-])(?:\d{4,6}|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)\b"
)
CONTACT = re.compile(r"\w@\w|www\.|https?:|\.com\b|\d[\d ()/-]{8,}\d")
PERSON = re.compile(r"(?:mrs?|ms|mx|miss|herrn?|frau|mme|sra?)\b(?!.*\w\.\w\.)")
_FROM = re.compile(r"(?:from|sender|von|absender|sold by|issued by)(?: ?:|$) ?")
_TO = re.compile(r"(?:(?:\w+ )?to|customer|client|attn|attention|patient)(?: ?:|$) ?")
_GREETING = re.compile(
    r"\W*(?:welcome to|(?:thank you|thanks) for \w+ (?:at|with)(?! us)) |[*=#~ -]*"
)
# A registration number, a branch or an address often shares the name's line.
_AFTER_NAME = re.compile(r" ?\((?=[^)]*\d{4})| [a-z]{0,2}\d{5}| [|·•] |, \d| ?# ?\d|[*=#~, -]*$")
CLOSING = terms(
    r"yours (?:sincerely|faithfully|truly)|sincerely|(?:kind|best|warm) (?:regards|wishes)|regards",
    r"freundliche\w* gru[sß]s?e\w*|cordialement|atentamente|cordiali saluti|vriendelijke groet",
)
SALUTATION = re.compile(
    r"(?:dear|to whom it may|sehr geehrte|liebe|chere?\b|madame|monsieur|estimad|gentile|geachte"
    r"|beste\b|sayin|prezad)"
)
_HEAD_ROWS = 9
_MOST_NAME_WORDS = 9
# Chosen on receipts of 19 countries.
_LARGE = 1.25  # times the usual size of type
_LEAST_SIGNS, _LEAST_PLAIN_SIGNS = 1, 2


def sender_of(page: Print, *, posted: bool = True) -> Quote | None:
    """Who is named as the sender, or else the name at the head with most signs of being theirs.

    What is not `posted`, such as a receipt or a card, has no addressee to leave out.
    """
    if posted and (named := labelled_sender(page)):
        return named
    theirs = _addressed(page) if posted else []
    top = list(takewhile(lambda row: posted or not amounts_in(row.text), page.rows[:_HEAD_ROWS]))
    names = [x for x in page.cells if x.row < len(top) and x not in theirs and _is_name(x)]
    signs = {cell: _signs(page, cell, posted=posted) for cell in names}
    best = max(names, key=lambda cell: signs[cell] - 0.3 * names.index(cell), default=None)
    if best is None or signs[best] < _LEAST_SIGNS:
        return None
    # A name may run over lines, in large type or as far as its legal form.
    lines = [best]
    for step in (-1, 1):
        for other in takewhile(names.__contains__, page.column(best, step)):
            low, high = sorted(map(page.size_of, (other, best)))
            form = (other if step > 0 else best).plain
            split = _is_company(f"x {form}") and not WORD.search(basename(f"x {form}"))
            if not (split or (low > _LARGE and low > 0.8 * high and not posted)):
                break
            lines.insert(len(lines) * (step > 0), other)
    quote = _name_in(page.together(lines))
    # On a till's slip, a gap in the line is a part of the name that was not read.
    whole = (posted or len(page.rows[best.row].cells) == 1) and quote.value.lower() != "the"
    # Further down, large type is as likely a slogan.
    whole &= names[0] in lines or _is_company(best.plain)
    return replace(quote, hedged=quote.hedged or not whole or signs[best] < _LEAST_PLAIN_SIGNS)


def _signs(page: Print, cell: Span, *, posted: bool) -> float:
    name = plain(_name_in(cell).value)
    around = [*islice(page.column(cell), 4), *(x for x in page.cells if x.row == cell.row)]
    elsewhere = re.sub(r"\W", "", page.plain.replace(cell.plain, "", 1))
    letters = re.sub(r"\W", "", basename(name))
    return (
        (cell.row < 2 and (posted or cell.cells[0] is page.rows[cell.row].cells[0]))
        / (1 + cell.row)
        + min(1.5, max(0, 4 * (page.size_of(cell) - 1.1)))
        + 1.5 * _is_company(name)
        + 2 * (" " in cell.plain[: cell.plain.find(name)].strip("*=#~ -"))  # after a greeting
        + any(_is_address(x) or CONTACT.search(x.plain) for x in around if x is not cell)
        # As in its own web address.
        + 0.5 * (len(letters) > 3 and letters in elsewhere)
    )


def _is_company(name: str) -> bool:
    return bool(len(basename(name).split()) < len(name.strip(" .,").split()))


def _is_address(cell: Span) -> bool:
    return bool(
        POSTCODE.search(cell.plain) or (STREET.search(cell.plain) and re.search(r"\d", cell.text))
    )


def labelled_sender(page: Print) -> Quote | None:
    for cell in page.cells:
        if label := _FROM.match(cell.plain):
            answer, start = cell, label.end()
            if start == len(cell.plain):
                beside = [
                    x for x in page.cells[page.cells.index(cell) + 1 :][:1] if x.row == cell.row
                ]
                answers = [*beside, *islice(page.column(cell), 1)]
                answer, start = next((x for x in answers if ":" not in x.text), cell), 0
            text = answer.text[start:]
            if (answer is not cell or start) and WORD.search(text) and not dates_in(text):
                return replace(answer.quote(start), label=cell.text[: label.end()].strip(": "))
    return None


def writer_of(page: Print) -> Quote | None:
    """A letterhead's name, or else the one under the letter's closing words."""
    headed = sender_of(page)
    closings = [row.row for row in page.rows if CLOSING.search(row.plain) and len(row.words) < 5]
    if not closings or (headed and (not headed.hedged or headed.value in page.rows[0].text)):
        return headed
    signed = (x.quote() for x in page.cells if 0 < x.row - closings[0] < 4 and _is_name(x))
    return next((quote for quote in signed if not quote.hedged), headed)


def addresses_in(page: Print) -> list[list[Span]]:
    """Each block that starts with a name and goes on to a postcode."""
    blocks: list[list[Span]] = []
    for cell in page.cells:
        if _is_name(cell) and not any(cell in block for block in blocks):
            below = list(islice(page.column(cell), 5))
            ends = [at for at, line in enumerate(below) if POSTCODE.search(line.plain)]
            blocks += [[cell, *below[: ends[-1] + 1]]] if ends else []
    return blocks


def _addressed(page: Print) -> list[Span]:
    """The cells that name the customer, who is easily taken for the sender."""
    found: list[Span] = []
    for at, cell in enumerate(page.cells):
        if _TO.match(cell.plain) or (PERSON.match(cell.plain) and not _is_company(cell.plain)):
            found += [cell, *islice(page.column(cell), 3)]
            found += page.cells[at + 1 : at + 2] * cell.plain.endswith(":")
    for greeting in [cell for cell in page.cells if SALUTATION.match(cell.plain)][:1]:
        for block in [each for each in addresses_in(page) if each[0].row < greeting.row][-1:]:
            # A letter's last address is its reader's, when it is set like the letter itself.
            level = abs(block[0].upright.left - greeting.upright.left) < greeting.height
            greeted = block[0].row or {*block[0].plain.split()} & {
                *re.findall(r"\w+", greeting.plain)
            }
            found += block if level and greeted and page.size_of(block[0]) < _LARGE else []
    return found


def _name_in(cell: Span) -> Quote:
    start = len(_GREETING.findall(cell.plain)[0])
    end = _AFTER_NAME.search(cell.plain, min(start + 3, len(cell.plain)))
    return cell.quote(start, end.start() if end else None)


def _is_name(cell: Span) -> bool:
    name = plain(_name_in(cell).value) if WORD.search(cell.text) else ""
    return (
        name[:1].isalnum()
        and len(name.split()) <= _MOST_NAME_WORDS
        and sum(map(str.isdigit, re.sub(r"^\d{4} (?=\D+ \D+$)", "", name)))
        < (1 if STREET.search(name) else 3)
        and not (
            _NO_NAME.search(name)
            or re.search(r"[:@]|^welcome\W*$|, (?!sa|ab|ag|sl)[a-z]{2}$", name)
        )
        and not (amounts_in(cell.text) or dates_in(cell.text))
    )
