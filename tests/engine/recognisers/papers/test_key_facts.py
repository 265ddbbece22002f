import pytest

from rig.papers import PAPERS, booklet
from seesay_engine.catalogue import in_language
from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.jobs.pages import scenes_in
from seesay_engine.telling.sentences import tell

PAID = "|Tea  3.20|Total  3.20"


def test_each_sort_of_paper_is_named_and_gives_its_facts(models):
    found, heard = {}, {}
    for name, (_, scene) in zip(PAPERS, scenes_in(models, booklet()), strict=True):
        facts = list(look(scene, "describe"))
        whole = Description.of(facts)
        # Senders are under the bar in the table of hedges, so none of a paper is plain.
        plain = {x.type: x.value for x in whole.facts if x.type == "sender" or not x.hedged}
        found[name] = whole.subject, {key: plain[key] for key in plain if key != "colour"}
        heard[name] = " ".join(tell(fact) for fact in facts if not fact.on_request)
    assert found == {name: (paper.subject, paper.facts) for name, paper in PAPERS.items()}
    assert (
        heard["receipt"].strip()
        == "Receipt. Probably from Harbour Bakery. Total: £12.40. Dated 3 May 2024."
    )
    assert (
        "from Brightwell Energy. Amount due: £84.20. Please pay by 20 June 2024." in heard["bill"]
    )
    assert "To Mrs J Okafor." in heard["envelope"]
    assert "Library card application" in heard["form"]


@pytest.mark.parametrize(
    ("head", "sender"),
    [
        ("TAX INVOICE|Quay Stores Ltd (139386-X)|12 Quay Street", "Quay Stores Ltd"),
        ("QUAY BOOKSHOPS|PTY LTD", "QUAY BOOKSHOPS PTY LTD"),
        ("*** Welcome to Pret Corner ***|Tel 01632 960123", "Pret Corner"),
        ("Mr Wong's Noodles|4 High Street", "Mr Wong's Noodles"),
    ],
)
def test_the_shop_is_its_name_alone(understand, head, sender):
    assert understand(head + PAID, "receipt").sender.value == sender


def test_the_customer_is_not_the_sender(understand):
    facts = understand("Invoice|Bill to:|Tidewater Foods Ltd|3 Dock Row" + PAID)
    assert (facts.paper, facts.sender) == ("invoice", None)


@pytest.mark.parametrize(
    ("lines", "date", "due"),
    [
        ("Due date: 30 April 2024|Invoice date: 2 April 2024", "2024-04-02", "2024-04-30"),
        ("Date: 03/04/2024|Pay by 28/04/2024", "2024-04-03", "2024-04-28"),
        ("Expiry 09/27|14/10/2024 12:41", "2024-10-14", None),
        ("Date: 03/04/2024", "03/04/2024", None),
        ("Date of birth: 14/02/1961|Period 1 May 2024 - 31 May 2024", None, None),
        ("Rechnungsdatum  07.03.2024|Zahlbar bis  21.03.2024", "2024-03-07", "2024-03-21"),
        ("Last payment due 1 May 2024|Next bill date 1 July 2024", None, None),
    ],
)
def test_a_page_s_own_date_is_told_from_its_others(understand, lines, date, due):
    facts = understand(f"Invoice|{lines}{PAID}")
    assert [day and day.value for day in (facts.date, facts.due)] == [date, due]


def test_a_receipt_from_the_future_has_been_misread(understand):
    assert tell(understand(f"Corner Shop|25/05/2098{PAID}", "receipt")).endswith(
        "Dated 25 May 2098. I am not sure of 25 May 2098."
    )


@pytest.mark.parametrize(
    ("directions", "hedged"),
    [
        ("Take 2 tablets every 4 hours|when needed. Max 8 tablets|in 24 hours", False),
        ("Take 1 tablet daily for 5 days|then take 2 tablets daily", False),
        ("TAKE 1 TABLET BY MOUTH ONCE A|WEEK", False),
        ("Take 1? tablet daily", True),
        ("Take 1 tablet daily and 2 in the", True),
    ],
)
def test_directions_are_quoted_whole(understand, directions, hedged):
    facts = understand(f"Quay Pharmacy|Warfarin 5 mg tablets|{directions}|Qty: 28|Dr A Lindqvist")
    assert (facts.paper, facts.medicine.value) == ("prescription label", "Warfarin 5 mg tablets")
    assert (facts.dose.value, facts.dose.hedged) == (
        directions.replace("|", " ").replace("?", ""),
        hedged,
    )


@pytest.mark.parametrize(
    "sentence",
    [
        "You will have to pay £30.00 for a new card.",
        "We are going to pay £500.00 into your account.",
        "Please pay £30.00 if you miss the appointment.",
        "Your check is due on 3 May 2024.",
    ],
)
def test_a_letter_that_only_mentions_money_asks_for_none(understand, sentence):
    facts = understand(f"Dear Joy,|{sentence}|Kind regards,|Tom Avery")
    assert (facts.paper, facts.total, facts.due) == ("letter", None, None)


def test_a_warning_beside_the_directions_does_not_break_into_them(understand):
    label = (
        "Zolpidem 10 mg tablets|TAKE 1 TABLET AT     MAY CAUSE|BEDTIME. DO NOT      DROWSINESS|"
        "REPEAT THE DOSE"
    )
    assert understand(label).dose.sentence == (
        "TAKE 1 TABLET AT BEDTIME. DO NOT REPEAT THE DOSE, MAY CAUSE DROWSINESS"
    )


def test_a_box_with_a_dose_for_each_age_gives_them_all(understand):
    box = "Paracetamol 500 mg|Adults:|Take 2 tablets every 6 hours|Children: half a tablet"
    assert (
        understand(box).dose.value == "Adults: Take 2 tablets every 6 hours Children: half a tablet"
    )


@pytest.mark.parametrize(
    ("page", "looks", "heard"),
    [
        ("Tea  70.00|TOTAL  £70.00|Gift card  20.00|Balance due  £50.00|Visa  £50.00", "receipt",
         "Total: £70.00. Balance due: £50.00."),
        ("TOTAL  45,00 kr|Köp nekat|Tack", "receipt", "Total: 45.00 kr. Köp nekat."),
        ("TOTAL  45.00|Visa  45.00|Auth 0412|** DECLINED **", "receipt", "Total: 45.00. DECLINED."),
        ("Rice  3.250|Oil  1.500|TOTAL  4.750", "receipt", "Total: 4.750."),
        ("Tee  2,00|Kook  3,00|Maksta  5,00", "receipt", "Maksta: 5.00. I am not sure of 5.00."),
        ("Invoice|Amount payable  £312.40|to you", "invoice", "Amount payable to you: £312.40."),
    ],
)  # fmt: skip
def test_a_sum_is_said_in_the_page_s_words(understand, page, looks, heard):
    assert tell(understand(page, looks)).endswith(heard)


def test_a_receipt_with_its_head_out_of_view_names_no_shop_plainly(understand):
    sender = understand("BOOSTER CABLE|1 x 3.20  3.20|Total  3.20", "receipt").sender
    assert sender.hedged and not sender.unproven


def test_a_fax_says_whom_it_is_from(understand):
    fax = "Fax  Fax  Fax|To:  Joy Okafor|From:  Tom Avery|Date:  July 22, 1993|Pages:  8"
    assert tell(understand(fax)) == "Form. Probably from Tom Avery. Dated 22 July 1993."


def test_an_amount_is_said_with_the_listener_s_decimal_mark(understand):
    facts = understand("Corner Shop|Total  €1,234.50", "receipt")
    with in_language("de"):
        assert "1234,50 €" in tell(facts)
