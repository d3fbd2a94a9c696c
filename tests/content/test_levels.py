"""book/levels.md shows what the studies find, and what it recommends keeps its promise."""

import re
from dataclasses import replace

import pytest

from mlbook_press.authoring.levels import table
from mlbook_press.authoring.levels.study import MOST_WIDTH, Outcome
from tests.project import sampled

STUDIES = table.all_studies()
QUICK = [study for study in STUDIES if study.name != "folds-gap"]  # whose true gaps are simulated
every_study = pytest.mark.parametrize("study", STUDIES, ids=lambda study: study.name)
RERUN = {f"{s.name}: {case.label}": (s, case) for s in STUDIES for case in s.cases if case.rerun}


def number(cell):
    return float(re.search(r"\d\.\d+", cell)[0])


def published(study):
    top, *rows = table.published(study)
    return [(case, dict(zip(top, row))) for case, row in zip(study.cases, rows, strict=True)]


def test_the_page_has_a_table_for_each_study_and_no_other():
    shown = re.findall(r"<!-- (\S+) -->", table.PAGE.read_text("utf-8"))
    assert sorted(shown) == sorted(study.name for study in STUDIES)


@every_study
def test_the_table_has_each_condition_and_method(study):
    for case, row in published(study):
        shape = table.row(study, case, dict.fromkeys(table.headings(study)[1:], Outcome(1, 1)))
        assert list(row) == table.headings(study) and row["Condition"] == shape[0]


@every_study
def test_each_recommended_method_meets_the_goal(study):
    for case, row in published(study):
        held = [study.holds(number(row[name])) for name in study.recommended if row[name]]
        assert case.beyond or (held and all(held)), row
        assert not case.easy or number(row["Width"]) <= MOST_WIDTH, row


@pytest.mark.parametrize("study", sampled(STUDIES, QUICK), ids=lambda study: study.name)
def test_a_sample_of_each_condition_gives_the_methods_that_the_table_shows(study):
    for case, row in published(study):
        shown = {name for name in [*study.recommended, *study.rivals] if row[name]}
        assert set(replace(study, repeats=1).run(case)) == shown, case.label


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", RERUN)
def test_a_hard_condition_gives_its_published_figures_again(name):
    study, case = RERUN[name]
    (row,) = (row for other, row in published(study) if other is case)
    for method, outcome in study.run(case).items():
        # The same seed gives the same samples, but another machine may round a few across an end.
        assert outcome.rate == pytest.approx(number(row[method]), abs=0.004), method
        assert case.beyond or method in study.rivals or study.holds(outcome.rate), method
