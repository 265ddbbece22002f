"""Chooses the facts that matter on each sort of paper."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from seesay_engine.facts.fact import Fact
from seesay_engine.facts.paper import KeyFacts
from seesay_engine.facts.picture import Paper
from seesay_engine.pictures.picture import Place
from seesay_engine.reading.doses import orders_a_dose
from seesay_engine.reading.quotes import Print
from seesay_engine.recognisers.papers.days import days_of
from seesay_engine.recognisers.papers.directions import medicine_label
from seesay_engine.recognisers.papers.excerpts import worth_quoting
from seesay_engine.recognisers.papers.naming import FOR_MONEY, is_slip, named, own_title
from seesay_engine.recognisers.papers.parties import (
    addresses_in,
    labelled_sender,
    sender_of,
    writer_of,
)
from seesay_engine.recognisers.papers.remarks import remarks_on
from seesay_engine.recognisers.papers.sums import Sum, sums_in
from seesay_engine.recognisers.papers.total import totals_of
from seesay_engine.scene.glance import glance
from seesay_engine.scene.kind import kind_of
from seesay_engine.scene.scene import Scene

_NO_PAPERS = ("formula", "chart", "diagram", "plan", "map", "source", "terminal")
TOTAL_CLAIM, CONFIRMED_CLAIM = "total of a paper", "total of a paper, confirmed by its sums"
_MOST_SIGN_GAP = 2.5  # line heights


def facts_on(scene: Scene, whole: Scene, said: Paper | None) -> Iterator[Fact]:
    """`whole` is the picture that the page was found in. It has been `said` to be that paper."""
    page = Print(scene.page.rows, scene.picture.image.size)
    facts = key_facts_in(page, glance(scene, "paper").chances()) if page.rows else None
    if facts and not facts.paper:
        facts = replace(facts, paper=said)
    if not (facts := facts or (KeyFacts(said) if said and page.rows else None)):
        return
    # A window can look like a form, a card or a slide, and is none of them.
    if kind_of(whole)[0] == "screenshot" and not (facts.total or facts.dose):
        return
    # The bank of papers must call any page something; that of genres knows what else there is.
    if facts.paper in ("slide", "table") and glance(whole).chance(*_NO_PAPERS) > 0.5:
        return
    if facts.dose and any(scene.page.line(at).trouble for at in range(len(scene.page.strips))):
        # A line that could not be read may be part of the directions.
        facts = replace(facts, dose=replace(facts.dose, hedged=True))
    if facts.total and _has_unread_mark(scene, facts.total.place):
        facts = replace(facts, total=replace(facts.total, hedged=True, unproven=False))
    yield replace(facts, named=facts.paper == said)
    yield page.writing(worth_quoting(facts, page), more=whole.picture.more_pages)


def _has_unread_mark(scene: Scene, figure: Place) -> bool:
    """A minus sign that stands far off is found, but is too little to be read."""
    page, size = scene.page, scene.picture.image.size
    reach = _MOST_SIGN_GAP * (figure.bottom - figure.top) * size[1] / size[0]
    return any(
        figure.top < strip.y / size[1] < figure.bottom
        and figure.left - reach < strip.x / size[0] < figure.right + reach
        and not page.line(at).words
        for at, strip in enumerate(page.strips)
    )


def key_facts_in(page: Print, looks: Mapping[str, float]) -> KeyFacts | None:
    sums = sums_in(page)
    paper, totals = named(page, sums, looks), totals_of(sums)
    label = medicine_label(page, looks_like_one=looks["prescription label"] > 0.5)
    if label and paper != "letter" and not (paper in FOR_MONEY and totals):
        return label
    if paper == "envelope":
        # A return address stands above the other, or is smaller.
        *others, last = sorted(addresses_in(page), key=lambda block: block[0].upright.bottom)
        sender = others[0][0].quote() if others else None
        return KeyFacts(paper, sender=sender, addressee=last[0].quote())
    if paper in ("business card", "menu"):
        sender = sender_of(page, posted=False)
        return KeyFacts(paper, sender=sender if sender and not sender.hedged else None)
    if paper in ("slide", "table"):
        return KeyFacts(paper)
    if paper not in (*FOR_MONEY, "ticket"):
        billing = (
            paper == "letter" or looks["invoice"] + looks["receipt"] + looks["statement"] > 0.5
        )
        totals = [x for x in totals if x.role == "due" or (billing and not x.quote.sentence)]
    facts = _dated_and_priced(
        page,
        paper,
        sums,
        totals,
        till=paper in ("receipt", "ticket") or looks["receipt"] > 0.4 or is_slip(page),
    )
    if label and orders_a_dose(page.text):
        return replace(facts, medicine=label.medicine, dose=label.dose, addressee=label.addressee)
    return facts if paper or totals or facts.sender else None


def _dated_and_priced(
    page: Print, paper: Paper | None, sums: list[Sum], totals: list[Sum], *, till: bool
) -> KeyFacts:
    billed = bool(totals) or paper in FOR_MONEY
    date, due = days_of(page, till=till, labelled=paper in ("form", None) and not billed)
    if paper == "letter":
        sender = writer_of(page)
    elif paper == "ticket":
        sender = None
    else:
        sender = sender_of(page, posted=paper != "receipt") if billed else labelled_sender(page)
    # To scripts, a receipt's total is what it all cost, and a bill's what is left to pay.
    owing = [each for each in totals if each.value or each.role == "balance"] or totals
    total = owing[0 if paper == "receipt" else -1] if totals else None
    remarked = sums and (billed or paper == "letter")
    remarks = remarks_on(page, sums, totals, till=till) if remarked else []
    # A heading such as "Credit note" turns a total round, in whatever language.
    title = own_title(page, sender.value if sender else "") if totals and not is_slip(page) else ""
    remarks = [title, *remarks] if title and title not in remarks else remarks
    claims = [TOTAL_CLAIM, CONFIRMED_CLAIM] if total and total.quote.confirmed else [TOTAL_CLAIM]
    return KeyFacts(
        paper,
        title="" if till else title,
        sender=sender and sender.claimed("sender of a paper"),
        total=total.quote.claimed(*claims) if total else None,
        amounts=tuple(each.quote for each in totals if each is not total),
        remarks=tuple(x for x in remarks if not (sender and x in sender.value)),
        date=date and date.claimed("date of a paper"),
        due=due if billed and paper != "receipt" else None,
    )
