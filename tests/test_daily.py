"""A floor under the first answers about the daily pictures."""

from benchmarks.daily import labels_in, scored

# Of every third picture, with no second look. It is three under today's count, which another
# processor's rounding may move.
LEAST_USEFUL = 36


def test_most_first_answers_are_useful_and_none_is_known_to_be_false(models, data):
    folder = data / "daily"
    answers = list(scored(models, folder, labels_in(folder)[::3], quick=True))
    assert [each.spoken for each in answers if each.false] == []
    assert sum(each.useful for each in answers) >= LEAST_USEFUL
