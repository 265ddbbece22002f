"""Labels and bills, wrapped, reordered and reworded, keep every "not", maximum and sign."""

import re
import textwrap

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from seesay_engine.telling.sentences import tell

seeded = settings(
    derandomize=True, max_examples=200, deadline=None, phases=[Phase.generate, Phase.shrink]
)
PLAIN_SPEECH = re.compile(r"[^\w£$€]+")


def words_of(text):
    return f" {PLAIN_SPEECH.sub(' ', text).strip().casefold()} "


def set_in(paragraphs, width, capitals):
    lines = [line for each in paragraphs for line in textwrap.wrap(each, width)]
    return "|".join(lines).upper() if capitals else "|".join(lines)


MEDICINES = ["Warfarin 5 mg tablets", "Apixaban tablets", "Ramipril 2,5 mg Tabletten"]
DIRECTIONS = [
    "Take one tablet twice a day.", "ONE to be taken at night.", "2 puffs every 4 hours.",
    "Morgens eine Tablette einnehmen.", "Prendre 1 comprimé matin et soir.",
    "Tomar 1 comprimido cada 8 horas.",
]  # fmt: skip
QUALIFIERS = [
    "Do not take two tablets within 6 hours.", "On Mondays only.", "Maximum 8 in 24 hours.",
    "Never crush.", "Ask Dr Marrow before driving.", "If dizzy ring the pharmacy on 01632 960123",
    "Stop on 14/03/2031", "Replaces Digoxin 125 mcg.", "Höchstens 3 am Tag.", "Nicht kauen.",
    "Ne pas dépasser 4 par jour.", "Älä ota alkoholin kanssa.", "Halve the quantity from day 3.",
    "Your doctor wants a blood test first.", "Skip Sundays.", "Not for use by Mr Quill.",
]  # fmt: skip
OTHER_LINES = ["Rx 448812  Qty 30", "Dr Marrow", "Tel 01632 960999", "No refills"]


@seeded
@given(st.data(), st.integers(12, 60), st.booleans(), st.booleans())
def test_a_label_keeps_every_word_of_its_directions(understand, data, width, capitals, run_on):
    said = [data.draw(st.sampled_from(DIRECTIONS))]
    said += data.draw(st.lists(st.sampled_from(QUALIFIERS), max_size=3, unique=True))
    said = data.draw(st.permutations(said))
    blocks = [set_in([x], width, capitals) for x in ([" ".join(said)] if run_on else said)]
    blocks += data.draw(st.lists(st.sampled_from(OTHER_LINES), max_size=3, unique=True))
    medicine = data.draw(st.sampled_from(MEDICINES))
    body = data.draw(st.permutations([medicine, *blocks]))
    heard = words_of(tell(understand("|".join(["Elmby Pharmacy", "12 Mill Road", *body]))))
    assert all(words_of(each) in heard for each in (medicine, *said)), heard
    assert "mill road" not in heard


LABELS = [
    "Total", "Amount due", "Amount payable to you", "Total refund", "New balance", "Total credit",
    "Gesamtbetrag", "Total à payer", "Balance due", "We owe you",
]  # fmt: skip
# As printed, and as heard.
AMOUNTS = {
    "£45.20": "£45.20", "-£45.20": "minus £45.20", "£-45.20": "minus £45.20",
    "($45.20)": "minus $45.20", "$(45.20)": "minus $45.20", "45,20 €-": "minus €45.20",
    "45.20-": "minus 45.20", "£45.20 CR": "£45.20 CR", "£45.20  DR": "£45.20 DR",
    "£45.20 overdrawn": "£45.20 overdrawn", "R 12 450.00": "12450.00 R",
    "−15 000.00 kr": "minus 15000.00 kr", "£45.20 in your favour": "£45.20 in your favour",
}  # fmt: skip
NOTES = [
    "Do not pay.", "This is not a bill.", "We will take this from your bank on 28 March.",
    "PAID IN FULL", "Your employer has settled this for you.", "Bitte nicht überweisen.",
    "Ce montant sera viré sur votre compte.", "Älä maksa tätä laskua.", "CANCELLED",
    "Do not pay before 1 April 2024.",
]  # fmt: skip


@seeded
@given(
    st.sampled_from(LABELS), st.sampled_from(sorted(AMOUNTS)), st.sampled_from(NOTES),
    st.sampled_from(["{}  {}", "{}: {}", "{}|{}"]), st.integers(16, 60), st.booleans(),
)  # fmt: skip
def test_a_bill_keeps_its_label_sign_and_note(understand, label, amount, note, form, width, first):
    blocks = [form.format(label, amount), set_in([note], width, capitals=False)]
    page = ["Norvale Energy Ltd", "Invoice", "Date: 14 March 2024", *blocks[:: -1 if first else 1]]
    facts = understand("|".join(page), "invoice")
    heard = words_of(tell(facts))
    assert words_of(f"{label} {AMOUNTS[amount]}") in heard, heard
    assert words_of(note) in heard, heard
    assert facts.due is None
