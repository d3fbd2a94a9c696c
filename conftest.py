"""Settings for every kind of test, and the order that keeps two workers busy."""

import os

# Before NumPy loads, here or in a kernel: with a worker on each core, more threads only spin.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import matplotlib.pyplot as plt
import pytest
from nbval.plugin import IPyNbCell

import mlbook_utils
from mlbook_press.book import Book
from mlbook_press.notebook import runs

plt.switch_backend("agg")

OUTPUTS = pytest.StashKey[dict]()
# So that the workers finish together: first what keeps one busy longest, and last the many
# short tests that either can take.
LONG = [
    "test_browser.py",
    "test_browser_chapters.py",
    "test_drills.py",
    "test_exercises.py",
    "test_jupyterlab.py",
    "test_pages.py",
    "test_progress.py",
    "test_reading.py",
    "test_search.py",
    "test_slides.py",
]
FILLER = "test_accessibility.py"


@pytest.fixture(scope="session")
def exhaustive(request):
    """Whether this run has any exhaustive test."""
    return is_exhaustive(request.session.items)


def is_exhaustive(items):
    return any(item.get_closest_marker("exhaustive") for item in items)


def pytest_collectstart(collector):
    # Notebooks store each output's text, which nbval compares, and not its rich twin.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "image/svg+xml")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    # A file's tests share a worker, and so a kernel or a fixture. Exhaustive ones are too slow for
    # that, so they go to whichever worker is free. Either kind may name a group of its own.
    for item in items:
        if not (is_exhaustive([item]) or item.get_closest_marker("xdist_group")):
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
    yield

    # Both workers run the notebooks, in every language. Then one builds the site from their
    # outputs, while the other runs the tests that do not need it.
    def turn(item):
        if isinstance(item, IPyNbCell) or item.path.name == "test_translated_outputs.py":
            return 1
        if item.path.name == "test_site_builds.py":
            return 2
        if item.path.parent.name != "site":
            return 3
        return 4 if item.path.name in LONG else 6 if item.path.name == FILLER else 5

    items.sort(key=turn)


def pytest_runtest_teardown(item):
    """Keep a notebook's outputs for the site's build, once nbval has run all of it."""
    outputs = item.test_outputs if isinstance(item, IPyNbCell) else None
    if outputs is None or any(output.output_type == "error" for output in outputs):
        return
    run = item.parent.stash.setdefault(OUTPUTS, {})
    run[item.cell.id] = outputs
    if len(run) == sum(cell.cell_type == "code" for cell in item.parent.nb.cells):
        book = Book(item.config.rootpath)
        name = item.path.relative_to(book.root).with_suffix("").as_posix()
        runs.keep(book.page(name), run, book.root)


@pytest.fixture(autouse=True, scope="session")
def name_the_package(doctest_namespace):
    # Every example in a docstring is written to run after `import mlbook_utils as mb`.
    doctest_namespace["mb"] = mlbook_utils


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")
