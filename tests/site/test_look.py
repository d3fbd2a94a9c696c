"""The design: its first paint, its type, its kinds of block and its contents."""

from statistics import median

import pytest

from mlbook_press.book import Book
from tests.project import CHAPTERS, ROOT
from tests.site.pages import LAPTOP, PHONE, settle, soup

CHAPTER = "chapters/2-3-3-roc-and-auc.html"
TYPE = """tags => tags.map(tag => {
    const { fontSize, fontWeight } = getComputedStyle(document.querySelector(`article ${tag}`));
    return [parseFloat(fontSize), Number(fontWeight)];
})"""
# The lengths of a paragraph's full lines, which leaves out its last.
LINES = """paragraphs => paragraphs.flatMap(({ firstChild: text }) => {
    const range = new Range(), lengths = new Map();
    for (let at = 0; at < text.length; at++) {
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        const { top } = range.getBoundingClientRect();
        lengths.set(top, (lengths.get(top) ?? 0) + 1);
    }
    return [...lengths.values()].slice(0, -1);
})"""


@pytest.mark.parametrize(
    ("system", "stored", "shown"),
    [
        ("dark", {}, "dark"),
        ("light", {"mode": "auto", "theme": "dark"}, "light"),  # the last visit was at night
        ("dark", {"mode": "light", "theme": "light"}, "light"),
    ],
)
def test_first_paint_has_the_right_theme_and_one_logo(page, served, system, stored, shown):
    page.emulate_media(color_scheme=system)
    page.add_init_script(f"Object.assign(localStorage, {stored})")
    page.route("**/pydata-sphinx-theme.js*", lambda late: late.fulfill(body=""))
    page.goto(f"{served}/book/references.html")
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == shown
    assert page.locator(".navbar-brand img:visible").count() == 1


def test_a_heading_outweighs_its_subheadings_and_a_line_is_easy_to_read(page, served):
    page.goto(f"{served}/{CHAPTER}")
    for window in (PHONE, LAPTOP):
        page.set_viewport_size(window)
        settle(page)
        sizes, weights = zip(*page.evaluate(TYPE, ["h1", "h2", "h3", "p[id]"]))
        assert all(above > 1.15 * below for above, below in zip(sizes, sizes[1:]))
        assert list(weights) == sorted(weights, reverse=True)
    plain = page.locator("article section > p:not(:has(*))")
    assert 62 <= median(plain.evaluate_all(LINES)) <= 72


def test_each_exercise_has_one_box_that_ends_with_its_solution(site):
    for name in CHAPTERS:
        boxes = soup(site / f"{name}.html").select(".mlbook-exercise")
        labels = [box.select_one(".mlbook-question strong").text.split()[:2] for box in boxes]
        assert labels == [["Exercise", str(e.number)] for e in Book(ROOT).page(name).exercises()]
        assert all(box.select(":scope > details > summary")[-1].text == "Solution" for box in boxes)


def test_a_term_in_bold_makes_a_definition_and_other_bold_words_do_not(site):
    def marked(name):
        return {
            bold.text for bold in soup(site / f"{name}.html").select(".mlbook-definition > strong")
        }

    assert {"ROC curve", "AUC", "rank loss"} <= marked("chapters/2-3-3-roc-and-auc")
    assert not any(bold.endswith(".") for bold in marked("chapters/2-3-3-roc-and-auc"))
    assert "Run all" not in marked("chapters/3-5-evaluate-your-own-model")
