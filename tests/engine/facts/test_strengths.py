import pytest

from seesay_engine.facts.strengths import strengths_in


@pytest.mark.parametrize(
    "strength",
    ["500 mg", "0.5mg", ".5 mg", "250 mg/5 ml", "30/500 mg", "1,000 IU", "20 000 I.E",
     "100 units/ml", "25 micrograms/hour"],
)  # fmt: skip
def test_a_strength_is_taken_whole(strength):
    assert strengths_in(f"Tablets {strength}, 16 in a pack of 20 g") == [strength]
