from random import Random

import pytest

from kitgen.lab.estimates import Sums, critical, mean, quantile, rate


def sums_of(games):
    rows = [(1, part, whole, part * part, part * whole, whole * whole) for part, whole in games]
    return Sums(*map(sum, zip(*rows, strict=True)))


def covered(estimator, game, truth, games, runs=600):
    rng = Random(1)
    found = [estimator(sums_of([game(rng) for _ in range(games)])) for _ in range(runs)]
    return sum(one.low <= truth <= one.high for one in found) / runs


def test_one_trial_a_game_gives_wilsons_interval():
    assert rate(sums_of([(1, 1)] * 250 + [(0, 1)] * 750)) == pytest.approx((0.25, 0.2242, 0.2778), abs=2e-4)


def test_draws_that_hang_together_within_a_game_count_as_one():
    def all_or_nothing(rng):
        return 20 * (rng.random() < 0.3), 20

    assert 0.93 <= covered(rate, all_or_nothing, 0.3, 100) <= 0.98


@pytest.mark.parametrize("chance", [0.01, 0.5])
def test_averages_cover_the_truth_even_for_rare_events(chance):
    assert covered(mean, lambda rng: (sum(rng.random() < chance for _ in range(3)), 1), 3 * chance, 100) >= 0.92


def test_what_never_or_always_happened_is_not_certain():
    assert 0.02 < rate(sums_of([(0, 5)] * 100)).high < 0.05
    assert 0.95 < rate(sums_of([(5, 5)] * 100)).low < 0.98
    assert mean(sums_of([(0, 1)] * 100)).high > 0.02
    assert mean(sums_of([(7, 1)])).high == float("inf")


def test_quantiles():
    assert [quantile({10: 50, 20: 45, 90: 5}, share) for share in (0.5, 0.95, 0.96)] == [10, 20, 90]


@pytest.mark.parametrize(
    ("risk", "games", "t"),
    [
        (0.05, 2, 12.706),
        (0.05, 3, 4.303),
        (0.05, 6, 2.571),
        (0.001, 2, 636.619),
        (0.001, 31, 3.646),
        (0.05, 121, 1.98),
    ],
)
def test_t_is_that_of_the_tables(risk, games, t):
    assert critical(risk, games) == pytest.approx(t, abs=0.001)
