"""Says what sort of paper a page is. Its looks make a guess, and its words must agree."""

import re
from collections.abc import Mapping, Sequence

from seesay_engine.facts.amounts import amounts_in
from seesay_engine.facts.picture import Paper
from seesay_engine.pictures.rects import bounds
from seesay_engine.reading.quotes import WORD, Print, terms
from seesay_engine.recognisers.papers.looks import looks_like_a_receipt
from seesay_engine.recognisers.papers.parties import CLOSING, SALUTATION, addresses_in
from seesay_engine.recognisers.papers.sums import Role, Sum

FOR_MONEY: tuple[Paper, ...] = ("receipt", "invoice", "bill", "statement")
_TITLES: dict[Paper, re.Pattern[str]] = {
    "statement": terms("statement|kontoauszug|releve de compte|extracto|estratto conto"),
    "invoice": terms(
        "invoice|rechnung|facture|factura|fattura|fatura|factuur|faktura|racun|請求書"
    ),
    "bill": terms("bill(?!ed| to| no)|abrechnung|bolletta"),
    "receipt": terms(
        "receipt|quittung|kassenbon|\\w*beleg|recu|ticket de caisse|recibo|scontrino",
        "kassabon|kvitto|paragon|fis|領収[書証]|レシート",
    ),
    "ticket": terms(
        "e? ticket|boarding pass|admit one|fahrkarte|fahrschein|billet|biglietto|bilet"
    ),
    "menu": terms("menu|speisekarte|la carte"),
    "form": terms(
        "form|application|questionnaire|formular|formulaire|formulario|antrag",
        "fax (?:trans|cover|message)\\w*|facsimile|telecopy|^fax$",
    ),
}
TRAVEL = terms(
    r"seat|row|gate|platform|coach|carriage|flight|depart\w*|boarding|doors|admit|adult|valid",
    r"single|return|from|to|class|section|stalls|sitz\w*|gleis|wagen|abfahrt|voiture|asiento",
)
_COURSES = terms(
    r"starters?|appeti[sz]ers?|mains?|main courses?|desserts?|sides|drinks|beverages|soups|salads",
    r"vorspeisen|hauptgerichte|getranke|entrees|plats|boissons|postres|bebidas|antipasti|dolci",
)
_CONTACTS = [re.compile(each) for each in (r"\w@\w", r"www\.|https?:", r"\d[\d ().-]{7,}\d")]
_BLANK = re.compile(r"_{3}|[^\W\d]{2}[.#) ]{0,2}:(?!//)")
_TITLE_WORDS = 5
_LEAST_HEADING_SIZE = 1.15  # plain lines of one page differ by up to a tenth
_LEAST_SLIP_LENGTH = 1.8  # in widths, where the print of a full A4 page has 1.5
_SMALL = 14  # rows


def named(page: Print, sums: Sequence[Sum], looks: Mapping[str, float]) -> Paper | None:
    rows, text = page.rows, page.plain
    titles, roles = _titles(page), {each.role for each in sums}
    greeted = any(SALUTATION.match(cell.plain) for cell in page.cells)
    totalled = bool(roles & {"total", "grand", "due", "balance"})
    travel = len(set(TRAVEL.findall(text)) - {"from", "to"})
    if "balance" in roles and ("statement" in titles or looks["statement"] > 0.5):
        return "statement"
    if travel > 1 and "change" not in roles and _is_ticket(titles, travel, looks):
        return "ticket"
    priced = totalled or (len(sums) > 3 and looks["menu"] < 0.3)
    if priced and is_slip(page) and not titles & {"invoice", "bill", "statement"}:
        return "receipt"
    if sums and (paper := _for_money(titles, roles, looks, totalled=totalled, greeted=greeted)):
        return paper
    if greeted and (CLOSING.search(text) or looks["letter"] > 0.3):
        return "letter"
    courses = len(set(_COURSES.findall(text)))
    if (
        not totalled
        and looks["menu"] + 0.3 * (courses + ("menu" in titles) + (len(sums) > 3)) > 0.85
    ):
        return "menu"
    blanks, in_columns = len(_BLANK.findall(text)), sum(len(row.cells) > 1 for row in rows)
    signs = looks["form"] + 0.4 * ("form" in titles) + min(0.45, blanks / len(rows))
    if blanks + in_columns > 4 and signs > 0.6:
        return "form"
    if len(rows) <= _SMALL and not totalled and (paper := _for_small(page, looks)):
        return paper
    if looks["slide"] > 0.65 and len(rows) > 2:
        return "slide"
    # The figures of any table look like a bank's.
    tabular = looks["table"] + looks["statement"] * (looks["table"] > 0.1)
    return "table" if tabular > 0.6 and in_columns > 2 else None


def is_slip(page: Print) -> bool:
    """Whether it has the shape of a till's roll."""
    around = bounds([row.upright for row in page.rows])
    return around.height > _LEAST_SLIP_LENGTH * around.width and len(page.rows) > _SMALL


def _is_ticket(titles: set[Paper], travel: int, looks: Mapping[str, float]) -> bool:
    if titles & {"invoice", "bill", "receipt"}:
        return False
    return "ticket" in titles or (travel > 2 and looks["ticket"] > 0.3) or looks["ticket"] > 0.9


def _for_money(
    titles: set[Paper],
    roles: set[Role],
    looks: Mapping[str, float],
    *,
    totalled: bool,
    greeted: bool,
) -> Paper | None:
    # A till calls its receipts "tax invoice" in many countries.
    if "change" in roles and "paid" in roles:
        return "receipt"
    if looks_like_a_receipt(looks) and (roles != {"item"} or "receipt" in titles):
        return "receipt"
    if not totalled:
        return "statement" if "statement" in titles and looks["statement"] > 0.3 else None
    for paper in ("invoice", "bill", "receipt"):
        if paper in titles:
            return paper
    if "statement" in titles:
        return "bill" if "due" in roles else "statement"
    if "paid" in roles and not greeted and "due" not in roles:
        return "receipt"
    if greeted or looks["receipt"] + looks["invoice"] + looks["statement"] < 0.5:
        return None
    if looks["receipt"] > (0.3 if "paid" in roles else 0.5):
        return "receipt"
    return "bill" if "due" in roles else None


def _for_small(page: Print, looks: Mapping[str, float]) -> Paper | None:
    contacts = sum(bool(pattern.search(page.plain)) for pattern in _CONTACTS)
    if contacts and looks["business card"] + 0.25 * contacts > 0.7:
        return "business card"
    return "envelope" if looks["envelope"] > 0.3 and not contacts and addresses_in(page) else None


def _titles(page: Print) -> set[Paper]:
    """What the page calls itself, in a short line of its upper part."""
    upper = [cell for cell in page.cells if cell.row < max(_SMALL, len(page.rows) // 2)]
    # A statement lists invoices, each with its sum.
    listed = {
        x.row for x in upper if re.search(r"\d$", x.text) and amounts_in(page.rows[x.row].text)
    }
    short = [x.plain for x in upper if len(x.words) <= _TITLE_WORDS and x.row not in listed]
    return {paper for paper, pattern in _TITLES.items() if any(map(pattern.search, short))}


def names_a_paper(text: str) -> bool:
    return any(pattern.search(text) for pattern in _TITLES.values())


def own_title(page: Print, sender: str) -> str:
    """A heading that says more than our name for the paper would, as "Pro forma invoice" does."""
    upper = (x for x in page.cells if x.row < _SMALL and len(x.words) <= _TITLE_WORDS)
    large = (x for x in upper if page.size_of(x) > _LEAST_HEADING_SIZE)
    headings = [
        x
        for x in large
        if WORD.search(x.text) and not x.quote().hedged and not (sender and sender in x.text)
    ]
    for cell in headings:
        for pattern in _TITLES.values():
            if pattern.search(cell.plain):
                rest = re.sub(r"number|your|ihre|votre|\S*\d\S*", "", pattern.sub("", cell.plain))
                return cell.text if WORD.search(rest) else ""
    alone = (
        x for x in headings if len(page.rows[x.row].cells) == 1 and not re.search(r"[\d:]", x.text)
    )
    return next((x.text for x in alone if sender), "")
