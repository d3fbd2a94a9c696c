"""The Korean pages, decks and PDFs. Only an exhaustive run builds them."""

import re
from itertools import pairwise

import pytest

from mlbook_press.book import Book
from mlbook_press.edition import Edition
from mlbook_press.notebook import links
from mlbook_utils._wide import columns
from tests.project import CHAPTERS, PAGES
from tests.site import decks, pdfs
from tests.site.pages import PHONE, soup, visit
from tests.site.survey import Survey

pytestmark = pytest.mark.exhaustive

KOREAN = [page for page in PAGES if Edition("ko").has(page)]
KOREAN_CHAPTERS = [page for page in KOREAN if page in CHAPTERS]
HANGUL = re.compile("[가-힣]")
ROC = "chapters/2-3-3-roc-and-auc"
reads_every_page = pytest.mark.xdist_group("korean_soup")  # so that each is parsed once

# The Korean words that start on one line and end on another.
SPLIT_WORDS = """() => [...document.querySelectorAll("article p")].flatMap(paragraph =>
    [...paragraph.childNodes].flatMap(node => [...node.data?.matchAll(/[가-힣]{2,}/g) ?? []]
        .filter(({ index, 0: word }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return new Set([...range.getClientRects()].map(box => Math.round(box.top))).size > 1;
        }).map(match => match[0])))"""

# For each printed digit after Hangul: the line so far, and the column in which the browser put it.
PRINTED_LINES = """blocks => blocks.flatMap(block => {
    const digit = block.appendChild(document.createElement("span"));
    digit.textContent = "0".repeat(100);
    digit.style.cssText = "position: absolute; white-space: pre";
    const column = digit.getBoundingClientRect().width / 100;
    digit.remove();
    const padding = parseFloat(getComputedStyle(block).paddingLeft);
    const left = block.getBoundingClientRect().left + padding;
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT), found = [];
    for (let line = "", node; (node = walker.nextNode()); ) {
        node.data.split("").forEach((letter, i) => {
            if (/\\d/.test(letter) && /[가-힣]/.test(line)) {
                const range = new Range();
                range.setStart(node, i);
                range.setEnd(node, i + 1);
                found.push([line, (range.getBoundingClientRect().left - left) / column]);
            }
            line = letter === "\\n" ? "" : line + letter;
        });
    }
    return found;
})"""


@pytest.mark.parametrize("name", KOREAN)
def test_page_works_on_a_phone(page, site, name):
    survey = Survey(page, site / "ko" / f"{name}.html")
    page.set_viewport_size(PHONE)
    faults = {
        "untypeset": survey.untypeset,
        "overflowing": survey.overflowing,
        "cut without a sign": survey.cut_without_sign,
        "barriers": survey.barriers,
        "small text": [figure for figure, size in survey.text_sizes.items() if size < 8.5],
        "out of view": survey.out_of_view["phone"] + survey.out_of_view["laptop"],
        "sliders": [m.name for m in survey.moves if not m.moves_picture or m.shown != m.computed],
        "split words": page.evaluate(SPLIT_WORDS),
    }
    assert {kind: found for kind, found in faults.items() if found} == {}
    assert survey.moves or name not in CHAPTERS


@pytest.mark.parametrize("name", KOREAN_CHAPTERS)
def test_chapter_has_the_same_sections_and_its_labels_in_korean(site, name):
    english, korean = soup(site / f"{name}.html"), soup(site / "ko" / f"{name}.html")
    assert korean.html["lang"] == "ko"
    sections = [[s["id"] for s in each.select("section section")] for each in (english, korean)]
    assert sections[0] == sections[1]
    words = [image["alt"] for image in korean.select("article .cell_output img")]
    words += [title.text for title in korean.select("article :is(.mlbook-title, summary)")]
    assert words and [each for each in words if not HANGUL.search(each)] == []


@reads_every_page
def test_every_page_has_a_switch_to_its_twin(site):
    for name in PAGES:
        twins = [site / f"{name}.html", site / "ko" / f"{name}.html"]
        for here, there in (twins, twins[::-1]):
            link = soup(here).select_one("a.mlbook-edition")
            assert (here.parent / link["href"]).resolve() == there


@pytest.mark.parametrize("folder", ["", "ko/"])
def test_the_switch_fits_a_small_phone(page, served, folder):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{served}/{folder}{ROC}.html")
    assert page.locator(".mlbook-edition").is_visible()
    for button in page.locator(".bd-header-article .btn:visible").all():
        box = button.bounding_box()
        assert 0 <= box["x"] <= 320 - box["width"] and 0 <= box["y"] < 30


@reads_every_page
def test_what_is_in_english_or_machine_written_says_so(site):
    welcome = soup(site / "ko" / f"{PAGES[0]}.html")
    assert "원어민의 검토를 받지 않았습니다" in welcome.article.text
    listed = [link.text for link in welcome.select(".bd-docs-nav a")]
    assert sum("(영어)" in title for title in listed) == len(PAGES) - len(KOREAN)
    for name in PAGES:
        notices = soup(site / "ko" / f"{name}.html").select(".mlbook-untranslated + [lang=en]")
        assert len(notices) == (name not in KOREAN), name


def test_a_link_says_so_if_and_only_if_its_page_is_in_english(site):
    marked = 0
    for name in KOREAN:
        html = (site / "ko" / f"{name}.html").read_text(encoding="utf-8")
        article = html[html.index("<article") : html.rindex("</article>")]
        for href, words in re.findall(
            r'(?s)<a [^>]*href="([\w./-]+\.html)[^>]*>(.*?)</a>', article
        ):
            target, _ = links.target(name, href)
            in_english = target in PAGES and target not in KOREAN
            assert words.count("(영어)") == in_english, (name, href)
            marked += in_english
    assert marked > len(KOREAN_CHAPTERS) / 2


@pytest.mark.parametrize("name", ["chapters/3-2-calibration", "slides/4-1-how-large-is-the-gap"])
def test_a_printed_hangul_letter_is_two_columns_wide(page, site, name):
    visit(page, f"{site.as_uri()}/ko/{name}.html")
    page.add_style_tag(content="section { display: block !important; transform: none !important }")
    digits = page.locator(".cell_output pre, .body pre").evaluate_all(PRINTED_LINES)
    assert digits and [(line, at) for line, at in digits if abs(at - columns(line)) > 0.3] == []


@reads_every_page
def test_previous_and_next_links_say_which_pages_are_in_english(site):
    for before, after in pairwise(PAGES):
        for here, side, there in [(before, "right-next", after), (after, "left-prev", before)]:
            title = soup(site / "ko" / f"{here}.html").select_one(f".{side} .prev-next-title").text
            assert title.count("(영어)") == (there not in KOREAN), (here, title)


@pytest.mark.parametrize(
    "name", [*decks.LECTURES, *(page.removeprefix("chapters/") for page in KOREAN_CHAPTERS)]
)
def test_deck_has_the_english_decks_slides_and_none_overflows(page, site, name):
    decks.open_deck(page, f"{site.as_uri()}/ko", name)
    english = soup(site / "slides" / f"{name}.html").select(".slides > section")
    assert page.locator(".slides > section").count() == len(english)
    assert HANGUL.search(page.locator("footer").text_content())
    assert page.evaluate(decks.UNTYPESET) == []
    overflowing = page.evaluate(decks.OVERFLOWING)
    assert not overflowing, "\n".join(overflowing)


@pytest.mark.xdist_group("pdfs")
@pytest.mark.parametrize("name", ["book", "problems", "solutions"])
def test_pdf_has_the_korean_chapters_and_every_glyph(site, name):
    text = pdfs.letters("".join(pdfs.pages(site / "ko", name)))
    for chapter in KOREAN_CHAPTERS:
        opening = Book(edition=Edition("ko")).page(chapter).cells[0].source
        assert pdfs.letters(opening.splitlines()[0]) in text
    cells = [cell for page in KOREAN_CHAPTERS for cell in pdfs.cells(page)]
    exercises = sum("exercise" in cell.metadata.get("tags", []) for cell in cells)
    assert len(re.findall(r"연습문제\d", text)) >= exercises
    assert "Exercise" not in text
    assert pdfs.fonts_of_the_machine(site / "ko", name) == []
    assert not any(pdfs.MISSING_GLYPH in page for page in pdfs.pages(site / "ko", name))
