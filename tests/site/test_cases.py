"""A case as its reader meets it: nothing is given away before the answer, and all is after it."""

import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from mlbook_press.book import Book
from mlbook_press.edition import Edition
from mlbook_press.notebook.page import chapter_number
from tests.project import CHAPTERS
from tests.site.pages import PHONE, barriers, soup

CASES = Book().cases()
FAULTY, SOUND = CASES[:2]
LISTEN = "window.heard = []; addEventListener('mlbook:answered', e => heard.push(e.detail))"
MIDDLES = """marks => marks.map(mark => mark.getBoundingClientRect())
    .map(box => box.left + box.width / 2)"""


def answer(page, option, guess):
    page.get_by_role("radio").nth(option).check()
    page.locator("#case-guess").fill(guess)
    page.locator("form.case button").click()


def test_a_wrong_answer_by_keyboard_on_a_phone(page, served):
    page.set_viewport_size(PHONE)
    page.add_init_script(LISTEN)
    page.goto(f"{served}/{FAULTY.page}.html")
    truth, guess = page.locator("form.case ~ details"), page.get_by_label("Your guess")
    guess.press("Enter")
    expect(page.locator("#case-problem")).to_have_text("Choose an answer first.")
    page.keyboard.press("Space")
    for bad in ["", "abc", "-1", "6", "1e0", "2%", "<b>1</b>"]:
        guess.fill(bad)
        guess.press("Enter")
        expect(page.locator("#case-problem")).to_contain_text("a number from 0 to 5")
    expect(truth).to_be_hidden()

    guess.fill(" 1,5")
    guess.press("Enter")
    result = page.locator(".case-result")
    expect(result).to_be_focused()
    for words in ["Not this time.", FAULTY.options[0].reply, "An early step.", "Your guess 1.5"]:
        expect(result).to_contain_text(words)
    expect(truth.get_by_role("link").first).to_be_visible()
    assert page.evaluate("heard") == [{"kind": "case", "id": FAULTY.id, "right": False}]
    mine, claim, true, _ = page.locator(".case-dot").evaluate_all(MIDDLES)
    a, b = (float(FAULTY.scores[name].value) for name in ("claim", "truth"))
    assert (mine - claim) / (true - claim) == pytest.approx((1.5 - a) / (b - a), abs=0.01)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert barriers(page) == []

    page.reload()
    expect(result).to_contain_text("Your guess 1.5")
    expect(guess).to_be_disabled()
    assert page.evaluate("heard") == []

    page.goto(f"{served}/{SOUND.page}.html")
    answer(page, 0, "90 %")
    expect(result).to_contain_text("A second check 98.7% (95% interval 95.3% to 99.8%)")
    assert page.evaluate("heard") == [{"kind": "case", "id": SOUND.id, "right": True}]
    page.wait_for_function(
        "id => JSON.stringify(localStorage).includes(`case/${id}`)", arg=SOUND.id
    )


def test_without_scripts_the_truth_is_in_a_fold(browser, served):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{served}/{FAULTY.page}.html")
        truth = page.get_by_text(f"truth {FAULTY.scores['truth'].value}")
        assert not truth.is_visible() and not page.locator("form.case button").is_visible()
        page.locator("form.case ~ details > summary").press("Enter")
        assert truth.is_visible()


def test_search_knows_the_reports_and_no_verdict(site):
    index = (site / "_static/search/index.js").read_text("utf-8").replace("’", "'")
    for case in CASES:
        assert case.claim in index
        assert not any(option.reply[:40] in index for option in case.options)


def test_each_chapter_offers_its_cases_and_the_welcome_page_offers_one(site):
    for chapter in CHAPTERS:
        html = (site / f"{chapter}.html").read_text("utf-8")
        box = html.split('<nav class="mlbook-cases')[1].split("</nav>")[0]
        links = [link["href"] for link in BeautifulSoup(box, "html.parser").select("a")]
        assert links == [
            f"../{c.page}.html" for c in CASES if chapter_number(chapter) in c.chapters
        ]
    welcome = soup(site / "book/index.html")
    assert welcome.select("article p a[href^='cases/']")


@pytest.mark.exhaustive
def test_a_korean_case_from_its_chapter_to_the_progress_of_both_editions(page, served):
    case = Book(edition=Edition("ko")).case(FAULTY.page)
    page.set_viewport_size(PHONE)
    page.goto(f"{served}/ko/{CHAPTERS[0]}.html")
    page.locator(".mlbook-cases").get_by_role("link", name=case.title, exact=True).click()
    expect(page.locator("form.case ~ details")).to_be_hidden()
    answer(page, 1, "1.5")
    result = page.locator(".case-result")
    expect(result.locator(".case-right")).to_have_text("정답입니다.")
    expect(result.locator("span[lang=ko]")).to_contain_text("앞 단계. fit에 전복 1,000마리")
    for shown in (result, page.locator("form.case ~ details .cell_output").first):
        expect(shown).to_contain_text(f"실제 값 {case.scores['truth'].value}")
    assert re.findall("[a-z]{2,}", page.locator("form.case").inner_text()) == ["fit"]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert barriers(page) == []

    for folder, title in [("ko/", case.title), ("", FAULTY.title)]:
        page.goto(f"{served}/{folder}book/progress.html")
        row = page.locator(".progress-list li", has_text=title).first
        expect(row.locator(".progress-right")).to_be_attached()
