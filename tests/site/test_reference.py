"""Links lead to the section or exercise that they mean, and the API's examples can be copied."""

import doctest

import pytest

from mlbook_press.notebook.cell import Cell
from mlbook_press.notebook.page import Page
from mlbook_press.site import taught
from mlbook_press.site.exercise_links import anchored
from tests.site.pages import soup

CHAPTER_LINK = "a[href*='chapters/']"
COPY_EVERY_EXAMPLE = """() => {
    let copied;
    document.execCommand = () => (copied = document.activeElement.value, true);
    return [...document.querySelectorAll("article .highlight")].map(block => {
        block.querySelector("button.copybtn").click();
        const owner = block.closest("dd")?.previousElementSibling.id;
        return {owner, shown: block.querySelector("pre").textContent, copied};
    });
}"""


def article(site, name):
    return soup(site / "book" / f"{name}.html").article


def test_every_function_links_to_a_chapter(site):
    functions = article(site, "api").select("dl.py.function")
    assert len(functions) > 50
    untaught = {entry.dt["id"] for entry in functions if not entry.select(CHAPTER_LINK)}
    # These serve the translations, and no chapter teaches them.
    assert untaught == {f"mlbook_utils.{n}" for n in ["use_language", "wide", "plots.translate"]}


def test_a_name_leads_to_the_section_that_teaches_it(site):
    api = article(site, "api")
    links = {
        entry.dt["id"].partition(".")[2]: [a["href"] for a in entry.select(CHAPTER_LINK)]
        for entry in api.select("dl.py")
    }
    anchors = {name: [href.partition("#")[2] for href in links[name]] for name in links}
    assert [name for name in anchors if "" in anchors[name]] == []
    assert anchors["auc"] == ["auc", "survey-weights"]
    assert anchors["five_by_two_t_test"] == ["the-52cv-test"]
    assert anchors["point632_plus_error"] == ["exercise-4"]
    assert anchors["confusion_matrix"] == ["more-than-two-classes"]


def test_a_name_with_no_section_stops_the_build():
    page = Page("chapters/2-3-5-regression", (Cell("a", "# Title\n\n## MAPE"),))
    assert taught.place(page, "mape") == "mape"
    for name, problem in [("r2", "has no #r-squared"), ("mse", "neither uses it")]:
        with pytest.raises(SystemExit, match=problem):
            taught.place(page, name)


def test_each_exercise_has_its_anchor_and_a_mention_opens_it(site):
    chapter = soup(site / "chapters" / "2-3-2-precision-and-recall.html")
    labels = {
        box["id"]: box.strong.text.split(" (")[0] for box in chapter.select(".mlbook-question")
    }
    assert labels == {f"exercise-{n}": f"Exercise {n}" for n in range(1, 9)}
    assert chapter.find("a", string="Exercise 6")["href"] == "#exercise-6"


def test_only_a_mention_of_the_chapters_own_exercise_becomes_a_link():
    def shown(text):
        question = Cell("q", "**Exercise 1 (proof).** Show it.", tags=("exercise",))
        return anchored(Page("chapters/1-a", (Cell("a", text), question))).cells[0].source

    assert shown("See exercise 1.") == 'See <a href="#exercise-1">exercise 1</a>.'
    for other in ["his exercise 2.1", "exercise 12 of 2.3.1", "[exercise 3](b.md)", "`exercise 3`"]:
        assert shown(other) == other
    with pytest.raises(SystemExit, match="mentions exercise 2"):
        shown("See exercise 2.")


def test_every_entry_of_the_formula_sheet_has_an_address_and_links_to_a_chapter(site):
    entries = article(site, "formulas").select("section section section")
    assert len(entries) > 20
    for entry in entries:
        assert entry.select_one("h3 > a.headerlink")["href"] == f"#{entry['id']}"
        (link,) = entry.select(f".derived-in {CHAPTER_LINK}")
        assert "#" in link["href"], entry["id"]


@pytest.mark.parametrize(
    ("entry", "section"),
    [
        ("cost-sensitive-error-and-the-cheapest-threshold", "2-3-4-costs.html#the-cost-matrix"),
        ("prior-shift", "4-2-subgroups-and-shift.html#prior-shift"),
    ],
)
def test_a_formula_leads_to_its_derivation_and_not_to_a_word_in_its_name(site, entry, section):
    link = article(site, "formulas").select_one(f"#{entry} {CHAPTER_LINK}")
    assert link["href"] == f"../chapters/{section}"


@pytest.mark.exhaustive
def test_examples_run_as_copied_after_the_import_at_the_top(page, served):
    page.goto(f"{served}/book/api.html")
    page.locator("button.copybtn").first.wait_for(state="attached")
    top, *blocks = page.evaluate(COPY_EVERY_EXAMPLE)
    assert "import mlbook_utils as mb" in top["copied"]
    blocks = [block for block in blocks if block["shown"].startswith(">>>")]
    assert len(blocks) > 50

    sessions = {}  # an entry's later examples may use the names from its earlier ones
    for block in blocks:
        examples = doctest.DocTestParser().get_examples(block["shown"])
        assert block["copied"].split() == "".join(example.source for example in examples).split()
        code = compile(f"{top['copied']}\n{block['copied']}", block["owner"] or "page", "exec")
        session = sessions.setdefault(block["owner"], {})
        if any(example.exc_msg for example in examples):
            with pytest.raises(ValueError):
                exec(code, session)
        else:
            exec(code, session)
