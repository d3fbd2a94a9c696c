"""Readers' copies in a real JupyterLab."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import uuid
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mlbook_press.book import Book
from mlbook_press.copies.folder import update
from tests import small_book
from tests.site.pages import PICTURE, READOUTS

PATIENCE = 120_000  # milliseconds
DRAWN = "images => images.every(image => image.naturalWidth > 0) && images.length"


@contextlib.contextmanager
def jupyterlab(page, folder, name, *, whole=True):
    """Open a notebook in a new server. With `whole`, cells that are out of view are drawn too."""
    home = folder.parent / f"lab-{uuid.uuid4().hex}"
    settings = home / "settings" / "@jupyterlab" / "notebook-extension"
    settings.mkdir(parents=True)
    if whole:
        (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = uuid.uuid4().hex
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"]
    command += ["--ip=127.0.0.1", f"--port={port}", f"--IdentityProvider.token={token}"]
    command += ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--LanguageServerManager.autodetect=False"]  # which would start Node and R
    # The extensions of the `book` extra. `dev` adds JupyterLite's kernel, which cannot load here.
    installed = Path(sys.prefix, "share", "jupyter", "labextensions")
    shutil.copytree(installed, home / "extensions", ignore=shutil.ignore_patterns("@jupyterlite"))
    command += [f"--LabApp.labextensions_path={home / 'extensions'}"]
    folders = {
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
    }
    with subprocess.Popen(command, cwd=folder, env=os.environ | folders) as server:
        try:
            for _ in range(600):
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.2)
            page.set_default_timeout(PATIENCE)
            page.on("dialog", lambda dialog: dialog.accept())  # "Leave this page?"
            page.goto(f"http://127.0.0.1:{port}/lab/tree/{name}?token={token}")
            page.get_by_text("| Idle").wait_for()
            yield
        finally:
            page.goto("about:blank")  # before the server stops, or the page logs a lost connection
            server.terminate()


@pytest.fixture
def copies(tmp_path):
    """The small book, as `make lab` would write it."""

    def write(run):
        list(update(tmp_path / "mine", Book(small_book.write(tmp_path / "book")), run=run))
        return tmp_path / "mine"

    return write


def choose(page, menu, command):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(f".lm-Menu [data-command='{command}']").click()


def run_all(page):
    choose(page, "Run", "runmenu:run-all")
    last = page.locator(".jp-CodeCell .jp-InputPrompt").last
    expect(last).to_contain_text(re.compile(r"\[\d+\]"), timeout=PATIENCE)
    assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").all_inner_texts() == []


def shown(page):
    return page.locator(".jp-Notebook").inner_text()


def test_a_copy_is_read_run_saved_and_opened_again(page, problems, copies):
    folder, hint = copies(run=True), "No sliders above"
    with jupyterlab(page, folder, "1-first.ipynb"):
        page.get_by_text("finished at depth 6", exact=True).wait_for()
        assert page.get_by_alt_text("A rising line").evaluate_all(DRAWN) == 1
        assert page.get_by_alt_text("Threshold:").evaluate_all(DRAWN) >= 1
        assert "Run All Cells" in shown(page) and hint in shown(page)
        assert not re.search(
            r"(?i)secret|42|thought|mlbook_utils as|Figure size|\[1\]", shown(page)
        )

        run_all(page)
        assert not re.search("(?i)secret|42|thought", shown(page))
        page.locator("summary", has_text="Solution").click()
        assert "secret = depth * 7" in shown(page) and "\n<b>$42$ ```" in shown(page)
        assert page.get_by_alt_text('A "secret" line from $5 to $9').evaluate_all(DRAWN) == 1

        explorer = page.locator(".mlbook-live")
        explorer.locator(".mlbook-panels").wait_for()
        before, readouts = explorer.evaluate(PICTURE), explorer.evaluate(READOUTS)
        explorer.get_by_role("slider").first.press("Home")
        page.wait_for_function(
            f"before => ({PICTURE})(document.querySelector('.mlbook-live')) != before", arg=before
        )
        assert readouts["FPR"] != explorer.evaluate(READOUTS)["FPR"] == "1.000"
        cell = page.locator(".jp-CodeCell .cm-content").last
        cell.fill("print('Python sees', explorer.readouts['FPR'])")
        cell.press("Control+Enter")
        page.get_by_text("Python sees 1.000").wait_for()

        with page.expect_response(
            lambda response: response.request.method == "PUT" and "/contents/" in response.url
        ):
            choose(page, "File", "docmanager:save")

    assert list(update(folder, Book(folder.parent / "book"), run=True)) == []
    with jupyterlab(page, folder, "1-first.ipynb"):
        page.get_by_text("Python sees 1.000").wait_for()
        dead = page.locator(".jp-Cell", has_text="Error displaying widget")
        assert hint in dead.locator("+ .jp-Cell").inner_text()
        problems[:] = [problem for problem in problems if "model not found" not in problem]
        run_all(page)
        page.locator(".mlbook-live .mlbook-panels").wait_for()


@pytest.mark.exhaustive
def test_links_open_their_page_at_their_heading(page, copies):
    def follow(link, heading):
        page.locator("#jp-main-dock-panel").get_by_role("tab", name="1-first").click()
        page.get_by_role("link", name=link).click()
        expect(page.get_by_role("heading", name=heading)).to_be_in_viewport(timeout=60_000)

    with jupyterlab(page, copies(run=False), "1-first.ipynb", whole=False):
        follow("to is-auc-enough", "Is auc enough?")
        follow("to the-cost-curve", "The cost curve")
        follow("to the sources", "References")
        follow("to the end", "The end")


@pytest.mark.exhaustive
def test_a_real_chapter_downloaded_from_a_file_runs_alone_in_a_folder(page, site, tmp_path):
    page.goto((site / "chapters" / "2-3-4-costs.html").as_uri())
    page.get_by_role("button", name="Download this page").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="This notebook").click()
    name = download.value.suggested_filename
    download.value.save_as(tmp_path / "alone" / name)
    assert name == "2-3-4-costs.ipynb"

    with jupyterlab(page, tmp_path / "alone", name):
        page.locator("strong", has_text="Exercise 5").first.wait_for()
        assert page.locator(".jp-OutputArea img").evaluate_all(DRAWN) >= 2
        run_all(page)
        explorer = page.locator(".mlbook-live").first
        explorer.locator(".mlbook-panels").wait_for()
        assert explorer.get_by_role("slider").count() > 0
