"""The Korean copies, which share a folder or a browser with the English ones."""

import json
import re

import nbformat
import pytest
from bs4 import BeautifulSoup

from mlbook_press.book import Book
from mlbook_press.browser import bar
from mlbook_press.copies.folder import update
from mlbook_press.edition import Edition
from mlbook_press.site import browser
from tests import small_book
from tests.project import ROOT, python

ROC, ENGLISH_ONLY = "2-3-3-roc-and-auc", "9-9-not-yet-translated"
HANGUL = re.compile("[가-힣]")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    book = tmp_path_factory.mktemp("book")
    done = python("-m", "mlbook_utils", book, "--language", "ko", cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return book / "notebooks"


@pytest.mark.exhaustive  # since it needs every passage to be up to date
def test_a_korean_copy_chooses_its_language_before_it_draws_and_hides_its_solutions(folder):
    copy = nbformat.read(folder / f"{ROC}.ko.ipynb", 4)
    nbformat.validate(copy)
    first_code = next(cell for cell in copy.cells if cell.cell_type == "code")
    assert first_code.source.splitlines()[-2:] == [
        'mb.use_language("ko")',
        'pd.set_option("display.unicode.east_asian_width", True)',
    ]
    added = [cell for cell in copy.cells if re.match("how-to-run|after-", cell.id)]
    assert len(added) > 1 and all(HANGUL.search(cell.source) for cell in added)
    solutions = [cell for cell in copy.cells if "solution" in cell.metadata.get("tags", [])]
    assert {cell.source.partition("\n")[0] for cell in solutions} == {
        "<details><summary>풀이</summary>"
    }


def test_every_link_between_the_copies_reaches_a_cell(folder):
    copies = {path.name: nbformat.read(path, 4).cells for path in folder.glob("*.ipynb")}
    assert [name for name in copies if not name.endswith(".ko.ipynb")] == ["references.ipynb"]
    text = "".join(cell.source for cells in copies.values() for cell in cells)
    links = re.findall(r"\]\(([\w.-]+\.ipynb)(?:#cell-id=([\w-]+))?\)", text)
    assert any(name == f"{ROC}.ko.ipynb" and cell_id for name, cell_id in links)
    for name, cell_id in links:
        assert cell_id in ["", *(cell.id for cell in copies[name])]


def test_edits_in_both_languages_are_kept_in_one_folder(tmp_path):
    edited = [tmp_path / f"{ROC}.ko.ipynb", tmp_path / f"{ROC}.ipynb"]
    for language, path in zip(["ko", "en"], edited):
        book = Book(ROOT, Edition(language))
        assert f"Wrote {path.name}" in list(update(tmp_path, book, run=False))
        small_book.write_notebook(path, [small_book.text(language)])
    list(update(tmp_path, Book(ROOT, Edition("ko")), run=False))
    assert [nbformat.read(path, 4).cells[0].source for path in edited] == ["ko", "en"]


def test_the_browser_lists_both_editions_and_keeps_the_english_copies(tmp_path):
    names = [f"chapters/{name}" for name in (ROC, ENGLISH_ONLY)]
    for language in ("en", "ko"):
        for name in names:
            small_book.write_notebook(tmp_path / f"{name}.ipynb", [small_book.text(language)])
        browser.write_notebooks(Book(tmp_path, Edition(language)), names)
    lite = Book(tmp_path).site / "lite"
    listing = json.loads((lite / "api" / "contents" / "all.json").read_bytes())
    names = [entry["name"] for entry in listing["content"]]
    assert {name: nbformat.read(lite / "files" / name, 4).cells[0].source for name in names} == {
        f"{ROC}.ipynb": "en",
        f"{ROC}.ko.ipynb": "ko",
        f"{ENGLISH_ONLY}.ipynb": "en",
    }


def test_each_language_has_its_own_bar(tmp_path):
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "notebooks" / "index.html").write_text("<html><head></head><body></body></html>")
    bar.add(tmp_path)
    for name, language, home in [("notebooks", "en", ""), ("notebooks-ko", "ko", "ko/")]:
        page = BeautifulSoup((tmp_path / name / "index.html").read_bytes(), "html.parser")
        assert page.html["lang"] == page.body["lang"] == language
        assert page.select_one("#book-back")["href"] == f"../../{home}index.html"
        assert page.select_one("head link[rel=icon]")["href"] == "favicon.ico"
        assert page.select("#book-bar a")[-1]["href"] == f"../../{home}book/glossary.html"
        texts = [*page.stripped_strings, (tmp_path / name / "messages.js").read_text("utf-8")]
        assert {bool(HANGUL.search(text)) for text in texts} == {language == "ko"}
