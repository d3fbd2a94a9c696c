"""The strings and comments of a page's code, in another language."""

import matplotlib.pyplot as plt
import pandas as pd
import pytest

import mlbook_utils as mb
from mlbook_press.authoring.translating import wording
from mlbook_press.authoring.translating.code import KEPT, faults, printed_faults
from mlbook_press.book import Book
from mlbook_press.edition import Edition
from mlbook_press.notebook.cell import Cell
from mlbook_press.notebook.page import Page
from mlbook_press.translation import code, prose
from mlbook_utils._language import ENGLISH, speaking
from mlbook_utils._wide import columns

SOURCE = """\
for name in ["tree", "it's #1"]:
    # Score it,
    # twice.
    print(f"{name:8} wrong: {errors:.1%}")  # the share"""
WORDS = {
    "tree": "트리",
    "# Score it,\n# twice.": "# 두 번\n# 채점합니다.",
    "{name:8} wrong: {errors:.1%}": "{mb.wide(name):6} 틀림: {errors:.1%}",
    "# the share": "# 비율",
}


def page(source, printed=""):
    outputs = [{"output_type": "stream", "name": "stdout", "text": printed}]
    return Page("chapters/a", (Cell("a", source, "code", outputs=outputs),))


def test_strings_and_comments_are_replaced_and_the_rest_stays():
    assert code.translated(page(SOURCE), WORDS).cells[0].source == (
        'for name in ["트리", "it\'s #1"]:\n    # 두 번\n    # 채점합니다.\n'
        '    print(f"{mb.wide(name):6} 틀림: {errors:.1%}")  # 비율'
    )
    assert faults(page(SOURCE), WORDS) == []


def test_an_entry_for_one_cell_comes_first():
    words = {"tree": "트리", "a\x04tree": "tree"}
    assert code.translated(page("x['tree']"), words).cells[0].source == "x['tree']"


def test_an_entry_for_one_use_in_a_cell_comes_before_that():
    words = {"a\x04tree": "트리", "a use 2\x04tree": "tree"}
    english = page("x['tree'] = fit('tree'), 'tree'")
    assert code.translated(english, words).cells[0].source == "x['트리'] = fit('tree'), '트리'"
    assert faults(english, words) == []
    assert "no longer in the code" in faults(page("x['tree']"), words)[0]


def test_prose_quotes_a_key_as_the_translated_code_has_it():
    prose = Page("chapters/a", (Cell("a", '`scores["tree"]`, `kind="tree"`'),))
    assert code.translated(prose, WORDS).cells[0].source == '`scores["트리"]`, `kind="tree"`'


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"# the share": None}, "has no translation"),
        ({"forest": "숲"}, "no longer in the code"),
        ({"{name:8} wrong: {errors:.1%}": "{name} 틀림: {rights:.1%}"}, "has other fields"),
    ],
)
def test_a_slip_in_a_pages_catalogue_is_named(change, fault):
    words = {message: text for message, text in (WORDS | change).items() if text}
    [found] = faults(page(SOURCE), words)
    assert fault in found


@pytest.mark.parametrize(
    ("printed", "words", "found"),
    [
        ("틀림: 12.5%", {}, []),
        ("틀림: 12%", {}, ["a: no longer prints 12.5"]),
        ("wrong: 12.5%", {}, ["a: prints in English: wrong"]),
        ("Adelie 틀림: 12.5%", {KEPT: "Adelie"}, []),
    ],
)
def test_a_run_prints_the_same_numbers_and_no_english(printed, words, found):
    assert list(printed_faults(page("", "wrong: 12.5%"), page("", printed), words)) == found


@pytest.mark.parametrize(
    ("spec", "shown"), [("8", "정밀도  "), (">8", "  정밀도"), ("2", "정밀도")]
)
def test_a_wide_label_is_padded_by_columns(spec, shown):
    assert format(mb.wide("정밀도"), spec) == shown
    assert format(mb.wide("AUC"), spec) == format("AUC", spec)


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("테스트 행의 수", True),
        ("표의 첫 행", False),
        ("적합한 다항식", True),
        ("과적합한 모델", False),
    ],
)
def test_a_word_that_the_edition_avoids_is_named(tmp_path, monkeypatch, text, refused):
    monkeypatch.setattr(Edition, "files", tmp_path)
    korean = Edition("ko")
    prose.write(korean.translation("chapters/a"), {"a": prose.Passage("000000", text)})
    assert bool(wording.faults(korean, "chapters/a")) == refused


def test_a_table_that_a_reader_prints_lines_up():
    korean = Book(edition=Edition("ko")).page("chapters/2-3-3-roc-and-auc")
    [choice] = [cell.source for cell in korean.code if cell.id == "language"]
    with pd.option_context("display.unicode.east_asian_width", False), plt.rc_context():
        with speaking(ENGLISH):
            exec(choice, {})
        lines = pd.DataFrame({"등급": [1], "향상도": [2.5]}).to_string().splitlines()
    assert len(set(map(columns, lines))) == 1
