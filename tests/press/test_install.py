"""The wheel, and `python -m mlbook_utils DIR`, outside the checkout."""

import os
import shutil
import zipfile

import pytest

from tests import small_book
from tests.project import PAGES, ROOT, python


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """An environment in which mlbook_utils comes from a wheel built here."""
    folder = tmp_path_factory.mktemp("wheel")
    done = python("-m", "build", "--no-isolation", "--outdir", folder, ROOT)  # by way of an sdist
    assert done.returncode == 0, done.stderr
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    env = os.environ | {"PYTHONPATH": str(folder / "site")}
    where = python("-c", "import mlbook_utils; print(mlbook_utils.__file__)", cwd=folder, env=env)
    assert where.stdout.startswith(str(folder))
    return env


@pytest.mark.exhaustive
def test_the_wheel_writes_the_whole_book_and_a_chapter_runs_there(installed, tmp_path):
    assert python("-m", "mlbook_utils", "my book", cwd=tmp_path, env=installed).returncode == 0
    book = tmp_path / "my book"
    for page in PAGES:
        (source,) = ROOT.glob(f"{page}.*")
        assert (book / source.relative_to(ROOT)).read_bytes() == source.read_bytes()
    chapter = book / "notebooks" / "2-3-4-costs.ipynb"
    done = python("-m", "jupyter", "execute", chapter, cwd=tmp_path, env=installed)
    assert done.returncode == 0, done.stderr


@pytest.mark.exhaustive
def test_the_wheel_builds_the_pages_and_the_slides(installed, tmp_path):
    assert python("-m", "mlbook_utils", tmp_path, cwd=tmp_path, env=installed).returncode == 0
    small_book.write_notebook(tmp_path / "chapters/9-mine.ipynb", [small_book.text("# Mine")])
    (tmp_path / "book/slides/9-mine.md").write_text("## My slide {#mine}\n\n- A point.\n")
    (tmp_path / "book/lectures.yml").write_text("{}")
    (tmp_path / "start.md").write_text("# Start\n")
    part = "{caption: Part, chapters: [file: chapters/9-mine]}"
    (tmp_path / "_toc.yml").write_text(f"{{format: jb-book, root: start, parts: [{part}]}}")
    command = ["-m", "mlbook_press", "site", "pages", "slides", "--language", "en"]
    done = python(*command, cwd=tmp_path, env=installed)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "<li>A point.</li>" in (tmp_path / "_build/html/slides/9-mine.html").read_text("utf-8")


def test_the_wheel_sets_homework_without_the_extras(installed, tmp_path):
    extras = ["babel", "fontTools", "jinja2", "markupsafe", "nbformat", "sklearn", "sphinx"]
    script = f"""
import sys
sys.modules.update(dict.fromkeys({extras}))
from mlbook_press.course.command import main
main(["new", "course.toml", "--language", "ko"])
main(["write", "course.toml", "out", "--set", "week-1"])
"""
    done = python("-c", script, cwd=tmp_path, env=installed)
    assert done.returncode == 0, done.stderr
    assert "과제 1" in (tmp_path / "out/sets/week-1/papers/paper-0001.html").read_text("utf-8")


def test_a_folder_with_notes_in_it_is_left_alone(tmp_path):
    (tmp_path / "_toc.yml").write_text("my notes")
    done = python("-m", "mlbook_utils", tmp_path)
    assert done.returncode == 2 and "is not empty" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my notes"]


def test_a_file_is_not_taken_for_a_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    done = python("-m", "mlbook_utils", tmp_path / "notes")
    assert done.returncode == 2 and "cannot write to" in done.stderr
    assert (tmp_path / "notes").read_text() == "mine"


def test_an_empty_folder_is_filled(tmp_path):
    assert python("-m", "mlbook_utils", tmp_path).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} == {
        "_config.yml",
        "_toc.yml",
        "book",
        "chapters",
        "notebooks",
    }


@pytest.fixture
def clone(tmp_path):
    """The package beside a small book. Python finds it there when it starts in that folder."""
    for package in ("mlbook_utils", "mlbook_lessons", "mlbook_press"):
        shutil.copytree(ROOT / package, tmp_path / package)
    return small_book.write(tmp_path)


@pytest.mark.parametrize(
    "arguments",
    [
        "chapters/mine",
        "book/a/b",
        "mlbook_utils/mine",
        "mlbook_press/mine",
        "--notebooks chapters",
        "x/../book/mine",
    ],
)
def test_a_clone_is_not_copied_into_itself(clone, arguments):
    before = sorted(clone.glob("[bc]*/**/*"))
    done = python("-m", "mlbook_utils", *arguments.split(), cwd=clone)
    assert done.returncode == 2 and "Name a folder outside it" in done.stderr
    assert sorted(clone.glob("[bc]*/**/*")) == before


def test_the_notebooks_option_draws_the_figures_once(clone):
    small_book.write_notebook(clone / "chapters/1-first.ipynb", [small_book.code("6 * 7")])
    first, again = (python("-m", "mlbook_utils", "--notebooks", "mine", cwd=clone) for _ in "12")
    assert "Wrote 1-first.ipynb" in first.stdout, first.stderr
    assert '"text/plain": "42"' in (clone / "mine" / "1-first.ipynb").read_text("utf-8")
    assert again.returncode == 0 and "Wrote" not in again.stdout
