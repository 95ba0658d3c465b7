import random

import pytest
from scipy import stats

from fudaba.lab.estimates import Estimate, difference, estimate, holm
from fudaba.lab.tally import Sums


def means(*arms):
    return Sums.of([column for arm in arms for column in (arm, [1] * len(arm))])


def test_a_mean_has_students_interval():
    values = [3, 9, 4, 12, 7, 7, 1]
    found = estimate(means(values), len(values), 0, is_share=False)
    assert (found.low, found.high) == pytest.approx(
        stats.ttest_1samp(values, 0).confidence_interval()
    )


@pytest.mark.parametrize("wins", [0, 3, 250, 500])
def test_a_share_of_whole_games_has_the_exact_binomial_interval(wins):
    found = estimate(means([1] * wins + [0] * (500 - wins)), 500, 0, is_share=True)
    exact = stats.binomtest(wins, 500).proportion_ci()
    assert (found.low, found.high) == pytest.approx(exact, abs=1e-4)


def test_trials_that_go_together_count_as_one():
    wins = [1] * 30 + [0] * 70
    tenfold = Sums.of([[10 * won for won in wins], [10] * 100])
    assert estimate(tenfold, 100, 0, True) == estimate(means(wins), 100, 0, True)


def test_a_ratios_interval_holds_the_truth_95_times_in_100():
    rng, held = random.Random(1), 0
    for _ in range(400):
        trials = [rng.randint(1, 6) for _ in range(80)]
        chances = [rng.choice((0.1, 0.5)) for _ in trials]
        hits = [
            sum(rng.random() < p for _ in range(n)) for n, p in zip(trials, chances, strict=True)
        ]
        found = estimate(Sums.of([hits, trials]), 80, 0, is_share=True)
        held += found.low <= 0.3 <= found.high
    assert 370 <= held <= 396


def test_a_difference_is_the_paired_t_test():
    before = [10, 52, 31, 77, 45, 18, 66, 29, 90, 12, 40, 8]
    after = [12, 51, 35, 80, 44, 22, 67, 33, 89, 15, 41, 7]
    change, p = difference(means(before, after), 12)
    test = stats.ttest_rel(after, before)
    assert p == pytest.approx(test.pvalue)
    assert (change.low, change.high) == pytest.approx(test.confidence_interval())


def test_three_games_that_lean_one_way_prove_nothing():
    assert difference(means([0] * 3, [1] * 3), 3)[1] == 0.25
    assert difference(means([0] * 30, [1] * 30), 30)[1] < 1e-6


def test_too_little_to_count_gives_no_number():
    assert estimate(Sums.of([[0, 0], [0, 0]]), 2, 0, is_share=True) is None
    assert estimate(means([7]), 1, 0, is_share=False) == Estimate(7)
    assert difference(Sums.of([[1, 1], [1, 1], [0, 0], [0, 0]]), 2) is None


def test_holms_correction():
    adjusted = holm({"a": 0.01, "b": 0.04, "c": 0.03, "d": 0.005})
    assert adjusted == pytest.approx({"a": 0.03, "b": 0.06, "c": 0.06, "d": 0.02})
