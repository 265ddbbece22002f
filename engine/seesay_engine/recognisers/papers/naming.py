"""Says what sort of paper a page is. Its looks make a guess, and its words must agree."""

import re
from collections.abc import Mapping, Sequence

from seesay_engine.facts.picture import Paper
from seesay_engine.recognisers.papers.parties import CLOSING, SALUTATION, addresses_in
from seesay_engine.recognisers.papers.rows import Run, cells_of
from seesay_engine.recognisers.papers.sums import Role, Sum
from seesay_engine.recognisers.papers.terms import terms

_TITLES: dict[Paper, re.Pattern[str]] = {
    "statement": terms("statement|kontoauszug|releve de compte|extracto|estratto conto"),
    "invoice": terms("invoice|rechnung|facture|factura|fattura|fatura|factuur|faktura|請求書"),
    "bill": terms("bill(?!ed| to| no)|abrechnung|bolletta"),
    "receipt": terms(
        "receipt|quittung|kassenbon|beleg|recu|ticket de caisse|recibo|scontrino|kassabon|kvitto",
        "paragon|fis|resit|領収[書証]|レシート",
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
    r"single|return|class|section|stalls|sitz\w*|gleis|wagen|abfahrt|voiture|asiento",
)
_COURSES = terms(
    r"starters?|appeti[sz]ers?|mains?|main courses?|desserts?|sides|drinks|beverages|soups|salads",
    r"vorspeisen|hauptgerichte|getranke|entrees|plats|boissons|postres|bebidas|antipasti|dolci",
)
_CONTACTS = [re.compile(each) for each in (r"\w@\w", r"www\.|https?:", r"\d[\d ().-]{7,}\d")]
_BLANK = re.compile(r"_{3}|[^\W\d]{2}[.#) ]{0,2}:(?!//)")
_TITLE_WORDS = 5
_SMALL = 14  # rows


def named(rows: Sequence[Run], sums: Sequence[Sum], looks: Mapping[str, float]) -> Paper | None:
    titles, roles = _titles(rows), {each.role for each in sums}
    text = "\n".join(row.plain for row in rows)
    greeted = any(SALUTATION.match(cell.plain) for _, cell in cells_of(rows))
    totalled = bool(roles & {"total", "grand", "due"})
    travel = len(set(TRAVEL.findall(text)))
    if "balance" in roles and ("statement" in titles or looks["statement"] > 0.5):
        return "statement"
    if travel > 1 and "change" not in roles and _is_ticket(titles, travel, looks):
        return "ticket"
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
    if len(rows) <= _SMALL and not totalled and (paper := _for_small(rows, text, looks)):
        return paper
    if looks["slide"] > 0.65 and len(rows) > 2:
        return "slide"
    # The figures of any table look like a bank's.
    tabular = looks["table"] + looks["statement"] * (looks["table"] > 0.1)
    return "table" if tabular > 0.6 and in_columns > 2 else None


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
    if named_by_looks(looks) == "receipt" and (roles != {"item"} or "receipt" in titles):
        return "receipt"
    if not totalled:
        return "statement" if "statement" in titles and looks["statement"] > 0.3 else None
    for paper in ("invoice", "bill", "receipt"):
        if paper in titles:
            return paper
    if "statement" in titles:
        return "bill" if "due" in roles else "statement"
    if greeted or looks["receipt"] + looks["invoice"] + looks["statement"] < 0.5:
        return None
    if "paid" in roles and looks["receipt"] > 0.3:
        return "receipt"
    return "bill" if "due" in roles else None


def _for_small(rows: Sequence[Run], text: str, looks: Mapping[str, float]) -> Paper | None:
    contacts = sum(bool(pattern.search(text)) for pattern in _CONTACTS)
    if contacts and looks["business card"] + 0.25 * contacts > 0.7:
        return "business card"
    return "envelope" if looks["envelope"] > 0.3 and not contacts and addresses_in(rows) else None


def _titles(rows: Sequence[Run]) -> set[Paper]:
    """What the page calls itself, in a short line of its upper part."""
    upper = cells_of(rows[: max(_SMALL, len(rows) // 2)])
    short = [cell.plain for _, cell in upper if len(cell.words) <= _TITLE_WORDS]
    return {paper for paper, pattern in _TITLES.items() if any(map(pattern.search, short))}


def named_by_looks(looks: Mapping[str, float]) -> Paper | None:
    """Only these look like nothing else."""
    if looks["receipt"] > 0.75 and looks["receipt"] + looks["invoice"] > 0.95:
        return "receipt"
    return "table" if looks["table"] > 0.9 else None
