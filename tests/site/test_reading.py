"""Getting about a page: the drawers, folds, wide content, icons and printing."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.project import PAGES
from tests.site.pages import PHONE, settle

CHAPTER = "chapters/2-3-3-roc-and-auc.html"
SOLUTION = "details:has(> summary:text-is('Solution')):has(.cell_output)"
LONG_SUM = " + ".join(f"x_{{{number}}}" for number in range(40))


@pytest.fixture
def phone(page):
    page.set_viewport_size(PHONE)
    return page


@pytest.mark.whole_browser
def test_front_door_leads_to_the_welcome_page_and_both_drawers_lead_on(phone, served):
    phone.goto(f"{served}/index.html")
    phone.wait_for_url(f"**/{PAGES[0]}.html")
    phone.locator("button.primary-toggle:visible").click()
    phone.locator("dialog a", has_text="ROC and AUC").click()
    phone.wait_for_url(f"**/{CHAPTER}")
    settle(phone)

    phone.locator("button.secondary-toggle:visible").click()
    phone.locator("dialog a[href='#summary']").click()
    expect(phone.locator("dialog[open]")).to_have_count(0)
    expect(phone.locator("#summary > h2")).to_be_in_viewport()


def test_solution_code_is_folded_with_its_solution_and_a_link_into_it_opens_it(page, served):
    page.goto(f"{served}/{CHAPTER}")
    fold = page.locator(SOLUTION).first
    answer = fold.locator(".cell_output").first
    assert not answer.is_visible()
    fold.locator("summary").first.click()
    assert answer.is_visible()
    assert page.get_by_text("Exercise 5").first.is_visible()

    passage = fold.locator("[id^=passage]").last.get_attribute("id")
    page.goto(f"{served}/{CHAPTER}?again#{passage}")
    expect(page.locator(f"#{passage}")).to_be_in_viewport()


def test_wide_maths_shrinks_wraps_or_scrolls_and_none_is_lost(phone, served):
    phone.goto(f"{served}/{CHAPTER}")
    settle(phone)
    html = rf"""<div id="snug" class="math">\[\rule{{20em}}{{1pt}}\]</div>
        <div id="wide" class="math">\[{LONG_SUM}\]</div>
        <p><span id="inline" class="math">\({LONG_SUM}\)</span></p>"""
    phone.locator("article h1").evaluate(
        """(title, html) => {
            const fold = Object.assign(document.createElement("details"), {innerHTML: html});
            title.after(fold);
            MathJax.typeset([fold]);
            fold.open = true;
        }""",
        html,
    )
    wide = phone.locator("#wide > mjx-container")
    expect(wide).to_have_attribute("tabindex", "0")
    for last in ("#snug mjx-math", "#inline mjx-math > :last-child"):
        box = phone.locator(last).bounding_box()
        assert box["x"] + box["width"] <= PHONE["width"] - 10, last

    arrow = wide.evaluate("e => getComputedStyle(e).backgroundImage")
    wide.press("ArrowRight")
    phone.wait_for_function("document.querySelector('#wide > mjx-container').scrollLeft > 0")
    wide.evaluate("e => e.scrollTo({left: e.scrollWidth, behavior: 'instant'})")
    expect(wide).not_to_have_css("background-image", arrow)


def test_a_slider_stays_in_reach_when_the_window_is_too_short_for_its_panels(page, served):
    page.set_viewport_size({"width": 375, "height": 400})
    page.goto(f"{served}/{CHAPTER}")
    settle(page)
    explorer = page.locator(".mlbook-explorer").first
    last = explorer.get_by_role("img").last
    last.evaluate("e => e.scrollIntoView({block: 'end', behavior: 'instant'})")
    expect(last).to_be_in_viewport(ratio=0.95)
    box = explorer.locator("input").first.bounding_box()
    on_top = "([x, y]) => document.elementFromPoint(x, y)?.localName"
    assert page.evaluate(on_top, [box["x"] + 5, box["y"] + 5]) == "input"


def test_every_icon_is_in_the_cut_down_fonts(page, served):
    page.goto(f"{served}/{CHAPTER}")
    drawn = page.locator(".fas, .fa-solid, .fab").evaluate_all("""async icons => {
        const pen = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
        const draw = (text, font) => {
            pen.reset();
            pen.font = font;
            pen.fillText(text, 0, 30);
            return pen.getImageData(0, 0, 40, 40).data.join();
        };
        return Promise.all(icons.map(async icon => {
            const {content, fontFamily, fontWeight} = getComputedStyle(icon, "::before");
            const [text, font] = [content.slice(1, -1), `${fontWeight} 30px`];
            await document.fonts.load(`${font} ${fontFamily}`, text);
            const isOwn = draw(text, `${font} ${fontFamily}`) !== draw(text, `${font} absent`);
            return [icon.className, isOwn];
        }));
    }""")
    assert len(drawn) > 5
    assert [name for name, is_drawn in drawn if not is_drawn] == []


@pytest.mark.exhaustive
def test_the_dark_theme_prints_as_the_light_one_does(page, served):
    def printed(scheme):
        page.emulate_media(color_scheme=scheme)
        page.goto(f"{served}/{CHAPTER}")
        page.evaluate("mode => localStorage.setItem('mode', mode)", scheme)
        page.reload()
        settle(page)
        sheets = PdfReader(io.BytesIO(page.pdf(page_ranges="1-4"))).pages
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        strokes = [stroke for sheet in sheets for stroke in sheet.get_contents().operations]
        colours = {tuple(values) for values, operator in strokes if operator == b"rg"}
        return colours, sum(len(sheet.images) for sheet in sheets)  # a filter makes a bitmap

    assert printed("dark") == printed("light")
