"""The decks, as a lecturer uses them."""

import re

import pytest
from playwright.sync_api import expect

from tests.project import CHAPTERS, ROOT, SAMPLE, sampled
from tests.site.decks import LECTURES, OVERFLOWING, UNTYPESET, open_deck
from tests.site.pages import PICTURE, READOUTS, move_by_keyboard, soup

NAMES = [page.removeprefix("chapters/") for page in CHAPTERS]
QUICK = [page.removeprefix("chapters/") for page in SAMPLE]
ROC = "2-3-3-roc-and-auc"

TURN_AND_RECORD = """e => {
    Reveal.slide(Reveal.getIndices(e.closest("section")).h);
    window.turns = [];
    Reveal.on("slidechanged", event => turns.push(event.indexh));
}"""
# In one step, because the window writes its notes afresh on each message from the deck.
FRACTION = """["mjx-num", "mjx-den"].map(part => document
    .querySelector(`.speaker-controls-notes mjx-mfrac ${part}`).getBoundingClientRect().toJSON())"""


def turn_to(element):
    element.evaluate("e => Reveal.slide(Reveal.getIndices(e.closest('section')).h)")


def position(page):
    return page.evaluate("Reveal.getIndices().h")


@pytest.mark.parametrize("name", sampled(NAMES, QUICK))
def test_deck_works_from_a_file_and_no_slide_overflows(page, site, subtests, name):
    open_deck(page, site.as_uri(), name)
    with subtests.test("contents"):
        check_slides_notes_and_maths(page, name)
    with subtests.test("fit"):
        overflowing = page.evaluate(OVERFLOWING)
        assert not overflowing, "\n".join(overflowing)
    with subtests.test("keys"):
        check_keys_move_a_focused_slider_and_page_down_moves_on(page)


def check_slides_notes_and_maths(page, name):
    written = (ROOT / "book" / "slides" / f"{name}.md").read_text("utf-8").count("## ")
    assert page.locator(".slides > section").count() == 1 + written
    assert page.locator("section:has(aside.notes p)").count() == written
    assert page.locator("aside.notes", has_text="Exercise 1 (").count() == 0
    assert page.locator("section:has(> h2 + .body:empty) h2").all_text_contents() == []
    assert page.locator("mjx-container").count() > 0
    assert page.evaluate(UNTYPESET) == []
    printed = page.locator(".body pre").all_text_contents()
    assert [text for text in printed if re.search(r"\{'|\['|__|np\.|array\(", text)] == []
    assert page.locator(f"footer a[href='../chapters/{name}.html']").is_visible()


def check_keys_move_a_focused_slider_and_page_down_moves_on(page):
    explorers = page.locator(".mlbook-explorer").all()
    assert explorers
    for explorer in explorers:
        turn_to(explorer)
        here = position(page)
        panels = [svg.bounding_box() for svg in explorer.locator(".mlbook-panels > svg").all()]
        assert len({box["y"] for box in panels}) == (2 if len(panels) > 2 else 1)
        assert page.locator("section.present .questions li:visible").count() >= 2
        pictures = {explorer.evaluate(PICTURE)}
        for slider in explorer.locator("input").all():
            start = slider.input_value()
            move_by_keyboard(slider)
            pictures.add(explorer.evaluate(PICTURE))
            end = slider.input_value()
            slider.press("ArrowRight" if end == "0" else "ArrowLeft")
            assert slider.input_value() != end and position(page) == here
            slider.fill(start)
        assert len(pictures) > 1
        slider.press("PageDown")
        assert (slider.input_value(), position(page)) == (start, here + 1)


def test_a_tall_slide_and_a_wide_one_are_both_noticed(page, served):
    open_deck(page, served, ROC)
    page.locator(".body").first.evaluate("e => e.innerHTML = '<li>line'.repeat(20)")
    page.locator(".body").last.evaluate("e => e.innerHTML = `<pre>${'wide'.repeat(30)}</pre>`")
    tall, wide = page.evaluate(OVERFLOWING)
    assert tall.endswith("too tall") and wide.endswith("too wide")
    assert wide.startswith(page.locator("section > h2").last.text_content())


def test_the_hidden_mathml_takes_no_room_in_any_font(page, served):
    open_deck(page, served, ROC)
    assert page.locator("section > .body mjx-assistive-mml math").count()
    page.add_style_tag(content="mjx-assistive-mml math { font-size: 900px }")
    assert page.evaluate(OVERFLOWING) == []


@pytest.mark.whole_browser
@pytest.mark.parametrize("scheme", sampled(["http", "file"], ["file"]))
def test_notes_window_shows_maths_and_drives_the_deck(page, problems, site, served, scheme):
    open_deck(page, served if scheme == "http" else site.as_uri(), ROC)
    explorer = page.locator(".mlbook-explorer").first
    turn_to(explorer)
    page.context.on("weberror", lambda error: problems.append(str(error.error)))
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    notes = popup.value

    # The lecturer moves on while the previews are loading, and they must not pull the deck back.
    notes.locator("#current-slide iframe").wait_for()
    page.locator("aside.notes mjx-mfrac").first.evaluate(TURN_AND_RECORD)
    notes.locator(".speaker-controls-notes mjx-mfrac").first.wait_for()
    above, below = notes.evaluate(FRACTION)
    assert above["height"] > 0 and above["bottom"] <= below["top"]
    notes.wait_for_function("[...document.fonts].some(font => font.status == 'loaded')")
    notes.wait_for_timeout(1000)  # reveal.js holds a preview's message back for half a second
    assert page.evaluate("turns") == []

    turn_to(explorer)
    preview = notes.frame_locator("#current-slide iframe")
    slider = preview.locator("section.present input").first
    slider.press("End")
    expect(explorer.locator("input").first).to_have_value(slider.get_attribute("max"))
    explorer.locator("input").first.press("Home")
    expect(slider).to_have_value("0")
    shown = preview.locator("section.present .mlbook-explorer")
    assert shown.evaluate(READOUTS) == explorer.evaluate(READOUTS)
    here = position(page)
    notes.locator("body").press("PageDown")
    page.wait_for_function("here => Reveal.getIndices().h == here + 1", arg=here)


@pytest.mark.parametrize("scheme", sampled(["http", "file"], ["http"]))
def test_notes_window_follows_to_another_deck(page, site, served, scheme):
    open_deck(page, served if scheme == "http" else site.as_uri(), ROC)
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    current, upcoming = (
        popup.value.frame_locator(f"#{n}-slide iframe") for n in ("current", "upcoming")
    )
    current.locator(".reveal.ready").wait_for()
    page.get_by_role("link", name="All slides").click()
    page.locator("a[href='lecture.html']").click()
    page.locator(".reveal.ready").wait_for()

    explorer = page.locator(".mlbook-explorer").last  # further on than the first deck is long
    turn_to(explorer)
    titles, here = page.locator("section > :is(h1, h2)").all_text_contents(), position(page)
    assert here > 25
    for preview, title in [(current, titles[here]), (upcoming, titles[here + 1])]:
        expect(preview.locator("section.present > :is(h1, h2)")).to_have_text(title, timeout=30_000)
    expect(popup.value.locator(".speaker-controls-notes")).to_contain_text("What you should see")
    slider = current.locator("section.present input").first
    slider.press("End")
    expect(explorer.locator("input").first).to_have_value(slider.get_attribute("max"))


@pytest.mark.exhaustive
def test_a_slow_preview_cannot_move_the_room_and_then_catches_up_with_its_slider(page, served):
    open_deck(page, served, ROC)
    explorer = page.locator(".mlbook-explorer").first
    turn_to(explorer)
    explorer.locator("input").first.press("End")
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    preview = popup.value.frame_locator("#current-slide iframe")
    expect(preview.locator("section.present input").first).to_have_value(
        explorer.locator("input").first.input_value(), timeout=30_000
    )

    # The notes window is too busy to pass on the room's position, so a preview starts at slide 1.
    popup.value.add_init_script("""addEventListener("message", (event) => {
        if (JSON.parse(event.data).method === "setState") event.stopImmediatePropagation() })""")
    page.goto(f"{served}/slides/lecture.html#/20")
    page.locator(".reveal.ready").wait_for()
    expect(preview.locator(".ready .present > h1")).to_have_text(
        LECTURES["lecture"]["title"], timeout=30_000
    )
    preview.locator(".navigate-right").click()
    expect(preview.locator(".slide-number-a")).to_have_text("2")
    popup.value.wait_for_timeout(1000)  # reveal.js holds a preview's message back for half a second
    assert position(page) == 20


@pytest.mark.parametrize("name", sampled(LECTURES, ["lecture"]))
def test_a_lecture_has_a_case_to_vote_on_and_its_activities_fit(page, site, name):
    open_deck(page, site.as_uri(), name)
    steps = LECTURES[name]["steps"]
    vote = page.locator("section:has(.activity blockquote)")
    assert vote.count() == 1 and vote.locator(".body li").count() > 3
    (case,) = (step["case"] for step in steps if "case" in step)
    links = [f"../book/cases/{case}.html"]
    links += [
        f"../book/drills.html?{s['drill']}=1#drill-{s['drill']}" for s in steps if "drill" in s
    ]
    found = page.locator(".source a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert sorted(found) == sorted(links)
    assert page.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize("name", LECTURES)
def test_each_plan_leads_to_its_deck_and_names_the_right_slides(site, name):
    teaching = soup(site / "book" / "teaching.html")
    plan = teaching.select_one(f"a[href='../slides/{name}.html']").find_next("tbody")
    deck = soup(site / "slides" / f"{name}.html")
    slides, last = deck.select(".slides > section"), 1
    for row, step in zip(plan.select("tr"), LECTURES[name]["steps"], strict=True):
        first, *end = map(int, row.select("td")[1].text.split("–"))
        assert first == last + 1 and slides[first - 1].find(["h1", "h2"]).text == step["title"]
        last = max([first, *end])
    assert last == len(slides) and row.td.text.endswith("–90")
    assert 36 <= len(slides) <= 48  # about two minutes each


def test_index_and_chapters_lead_to_the_decks(page, served):
    page.goto(f"{served}/slides/index.html")
    links = page.locator("main div a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert links == [f"{name}.html" for name in [*LECTURES, *NAMES]]
    page.goto(f"{served}/chapters/{ROC}.html")
    with page.expect_popup() as deck:
        page.get_by_role("link", name="Slides", exact=True).click()
    deck.value.wait_for_url(f"{served}/slides/{ROC}.html*")
