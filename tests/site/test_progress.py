"""What the book remembers of a reader, and the page that shows it."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mlbook_press.book import Book
from mlbook_press.notebook.cell import Cell, details
from mlbook_press.notebook.page import Page
from mlbook_press.site.progress import contents, reading_time
from tests.project import ROOT
from tests.site.pages import PHONE, barriers, settle, soup

ROC, PROGRESS = "chapters/2-3-3-roc-and-auc.html", "book/progress.html"
# Readers have saved files like this one, so never change it.
SAVED = json.loads(Path(__file__).with_name("stored").joinpath("progress-1.json").read_bytes())
ANSWER = "mlbook-exercise-2.3.3/my_auc"
NOTEBOOK = "mlbook-written-2-3-3-roc-and-auc.ipynb"  # the notebooks' app keeps this
START = datetime(2030, 3, 1, 12, tzinfo=UTC)
REFUSE = "Object.defineProperty(window, 'localStorage', { get() { throw Error(Error().stack) } })"
FILL = """() => {
    localStorage.room = "x".repeat(150);  // for the first of a file's records
    for (let power = 22; power >= 0; power--) {
        try { localStorage[`filler ${power}`] = "x".repeat(2 ** power) } catch {}
    }
    delete localStorage.room;
}"""


def storage(page):
    return page.evaluate("({ ...localStorage })")


def store(page, entries):
    page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)


def answer(page, kind, name, right):
    script = "detail => document.dispatchEvent(new CustomEvent('mlbook:answered', detail))"
    page.evaluate(script, {"bubbles": True, "detail": {"kind": kind, "id": name, "right": right}})


def load(page, content, says="was added"):
    text = content if isinstance(content, str) else json.dumps(content)
    status = page.locator("#progress-controls [role=status]")
    status.evaluate("element => element.replaceChildren()")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load a file").click()
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": text.encode()})
    expect(status).to_contain_text(says)


def save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    return json.loads(download.value.path().read_bytes())


def roc_summary(page):
    return page.locator("[id='chapter-2.3.3'] small")


def test_a_reading_time_follows_the_method_that_the_page_states():
    cells = [
        Cell("prose", "word " * 1499 + "$a + b$" + "\n\n$$x$$" * 4),  # 10 minutes, and 2
        Cell("code", "x = 1\n\n" * 48, "code"),  # 4
        Cell("explorer", "x = 1\n" * 99 + "mb.explore.lesson()", "code", ("hide-input",)),  # 3
        *[Cell("figure", "plot()", "code", ("hide-input",), alt="A line")] * 12,  # 6
        Cell("fold", details("Going deeper", "word " * 999), tags=("deeper",)),
        Cell("end", "## Exercises\n\n" + "word " * 999),
    ]
    assert reading_time.minutes(Page("chapters/1-one", tuple(cells))) == 25
    stated = " ".join((ROOT / "book/progress.md").read_text(encoding="utf-8").split())
    assert (
        "one minute for {words} words, {formula} seconds for each displayed formula or figure, "
        "{line of code} seconds for each line of code that is shown, and {minutes} minutes for"
    ).format(
        words=reading_time.WORDS_A_MINUTE,
        minutes=reading_time.SECONDS["explorer"] // 60,
        **reading_time.SECONDS,
    ) in stated


def test_everything_that_the_page_lists_is_where_it_says_and_is_recorded(site):
    listed = contents.of(Book(ROOT))
    places = [question["address"] for question in listed["questions"]]
    for chapter in listed["chapters"]:
        places += [f"{chapter['address']}#{section['id']}" for section in chapter["sections"]]
        places += [t["address"] for k in ("questions", "exercises", "cases") for t in chapter[k]]
    parts = [re.fullmatch(r"([^?#]+)[^#]*#?(.*)", place).groups() for place in places]
    pages = {name: (site / name).read_text(encoding="utf-8") for name in dict(parts)}
    assert [(n, id) for n, id in parts if id and f'id="{id}"' not in pages[n]] == []
    for html in pages.values():
        assert re.findall(r"_static/progress/([\w.]+)", html) == ["store.js", "record.js"]


def test_the_paths_read_without_javascript(site):
    html = soup(site / PROGRESS)
    paths = {box["data-path"]: box for box in html.select(".progress-path")}
    assert list(paths) == ["zhou", "exam", "work", "language-models"]  # browsers store these
    for box in paths.values():
        minutes = sum(int(time.text.split()[0]) for time in box.select("li > :last-child"))
        assert float(box.strong.text.split()[1]) == pytest.approx(minutes / 60, abs=0.251)
        assert all((site / "book" / link["href"]).exists() for link in box.select("a"))


def test_a_reader_reads_misses_a_question_and_comes_back(page, served):
    page.set_viewport_size(PHONE)
    page.clock.install(time=START)
    page.goto(f"{served}/{ROC}")
    settle(page)
    page.clock.pause_at(START + timedelta(hours=1))

    def stay(selector, edge, seconds):
        script = "(element, block) => element.scrollIntoView({ block, behavior: 'instant' })"
        page.locator(selector).evaluate(script, edge)
        page.clock.run_for(seconds * 1000)

    stay("#auc", "start", 5)
    stay("#auc", "end", 1)
    stay("#explore", "end", 1)  # only in passing
    stay("#the-roc-curve", "start", 5)  # begun, but not finished
    drill = page.locator("#check-yourself form.drill:not([data-only])").first
    topic, missed = drill.get_attribute("data-topic"), drill.locator(".drill-question").inner_text()
    drill.evaluate("""form => {
        for (const field of form.querySelectorAll(".drill-part input")) field.value = "98765";
        for (const menu of form.querySelectorAll("select")) menu.selectedIndex = 1;
        form.requestSubmit();
    }""")
    answer(page, "question", topic, True)  # corrected at once, so it still comes back
    answer(page, "exercise", "2.3.3/my_auc", True)
    answer(page, "exercise", "2.3.3/my_auc", False)
    page.clock.resume()

    page.goto(f"{served}/book/index.html")
    offer = page.locator("#progress-continue a")
    expect(offer.first).to_have_text("2.3.3 ROC and AUC: The ROC curve")
    expect(offer.first).to_have_attribute("href", f"../{ROC}#the-roc-curve")
    offer.last.click()
    expect(roc_summary(page)).to_have_text(re.compile(r"1 of \d+ sections.*ions: 1 of.*ises: 1 of"))
    expect(page.locator("#progress-next")).to_contain_text("Continue reading")
    expect(page.locator("#progress-returning")).to_contain_text("Comes back on 4 March")

    roc_summary(page).click()
    page.get_by_role("checkbox", name="I have read: AUC", exact=True).uncheck()
    expect(roc_summary(page)).to_contain_text("Not read")
    page.get_by_role("button", name="Mark all as read").click()
    expect(page.get_by_role("button", name="Mark all as not read")).to_be_focused()
    expect(page.locator("#progress-next")).to_contain_text("Answer the chapter's questions")
    assert barriers(page, contrast=False) == []
    page.locator("#follow-language-models").click()
    expect(page.locator("#progress-next .progress-go")).to_contain_text("2.3.1")

    page.clock.set_system_time(START + timedelta(days=4))
    page.reload()
    expect(page.locator("#progress-next")).to_contain_text("a question that you missed")
    page.locator("#progress-next .progress-go a").click()
    page.wait_for_url(f"**/drills.html#drill-{topic}")
    assert page.locator(f"#drill-{topic} .drill-question").inner_text() != missed

    other = page.context.new_page()  # which follows, without being loaded again
    other.goto(f"{served}/{PROGRESS}")
    expect(other.locator("#progress-returning")).to_contain_text("Ready now")
    answer(page, "question", topic, True)
    expect(other.locator("#progress-returning")).to_have_text("No question is waiting.")


def test_a_file_of_version_1_is_loaded_merged_saved_and_erased(page, served):
    page.goto(f"{served}/{PROGRESS}")
    load(page, SAVED)
    assert save(page) == SAVED
    assert storage(page)["mlbook-drill-lift"] == "7"
    expect(roc_summary(page)).to_have_text(re.compile(r"1 of \d+ sections read.*Exercises: 1 of"))
    expect(page.locator("[id='chapter-2.1'] small")).to_contain_text("Cases: 1 of")
    expect(page.locator("#progress-next")).to_contain_text("Your path: The exam")

    (own,), markup = SAVED["answers"]["2.3.3/my_auc"], "<img src=x onerror=alert(1)>"
    records = {
        "section/2.3.3/auc": {"read": 1, "unread": 2, "colour": "red"},
        "question/costs": {"right": 5},
        "note/2.1": ["of a later build"],
    }
    other = SAVED | {"records": records, "drills": {"lift": 3, "costs": 4}, "device": "phone"}
    load(page, other | {"answers": {"2.3.3/my_auc": [markup]}}, "both are kept")
    records["section/2.3.3/auc"]["read"] = SAVED["records"]["section/2.3.3/auc"]["read"]
    assert save(page) == other | {
        "records": SAVED["records"] | records,
        "drills": {"lift": 7, "costs": 4},
        "answers": {"2.3.3/my_auc": [own, markup]},
    }
    expect(page.locator("#progress-controls pre").last).to_have_text(markup)
    assert storage(page)[ANSWER] == own
    page.get_by_role("button", name="Swap them").click()
    assert storage(page)[ANSWER] == markup
    expect(page.locator("#progress-controls pre").last).to_have_text(own)

    store(page, {NOTEBOOK: "kept"})
    before = storage(page)
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Erase").click()
    assert storage(page) == before
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase").click()
    assert [key for key in storage(page) if key.startswith("mlbook")] == [NOTEBOOK]


def test_a_bad_file_a_full_store_or_a_newer_one_changes_nothing(page, served):
    page.goto(f"{served}/{PROGRESS}")
    store(page, {ANSWER: "mine", "mlbook-progress-place": "{damaged"})
    before = storage(page)
    for content, says in [
        ("", "not a progress file"),
        ("null", "not a progress file"),
        ({"cells": [], "nbformat": 4}, "not a progress file"),
        (json.dumps(SAVED)[:-40], "damaged"),
        (SAVED | {"version": "1"}, "damaged"),
        (SAVED | {"records": {"question/lift": {"wrong": "today"}}}, "damaged"),
        (SAVED | {"drills": {"lift": -1}}, "damaged"),
        (SAVED | {"answers": {"2.3.3/my_auc": "text"}}, "damaged"),
        ({"format": "mlbook-progress", "version": 2}, "newer version"),
    ]:
        load(page, content, says)
        assert storage(page) == before

    page.evaluate(FILL)
    load(page, SAVED, "no room")
    expect(page.locator("article [role=alert]")).to_contain_text("is full")
    page.evaluate("for (let power = 0; power < 23; power++) delete localStorage[`filler ${power}`]")
    assert storage(page) == before

    store(page, {"mlbook-progress": "2"})
    page.reload()
    expect(page.locator("article [role=alert]")).to_contain_text("newer version")
    expect(page.get_by_role("button", name="Erase")).to_be_disabled()
    page.locator("#follow-exam").click()
    assert storage(page) == before | {"mlbook-progress": "2"}


def test_with_storage_refused_the_page_says_so_and_still_has_a_next_step(page, served, problems):
    page.add_init_script(REFUSE)
    page.goto(f"{served}/{PROGRESS}")
    expect(page.locator("article [role=alert]")).to_contain_text("does not let the book store")
    expect(page.locator("#progress-next")).to_contain_text("2.1 Error and overfitting")
    page.locator("#follow-exam").click()
    problems[:] = [problem for problem in problems if "/progress/" in problem]  # not the theme's


@pytest.mark.exhaustive
def test_the_korean_edition_continues_from_the_same_section(page, served):
    page.goto(f"{served}/{PROGRESS}")
    load(page, SAVED)
    page.goto(f"{served}/ko/book/index.html")
    offer = page.locator("#progress-continue a").first
    expect(offer).to_have_text(re.compile(r"2\.3\.3 .*: .*[가-힣]"))
    offer.click()
    page.wait_for_url(f"{served}/ko/{ROC}#why-the-area-counts-pairs")
