"""What the tests know about the repository, and ways to run its commands."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests import small_book

ROOT = Path(__file__).parent.parent
_TOC = yaml.safe_load((ROOT / "_toc.yml").read_text(encoding="utf-8"))
_ENTRIES = [entry for part in _TOC["parts"] for entry in part["chapters"]]
PAGES = [_TOC["root"], *(each["file"] for e in _ENTRIES for each in [e, *e.get("sections", [])])]
CASES = [page for page in PAGES if page.startswith("book/cases/")]
CHAPTERS = [page for page in PAGES if page.startswith("chapters/")]
# One chapter of each part, for a quick run of a sweep through the browser.
SAMPLE = ["chapters/2-3-3-roc-and-auc", "chapters/3-2-calibration", CHAPTERS[-1]]
RELEASES = ["f86120c", "63d9700"]  # oldest first


def sampled(values, quick):
    """Parameters for a sweep, of which `make test` takes only the quick ones."""
    assert all(value in values for value in quick)
    return [v if v in quick else pytest.param(v, marks=pytest.mark.exhaustive) for v in values]


def git(*arguments):
    done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"This test needs the whole git history. {done.stderr}"
    return done.stdout


def python(*arguments, executable=sys.executable, **options):
    command = [executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def build(folder, **options):
    """Build a book strictly, as `make book` does, and return its HTML folder."""
    main = "from jupyter_book.cli.main import main; main()"
    done = python("-c", main, "build", folder, "--warningiserror", cwd=folder, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return folder / "_build" / "html"


def one_page_book(folder, code):
    """The book's own configuration and style, around one notebook of one cell."""
    shutil.copytree(ROOT / "book" / "_static", folder / "book" / "_static")
    shutil.copy(ROOT / "_config.yml", folder)
    (folder / "_toc.yml").write_text("format: jb-book\nroot: page\n")
    small_book.write_notebook(
        folder / "page.ipynb", [small_book.text("# Page"), small_book.code(code)]
    )
