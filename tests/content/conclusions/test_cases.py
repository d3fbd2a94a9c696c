"""Each case's own code, run with other seeds than the published one."""

import re
from functools import cache

import pytest

from mlbook_press.book import Book
from mlbook_press.notebook.case import scores
from tests.content.conclusions.seeds import over_seeds

pytestmark = [pytest.mark.exhaustive, pytest.mark.xdist_group("cases")]  # they share their reruns

BOOK = Book()
CASES = {case.id: case for case in BOOK.cases()}
# The least by which the claim misses the truth on average, in its printed units.
BIAS = {
    "case-01-age-of-a-shell": -0.7,
    "case-03-clinic-records": 0.25,
    "case-04-whom-to-call": 1,
    "case-05-small-lender": 0.17,
    "case-07-invitation-letters": 40,
    "case-08-sales-forecast": -25,
    "case-09-missed-diagnoses": 35,
    "case-12-training-recipe": 15,
    "case-13-margin-of-error": -5,
    "case-15-screening-budget": -10,
    "case-17-new-search-engine": -17,
}
SOUND = [name for name in CASES if name not in BIAS]


def run(name, old, new):
    """The scores that a case prints after one change to its code."""
    code, changes = re.subn(old, new, "\n".join(c.source for c in BOOK.page(CASES[name].page).code))
    assert changes == 1
    lines = []
    exec(code, {"print": lambda first, *rest, **options: lines.append(first)})
    return scores("\n".join(lines))


@cache
def reruns(name):
    def figures(seed):
        claim, truth, again = run(name, r"(?m)^seed = \d+$", f"seed = {seed}").values()
        found = {"claim": claim.value, "truth": truth.value, "again": again.value}
        ends = {"low": again.low, "high": again.high, "under": truth.low, "over": truth.high}
        return {key: float(value) for key, value in (found | ends).items() if value}

    return over_seeds(figures).eval("gap = claim - truth")


@pytest.mark.parametrize("name", BIAS)
def test_a_faulty_claim_misses_to_one_side_and_the_repair_removes_most_of_that(name):
    table = reruns(name)
    assert not CASES[name].is_sound
    assert table.gap.mean() / BIAS[name] > 1
    assert (table.gap / BIAS[name] > 0).mean() >= 0.85
    # No test on the past can show all of a change that is still to come.
    left = 0.65 if name == "case-08-sales-forecast" else 0.2
    assert -0.4 < (table.again - table.truth).mean() / table.gap.mean() < left


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_claim_is_right_on_average_and_its_intervals_describe_the_luck(name):
    table = reruns(name)
    assert CASES[name].is_sound
    margin = ((table.high - table.low) ** 2 + (table.over - table.under) ** 2) ** 0.5 / 2
    assert abs(table.gap.mean()) < margin.mean() / 4
    assert (table.gap.abs() <= margin).mean() >= 0.85
    assert abs((table.claim - table.again).mean()) < margin.mean() / 10


@pytest.mark.parametrize("name", CASES)
def test_the_published_seed_is_typical(name):
    claim, truth, _ = (float(score.value) for score in CASES[name].scores.values())
    low, high = reruns(name).gap.abs().round(6).quantile([0.2, 0.8])
    assert low <= round(abs(claim - truth), 6) <= high


@pytest.mark.parametrize("month", ["2009-01", "2009-04", "2009-09", "2010-01", "2010-05"])
def test_the_forecast_fails_and_the_repair_warns_wherever_the_past_ends(month):
    found = run("case-08-sales-forecast", "2009-07", month)
    claim, truth, repair = (float(score.value) for score in found.values())
    assert min(truth, repair) > 2 * claim
