"""The checks of the code exercises in 3.3."""

from functools import cache

import numpy as np

from mlbook_lessons.judge import Check
from mlbook_utils._inputs import Array
from mlbook_utils._lazy import special, stats
from mlbook_utils.significance.intervals import proportion_interval
from mlbook_utils.significance.means import mean_interval


def _auc_error(m_pos: int, m_neg: int) -> float:
    """The standard error of the AUC, for scores N(1, 1) against N(0, 1)."""
    placement_variance = special.ndtr(1 + special.ndtri(np.linspace(0, 1, 2001)[1::2])).var()
    return float(np.sqrt(placement_variance * (1 / m_pos + 1 / m_neg)))


def _by_row(one_night: Array) -> float:
    """Wilson's coverage of 0.1, given the distribution of one night's number of errors."""
    chances = np.polynomial.polynomial.polypow(one_night, 20)
    intervals = [proportion_interval(x, 400) for x in range(100)]  # more errors never cover
    return float(chances[:100] @ [found.low <= 0.1 <= found.high for found in intervals])


@cache
def _by_night() -> float:
    rng = np.random.default_rng(0)  # this one has no simple formula
    surveys = map(mean_interval, rng.binomial(20, rng.beta(1, 9, (2000, 20))) / 20)
    return float(np.mean([found.low <= 0.1 <= found.high for found in surveys]))


def _found(weight: float) -> tuple[float, float]:
    """The power of DeLong's test and of the overlap rule, by the normal approximation."""
    noise = np.random.default_rng(0).normal(size=(3, 20_000))
    # By symmetry, the negatives' placements vary as the positives' do.
    a = special.ndtr((weight + noise[0] + noise[1] / 2) / np.sqrt(1.25))
    b = special.ndtr((1 + noise[0] + noise[2] / 2) / np.sqrt(1.25))
    se_a, se_b, se_gap = np.sqrt(np.var([a, b, a - b], axis=1) * 2 / 100)
    gap = stats.norm(np.mean(a - b), se_gap)
    paired, apart = (gap.sf(1.96 * se) + gap.cdf(-1.96 * se) for se in (se_gap, se_a + se_b))
    return paired, apart


def _errors_and_rows(rng: np.random.Generator) -> tuple[int, int]:
    return int(rng.integers(0, 10)), int(rng.integers(20, 100))


def _wilson(x: int, m: int) -> tuple[float, float]:
    z = 1.96
    centre, reach = x + z**2 / 2, z * np.sqrt(x * (m - x) / m + z**2 / 4)
    return (centre - reach) / (m + z**2), (centre + reach) / (m + z**2)


def _wald(x: int, m: int) -> tuple[float, float]:
    reach = 1.96 * np.sqrt(x * (m - x) / m)
    return (x - reach) / m, (x + reach) / m


CHECKS = {
    "mean_errors": Check(
        lambda: [_auc_error(40, 200), _auc_error(20, 2000)],
        "Give two means of the standard error, which is the second result of delong.",
        slips={
            "Put the test set with more positives first.": lambda: [
                _auc_error(20, 2000),
                _auc_error(40, 200),
            ]
        },
        tolerance=0.003,
    ),
    "by_row": Check(
        lambda: _by_row(stats.betabinom.pmf(np.arange(21), 20, 1, 9)),
        "Count the surveys whose interval includes 0.1, and divide by 1,000.",
        slips={
            "The 20 recordings of a night must share that night's own error rate.": lambda: _by_row(
                stats.binom.pmf(np.arange(21), 20, 0.1)
            )
        },
        tolerance=0.05,
    ),
    "by_night": Check(
        _by_night,
        "Pass the 20 nightly error rates, and count the intervals that include 0.1.",
        slips={"This is the share of intervals that miss.": lambda: 1 - _by_night()},
        tolerance=0.035,
    ),
    "found": Check(
        lambda: _found(1.25),
        "Draw the shared noise once for each test set, and add it to both scores.",
        slips={
            "These are the rates for equal models.": lambda: _found(1),
            "Put the rate of DeLong's test first.": lambda: _found(1.25)[::-1],
        },
        tolerance=0.12,
    ),
    "my_wilson": Check(
        _wilson,
        "Return the lower end and then the upper end. Divide both by m + z².",
        _errors_and_rows,
        {
            "This is Wald's interval.": _wald,
            "x counts the wrong rows.": lambda x, m: _wilson(m - x, m),
        },
        tolerance=1e-4,  # 1.96 is rounded
    ),
}
