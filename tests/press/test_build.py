"""The build keeps its promises: fresh numbers, checked numbers, and buttons from one setting."""

import os
import re
import shutil
from types import SimpleNamespace

import nbformat
import pytest

from mlbook_press.site import repository
from tests.project import ROOT, build, one_page_book, python
from tests.small_book import code, text, write_notebook


@pytest.mark.exhaustive
def test_editing_a_formula_changes_the_next_builds_numbers(tmp_path):
    book, package = tmp_path / "book", tmp_path / "source" / "mlbook_utils"
    shutil.copytree(ROOT / "mlbook_utils", package)
    flushed_mid_line = "print('mse is', end=' ', flush=True)"
    one_page_book(book, f"import mlbook_utils as mb\n{flushed_mid_line}\nprint(mb.mse([0], [3]))")
    env = os.environ | {"PYTHONPATH": str(package.parent)}
    page = build(book, env=env) / "page.html"
    assert "mse is 9.0" in page.read_text(encoding="utf-8")

    formulas = package / "regression.py"
    formulas.write_text(formulas.read_text("utf-8").replace("** 2", "** 3"), encoding="utf-8")
    build(book, env=env)
    assert "mse is 27.0" in page.read_text(encoding="utf-8")


@pytest.mark.exhaustive
def test_editing_a_hint_runs_only_its_chapter_again_and_editing_prose_runs_none(tmp_path):
    book, lessons = tmp_path / "book", tmp_path / "source" / "mlbook_lessons"
    shutil.copytree(ROOT / "mlbook_lessons", lessons)
    one_page_book(book, "import mlbook_utils as mb\nmb.check('3.3', by_row=0.1)")
    other = [text("# Other"), code("import mlbook_utils as mb\nmb.check('2.3.5', my_r2=...)")]
    write_notebook(book / "other.ipynb", other)
    (book / "_toc.yml").write_text("format: jb-book\nroot: page\nchapters: [file: other]")

    def runs():
        build(book, env=os.environ | {"PYTHONPATH": str(lessons.parent)})
        return {path.stem: path.stat().st_mtime_ns for path in book.glob("_build/runs/en/*")}

    first, hints = runs(), lessons / "chapter_3_3" / "checks.py"
    hints.write_text(hints.read_text("utf-8").replace("Count the surveys", "Tally them"), "utf-8")
    other[0].source += "\n\nNew prose."
    write_notebook(book / "other.ipynb", other)
    second = runs()
    assert second["page"] != first["page"] and second["other"] == first["other"]
    assert "Tally them" in (book / "_build/html/page.html").read_text("utf-8")
    assert "New prose." in (book / "_build/html/other.html").read_text("utf-8")


def test_a_cell_that_fails_stops_the_build(tmp_path):
    one_page_book(tmp_path, "1 / 0")
    with pytest.raises(AssertionError, match="page stopped with ZeroDivisionError"):
        build(tmp_path)


def test_nbval_fails_on_one_changed_digit(tmp_path):
    cells = [code("print('cost', 0.846)", prints=f"cost {cost}\n") for cost in (0.846, 0.847)]
    write_notebook(tmp_path / "page.ipynb", cells)
    for settings in ("conftest.py", "pyproject.toml"):
        shutil.copy(ROOT / settings, tmp_path)
    done = python("-m", "pytest", "page.ipynb", cwd=tmp_path)
    assert done.returncode == 1
    assert "cost 0.847" in done.stdout and "1 failed, 1 passed" in done.stdout


@pytest.mark.exhaustive
def test_the_build_can_take_its_outputs_from_nbval(tmp_path):
    counts = "print('run', file=open('runs.txt', 'a'), flush=True)"
    one_page_book(tmp_path, f"{counts}\nimport IPython\nIPython.display.HTML(f'<i>{{6 * 7}}</i>')")
    for settings in ("conftest.py", "pyproject.toml"):
        shutil.copy(ROOT / settings, tmp_path)
    python("-m", "pytest", "page.ipynb", cwd=tmp_path)
    html = build(tmp_path)
    for made in ("page.html", "notebooks/page.ipynb"):
        assert "<i>42</i>" in (html / made).read_text(encoding="utf-8")
    assert (tmp_path / "runs.txt").read_text() == "run\n"


@pytest.mark.exhaustive
def test_repository_and_colab_buttons_follow_one_setting(tmp_path):
    one_page_book(tmp_path, "print(1)")
    html = build(tmp_path)
    page = (html / "page.html").read_text(encoding="utf-8")
    assert "github.com" not in page and "colab" not in page
    assert not (html / "colab").exists()

    url, config = "https://github.com/owner/name", tmp_path / "_config.yml"
    config.write_text(config.read_text().replace('url: ""', f"url: {url}.git"))
    page = (build(tmp_path) / "page.html").read_text(encoding="utf-8")
    assert f'href="{url}"' in page
    branch = "colab.research.google.com/github/owner/name/blob/mlbook-colab-copies"
    assert f"{branch}/colab/page.ipynb" in page
    _, install, _, cell = nbformat.read(html / "colab" / "page.ipynb", as_version=4).cells
    assert install.source == f"%pip install --quiet git+{url}"
    assert (cell.source, cell.outputs[0].text) == ("print(1)", "1\n")
    how_to_run = nbformat.read(html / "notebooks" / "page.ipynb", as_version=4).cells[0]
    assert f'pip install "mlbook-utils[book] @ git+{url}"' in how_to_run.source


@pytest.mark.parametrize(
    ("written", "base", "site"),
    [
        ("https://github.com/Owner/name.git/", "", "https://owner.github.io/name"),
        ("git@github.com:Owner/name.git", "", "https://owner.github.io/name"),
        ("https://github.com/Owner/owner.github.io", "", "https://owner.github.io"),
        ("https://github.com/Owner/name/", "https://example.org/book/", "https://example.org/book"),
    ],
)
def test_any_form_of_the_address_gives_the_repository_and_the_site(written, base, site):
    options = {"repository_url": written, "launch_buttons": {}}
    config = SimpleNamespace(html_theme_options=options, html_baseurl=base, language="ko")
    repository.switch_on_buttons(None, config)
    assert re.fullmatch(
        "https://github.com/Owner/(name|owner.github.io)", repository.address(config)
    )
    assert repository.site_address(config) == site
    assert repository.edition_address(config) == f"{site}/ko"
    assert options["path_to_docs"] == "ko/colab"
