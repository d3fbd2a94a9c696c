"""A chapter in JupyterLite, as a reader meets it."""

import json
import re
import shutil
from urllib.parse import urlsplit

import nbformat
import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import mlbook_utils as mb
from mlbook_press.book import Book
from mlbook_press.build import build_pages
from tests import small_book
from tests.project import CHAPTERS, ROOT, one_page_book
from tests.site import lite
from tests.site.lite import PATIENCE, button
from tests.site.pages import PHONE, READOUTS, barriers, soup

ROC = "2-3-3-roc-and-auc"
ANSWER = (
    "def my_auc(y, s): return np.mean(np.sign(s[y == 1, None] - s[y == 0]) + 1) / 2\n"
    'mb.check("2.3.3", my_auc=my_auc)'
)
WARNINGS = "[data-mime-type='application/vnd.jupyter.stderr']"


@pytest.mark.exhaustive
@pytest.mark.whole_browser
def test_a_reader_follows_the_link_edits_runs_slides_and_reloads(page, site, app):
    with lite.serve(site) as (served, requests):
        page.goto(f"{served}/chapters/{ROC}.html", wait_until="networkidle")
        assert [path for _, path in requests if "/lite/" in path] == []
        promised = int(re.search(r"(\d+) MB", page.locator(".mlbook-run").first.inner_text())[1])
        page.get_by_role("link", name="Do exercise 6").click()

        lite.wait_for_notebook(page)
        assert "Starting Python" in page.locator("#book-status").inner_text()
        figure = page.locator(".jp-OutputArea img").first
        assert figure.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
        starter = lite.cell_with(page, "def my_auc")
        lite.wait_until_ready(page)
        starter.locator(".cm-content").click()
        page.keyboard.press("Control+Enter")
        expect(starter.locator(".jp-OutputArea")).to_contain_text("not started", timeout=PATIENCE)
        lite.type_into(starter, ANSWER)
        button(page, "Run all").click()
        starter.get_by_text("my_auc: right").wait_for(timeout=PATIENCE)
        expect(page.get_by_text("[*]:")).to_have_count(0, timeout=PATIENCE)
        expect(starter).to_be_in_viewport()
        assert page.locator(WARNINGS).all_inner_texts() == []
        expect(page.locator("p", has_text="For each positive, count the negatives")).to_be_hidden()

        explorer = page.locator(".mlbook-live").first
        explorer.locator(".mlbook-panels").wait_for()
        assert explorer.evaluate(READOUTS)["FPR"] != "1.000"
        lite.send_home(explorer.get_by_role("slider").first)
        page.wait_for_function(
            f"e => ({READOUTS})(e).FPR == '1.000'", arg=explorer.element_handle(), timeout=60_000
        )

        button(page, "My copy").click()
        with page.expect_download() as download:
            button(page, "Download my copy").click()
        mine = nbformat.read(download.value.path(), 4)
        nbformat.validate(mine)
        original = (app / "files" / f"{ROC}.ipynb").read_text(encoding="utf-8")
        shown = [
            output.get("data", {}) for cell in mine.cells for output in cell.get("outputs", [])
        ]
        assert {kind for data in shown for kind in data} <= {"text/plain", "text/html"}
        assert json.dumps(mine).count("<img alt=") == original.count("<img alt=") > 0

        paths = {urlsplit(path).path[1:] for _, path in requests if "/lite/" in path}
        loaded = sum((site.parent / path).stat().st_size for path in paths) / 1e6
        assert 0.8 * promised < loaded <= promised

        lite.wait_until_saved(page)
        page.reload()
        lite.wait_for_notebook(page)
        kept = lite.cell_with(page, "np.sign(s[y == 1, None]")
        kept.get_by_text("my_auc: right").wait_for(state="attached")
        page.close()  # before the server stops


@pytest.mark.exhaustive
def test_the_stop_button_ends_a_loop_and_a_cell_gets_what_it_needs(page, served, app):
    page.goto(lite.address(served, ROC))
    lite.wait_until_ready(page)
    first, second = page.locator(".jp-CodeCell:has(.cm-content:visible)").all()[:2]
    lite.run(first, "depth = 6")
    lite.run(second, "print('looping', flush=True)\nwhile True: pass")
    expect(second.locator(".jp-OutputArea")).to_contain_text("looping", timeout=PATIENCE)
    page.locator("[data-command='notebook:interrupt-kernel']").click()
    expect(page.locator("#book-notice")).to_contain_text("Stopped")
    lite.wait_until_ready(page)
    expect(page.get_by_text("[*]:")).to_have_count(0)
    expect(page.locator("#book-notice")).to_be_hidden()

    lite.run(second, "int(np.prod([depth, 7]))")
    expect(second.locator(".jp-OutputArea-output")).to_have_text("42", timeout=PATIENCE)
    expect(second.locator(".jp-InputPrompt, .jp-OutputPrompt")).to_have_text(["[1]:", "[1]:"])


@pytest.mark.parametrize("name", CHAPTERS)
def test_the_chapter_and_each_code_exercise_link_to_the_notebook(site, app, name):
    page = soup(site / f"{name}.html")
    links = [urlsplit(link["href"]) for link in page.select(".mlbook-run a")]
    numbers = re.findall(r"Exercise (\d+) \([^)]*code", page.select_one("article").get_text())
    assert [link.fragment for link in links] == ["", *(f"exercise={n}" for n in numbers)]
    for link in links:
        assert (app / "files" / link.query.removeprefix("path=")).stem == name.split("/")[1]


def test_from_a_file_the_page_says_why_python_cannot_start(page, site, app):
    page.goto((site / "chapters" / f"{ROC}.html").as_uri())
    page.get_by_role("link", name="Run this chapter").click()
    assert "opened from a file" in lite.wait_for_start(page)


def test_an_address_that_names_no_notebook_is_explained(page, served, app):
    page.goto(lite.address(served, "9-9-nothing"))
    assert "no such notebook" in lite.wait_for_start(page)


@pytest.mark.exhaustive
@pytest.mark.parametrize("lost", ["bundle.js", "pyodide.asm.wasm", "stdlib-*.zip", "scipy-*.tar"])
def test_a_file_that_fails_to_arrive_is_reported(page, problems, app, tmp_path, lost):
    shutil.copytree(app, tmp_path / "html" / "lite", ignore=shutil.ignore_patterns(lost))
    with lite.serve(tmp_path / "html") as (served, _):
        page.goto(lite.address(served, ROC))
        assert "could not start" in lite.wait_for_start(page)
        page.close()
    problems[:] = [problem for problem in problems if "outside request" in problem]


@pytest.mark.exhaustive
def test_on_a_phone_an_exercises_link_opens_at_it_and_links_lead_on(page, served, app):
    page.set_viewport_size(PHONE)
    page.goto(f"{served}/chapters/{ROC}.html")
    page.get_by_role("link", name="Do exercise 6").click()
    lite.wait_for_notebook(page)
    expect(page.locator("strong", has_text="Exercise 6")).to_be_in_viewport(timeout=60_000)
    for control in page.locator("#book-bar nav > *").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert barriers(page, "#book-bar") == []

    page.locator(".jp-Notebook a[href*='2-3-4-costs.ipynb#']:visible").first.click()
    page.wait_for_url("**path=2-3-4-costs.ipynb#cell-id=*")
    lite.wait_for_notebook(page)
    expect(page.locator(".jp-Cell.jp-mod-active :is(h2, h3)")).to_be_in_viewport(timeout=60_000)
    page.get_by_role("link", name="← Book").click()
    page.wait_for_url(f"{served}/chapters/2-3-4-costs.html")


@pytest.mark.exhaustive
def test_an_edit_outlives_a_release_and_an_unedited_chapter_follows_it(page, app, tmp_path):
    one_page_book(tmp_path, "")
    toc = "chapters:\n- file: chapters/edited\n- file: chapters/read\n"
    (tmp_path / "_toc.yml").write_text(f"format: jb-book\nroot: page\n{toc}")
    site = tmp_path / "_build" / "html"

    def release(word, size=1):
        for name in ("edited", "read"):
            cells = [small_book.text(f"# The {word} edition"), small_book.code("total = 1")]
            small_book.write_notebook(tmp_path / "chapters" / f"{name}.ipynb", cells)
        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(app, site / "lite")
        build_pages(Book(tmp_path), mlbook_lite_bytes=size)

    def visit(name, edition):
        page.goto(lite.address(served, name))
        lite.wait_for_notebook(page)
        page.get_by_role("heading", name=f"The {edition} edition").wait_for()

    release("first")
    with lite.serve(site) as (served, _):
        visit("read", "first")
        button(page, "Run all").click()
        page.get_by_text("[1]:").wait_for(timeout=PATIENCE)
        lite.wait_until_saved(page)
        visit("edited", "first")
        lite.type_into(lite.cell_with(page, "total"), "total = '내 답'")
        lite.wait_until_saved(page)
        expect(page.locator("#book-notice")).to_be_hidden()
        # Readers' browsers hold their work under this name, so it can never change.
        stores = page.evaluate("indexedDB.databases()")
        assert "mlbook-notebooks" in [store["name"] for store in stores]

        page.goto("about:blank")
        release("second")
        visit("read", "second")
        expect(page.locator("#book-notice")).to_be_hidden()
        visit("edited", "first")
        expect(page.locator("#book-notice")).to_contain_text("newer version")

        button(page, "My copy").click()
        with page.expect_download() as download:
            button(page, "Download my copy").click()
        mine = nbformat.read(download.value.path(), 4)
        nbformat.validate(mine)
        assert mine.cells[-1].source == "total = '내 답'"
        assert mine.metadata.kernelspec.name == "python3"

        page.once("dialog", lambda dialog: dialog.dismiss())
        button(page, "Go back to the original").click()
        visit("edited", "first")
        button(page, "My copy").click()
        page.once("dialog", lambda dialog: dialog.accept())
        button(page, "Go back to the original").click()
        page.get_by_role("heading", name="The second edition").wait_for(timeout=PATIENCE)
        lite.cell_with(page, "total = 1")
        page.close()

    release("third", size=0)
    assert not (site / "lite").exists()
    assert "mlbook-run" not in (site / "chapters" / "read.html").read_text(encoding="utf-8")


@pytest.mark.exhaustive
def test_a_readers_file_gives_a_report_and_never_reaches_the_server(page, site, app, tmp_path):
    name = "3-5-evaluate-your-own-model"
    cells = json.loads((ROOT / "chapters" / f"{name}.ipynb").read_bytes())["cells"]
    [code] = [text for cell in cells if 'file = ""' in (text := "".join(cell["source"]))]
    rng = np.random.default_rng(0)
    old = rng.random(400) < 0.4
    table = pd.DataFrame({"age": np.where(old, "old", "어린")})
    for column, gap in {"shell": 1, "logistic": 2}.items():
        table[column] = (gap * old + rng.normal(size=400)).round(4)
    table.to_csv(tmp_path / "내 점수.csv", sep=";", decimal=",", encoding="cp949", index=False)
    table.to_excel(tmp_path / "secret.xlsx", index=False)
    scores = ["shell", "logistic"]
    report = mb.report.classification(table, label="age", positive="old", scores=scores, fn_cost=3)

    def tables(html):
        return [table.get_text() for table in BeautifulSoup(html, "html.parser").select("table")]

    with lite.serve(site) as (served, requests):
        page.goto(lite.address(served, name))
        assert lite.wait_for_start(page) in lite.STARTED
        cell = lite.cell_with(page, 'file = ""')
        stale = page.locator("#book-file-list li", has_text="From an earlier run")
        page.on("dialog", lambda dialog: dialog.accept())
        for file in ("내 점수.csv", "secret.xlsx"):
            button(page, "My files").click()
            expect(page.get_by_text("Your files never leave this browser")).to_be_visible()
            page.get_by_label("Add a file").set_input_files(tmp_path / file)
            page.get_by_text(f"Added {file}").wait_for()
            button(page, "Close").click()
            lite.run(cell, code.replace('""', f'"{file}"', 1))
            expect(cell.locator(".jp-InputPrompt")).to_have_text(
                re.compile(r"\d"), timeout=PATIENCE
            )
            assert page.locator(WARNINGS).all_inner_texts() == []
            # Left to itself, Jupyter puts an output of over 1,820 px into a small scrolling box.
            height = cell.locator("#mlbook-report").bounding_box()["height"]
            assert cell.locator(".jp-Cell-outputArea").bounding_box()["height"] >= height > 1820

            button(page, "My files").click()
            with page.expect_download() as download:
                button(page, "Save report.html").click()
            saved = download.value.path().read_text(encoding="utf-8")
            assert tables(saved) == tables(report.to_html()) != []
            expect(stale).to_have_count(0)
            button(page, f"Delete {file}").click()
            expect(page.locator("#book-file-list code")).to_have_text(["report.html"])
            button(page, "Close").click()

            lite.run(cell, code.replace('""', f'"{file}"', 1))
            expect(cell.locator(WARNINGS)).to_contain_text(file, timeout=PATIENCE)
            button(page, "My files").click()
            expect(stale).to_contain_text("report.html")
            button(page, "Close").click()
        page.close()
    assert {method for method, _ in requests} == {"GET"}
    assert [path for _, path in requests if re.search("csv|xlsx|report", path)] == []
