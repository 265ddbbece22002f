import pytest

from seesay_engine.recognisers.hand.pack_print import label_of, name_of, nutrition_of
from seesay_engine.telling.sentences import tell


@pytest.mark.parametrize(
    ("print_", "heard"),
    [
        ("Use by 14 JUN 2031", "Use by: 14 June 2031."),
        ("MFG 01/2029 EXP 06/2031", "EXP: June 2031."),
        ("LOT A12|EXP:|2031-06", "EXP: June 2031."),
        ("Mindestens haltbar bis: 14.06.2031", "Mindestens haltbar bis: 14 June 2031."),
        ("Best before 03/05/2031", "Best before: 03/05/2031."),
        ("BEST IF USED BY|SEP 23 22", "BEST IF USED BY: 23 September 2022. That has passed."),
        ("MFG:|EXP:|03/2024|03/2031", "EXP: March 2031."),
        ("MFG  EXP|01/2024  06/2031", "EXP: June 2031."),
        ("MFG:|EXP:  03/2024|  03/2031", "EXP: March 2031."),
        ("MFG:|EXP:|03/2024", "A date on it: March 2024."),
        ("Packed 14 June 2024|Best before: see lid", "Packed: 14 June 2024."),
        ("Do not use before 14 June 2024", "Do not use before: 14 June 2024."),
        ("Herstelldatum 14.06.2024", "Herstelldatum: 14 June 2024."),
        ("AUG-24/FEB-26", "A date on it: AUG-24. A date on it: FEB-26."),
        ("2031.03.11", "A date on it: 11 March 2031."),
        ("12/24 pieces|Tel 01 02 03 04 05", ""),
    ],
)
def test_a_date_keeps_its_label(printed, print_, heard):
    assert tell(label_of(printed(print_), medicine=False)) == heard


@pytest.mark.parametrize(
    ("print_", "strength"),
    [
        ("Ibuprofen|200 mg tablets", "200 mg"),
        ("Loperamide|Maximum 12 mg in 24 hours", None),
        ("Loperamide|Do not exceed|12 mg", None),
        ("Loperamid|Tageshöchstdosis  12 mg", None),
        ("Codeine 30 mg|Paracetamol 500 mg", None),
    ],
)
def test_a_maximum_is_never_the_strength(printed, print_, strength):
    found = label_of(printed(print_), medicine=True).strength
    assert (found and found.value) == strength


def test_a_name_is_said_without_the_small_print(printed):
    page = printed("Oatfield|No added|sugar|www.example.org|Best before|14 June 2031")
    name = name_of(page, None, lambda cell: 1.0)
    assert [each.text for each in name] == ["Oatfield No added sugar"]


def test_a_nutrition_panel_gives_its_serving_and_energy(printed):
    page = printed("Nutrition Facts|Serving size 40 g|Calories  190|Fat  13 g|Sodium  20 mg")
    assert [each.text for each in nutrition_of(page)] == [
        "Nutrition Facts",
        "Serving size 40 g",
        "Calories 190",
    ]
