"""The reader's copy in JupyterLite, where no Python has to run."""

import json

import pytest
from playwright.sync_api import expect

from tests.site import lite
from tests.site.lite import NOTEBOOK, PATIENCE, button

ROC = "2-3-3-roc-and-auc"
# Both changes are made before either tab can save.
SET = f"""([index, text]) => {NOTEBOOK}.model.sharedModel.cells[index].setSource(text)"""
HOLD_LOCK = f"""() => new Promise(held => navigator.locks.request(
    "mlbook-{ROC}.ipynb", () => new Promise(release => held(void (window.release = release)))))"""
MERGE = """async (versions) => {
    const { merge } = await import(new URL("../book/merge.js", location));
    const cells = (text) => text.split(" ").map((source) => ({ id: source[0], source }));
    return merge(...versions.map(cells)).map((cell) => cell.source).join(" ");
}"""


@pytest.fixture
def served(site, app, page):
    with lite.serve(site, python=False) as (address, _):
        yield address
        for tab in page.context.pages:
            tab.close()  # before the server stops


def visit(page, served, name=ROC):
    page.goto(lite.address(served, name))
    lite.wait_for_notebook(page)
    return page


def wait_for_cells(page, *texts):
    has_all = f"""texts => texts.every(
        text => {NOTEBOOK}.model.sharedModel.cells.some(cell => cell.source == text))"""
    page.wait_for_function(has_all, arg=list(texts), polling=100, timeout=PATIENCE)


@pytest.mark.exhaustive
def test_two_tabs_keep_every_answer(page, served):
    tabs = [visit(page, served), visit(page.context.new_page(), served)]
    sources = enumerate(lite.sources(page))
    starters = [i for i, text in sources if "mb.check(" in text and "<details" not in text][:2]
    answers = ["first = 1 + 1", "second = 2 + 2"]
    for tab, index, answer in zip(tabs, starters, answers, strict=True):
        lite.type_into(tab.locator(".jp-Cell").nth(index), "")
        tab.keyboard.type(answer)
    for tab in tabs:
        wait_for_cells(tab, *answers)
        expect(tab.locator(".jp-Dialog, #book-notice:visible")).to_have_count(0)

    page.evaluate(HOLD_LOCK)
    for tab, rival in zip(tabs, ["mine", "theirs"]):
        tab.evaluate(SET, [starters[0], rival])
    page.evaluate("release()")
    for tab in tabs:
        wait_for_cells(tab, "mine", "theirs", answers[1])
        lite.wait_until_saved(tab)
    assert "two tabs" in "".join(tab.locator("#book-notice").text_content() for tab in tabs)
    both = lite.sources(page)
    assert both.count("mine") == both.count("theirs") == 1
    assert lite.sources(tabs[1]) == both == lite.sources(visit(page, served))


@pytest.mark.exhaustive
def test_two_tabs_may_add_delete_and_move_cells(page, served):
    visit(page, served)
    for mine, theirs, merged in [
        ("a1 b c", "a b c2", "a1 b c2"),
        ("a1 b c", "a2 b c", "a1 a2 b c"),
        ("a x b c", "a b y c", "a x b y c"),
        ("a1 b c", "a c", "a1 c"),
        ("a b1 c", "a c", "a b1 c"),
        ("a c", "a b2 c", "a b2 c"),
        ("c a b", "a b2 c", "c a b2"),
        ("a b1 c", "c b a", "c b1 a"),
    ]:
        assert page.evaluate(MERGE, ["a b c", mine, theirs]) == merged


# Each save is answered only when the test says so, as if the browser were slow.
HOLD_SAVES = """() => {
    const contents = jupyterapp.serviceManager.contents, save = contents.save.bind(contents);
    const released = new Promise(resolve => window.release = resolve);
    contents.save = async (...given) => {
        const saved = await save(...given);
        window.written = true;
        return released.then(() => saved);
    };
}"""


@pytest.mark.exhaustive
def test_an_edit_during_a_slow_save_is_saved_without_a_question(page, served):
    page.goto(lite.address(served, ROC))
    lite.wait_for_notebook(page)
    page.evaluate(HOLD_SAVES)
    starter = lite.cell_with(page, "def my_auc")
    lite.type_into(starter, "first = 1")
    page.wait_for_function("window.written", timeout=PATIENCE)
    lite.type_into(starter, "second = 2")
    page.wait_for_timeout(2000)  # for a second save to start, if it is going to
    assert page.locator(".jp-Dialog").count() == 0
    page.evaluate("release()")
    lite.wait_until_saved(page)
    page.reload()
    lite.wait_for_notebook(page)
    expect(lite.cell_with(page, "second = 2")).to_be_attached()


@pytest.mark.exhaustive
def test_a_downloaded_copy_is_put_back_and_any_other_file_is_refused(page, served, site, tmp_path):
    def put_back(path, answer):
        page.get_by_label("put it back").set_input_files(path)
        expect(page.locator("#book-copy-status")).to_contain_text(answer, timeout=PATIENCE)

    lite.type_into(lite.cell_with(visit(page, served), "def my_auc"), "kept = '내 답'")
    mine = lite.sources(page)
    button(page, "My copy").click()
    with page.expect_download() as download:
        button(page, "Download my copy").click()
    download.value.save_as(saved := tmp_path / "renamed (1).ipynb")

    (tmp_path / "half.ipynb").write_bytes(saved.read_bytes()[:500])
    (tmp_path / "odd.ipynb").write_text(json.dumps(json.loads(saved.read_bytes()) | {"cells": [1]}))
    put_back(tmp_path / "half.ipynb", "half.ipynb is not a notebook")
    put_back(site / "notebooks" / "2-3-4-costs.ipynb", "not a copy of this chapter")
    put_back(tmp_path / "odd.ipynb", "odd.ipynb is not a notebook")
    from_menu = site / "notebooks" / f"{ROC}.ipynb"
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_label("put it back").set_input_files(from_menu)
    expect(page.locator("#book-copy-status")).to_be_empty(timeout=PATIENCE)
    assert lite.sources(page) == mine

    page.on("dialog", lambda dialog: dialog.accept())
    put_back(from_menu, "is now your copy")
    assert "kept = '내 답'" not in lite.sources(page)
    put_back(saved, f"{saved.name} is now your copy")
    assert lite.sources(visit(page, served)) == mine
    expect(page.locator("#book-notice")).to_be_hidden()


@pytest.mark.exhaustive
def test_enter_opens_a_solution_and_links_reach_pages_and_edited_chapters(page, served):
    visit(page, served, first := "2-1-error-and-overfitting")
    solution = page.locator(".jp-Cell:has(summary:text-is('Solution'))").first
    prose = solution.locator("details p").first
    solution.locator(".jp-InputPrompt").click()
    page.keyboard.press("Enter")
    expect(prose).to_be_visible()
    solution.locator("summary").press("Enter")
    expect(prose).to_be_hidden()
    solution.locator("summary").dblclick()
    expect(solution.locator(".cm-content")).to_be_hidden()

    lite.type_into(lite.cell_with(page, "mb.check("), "edited = True")
    lite.wait_until_saved(page)
    visit(page, served, "index")
    for link in ["#book-bar a:text('Glossary')", ".jp-Notebook a[href*='glossary']"]:
        with page.context.expect_page() as opened:
            page.locator(link).first.click()
        opened.value.wait_for_url(f"{served}/book/glossary.html", wait_until="commit")
        opened.value.close()
    page.locator(".jp-Notebook a[href^='blob:']").first.click()  # as Jupyter links to a saved file
    page.wait_for_url(f"**path={first}.ipynb*")
    lite.wait_for_notebook(page)
    lite.cell_with(page, "edited = True")
