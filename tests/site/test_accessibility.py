"""Every page over HTTP, in both themes and at both widths, from one visit."""

import pytest

from tests.project import PAGES
from tests.site.pages import LAPTOP, PHONE, UNTYPESET, barriers, settle, thinned, visit

pytestmark = pytest.mark.exhaustive

OF_COLOUR = ["color-contrast", "link-in-text-block"]  # a theme changes nothing but colours
SHORT = "book/running"  # a page with code


def barriers_by_look(page):
    """For a page on a laptop. Only the rules of colour are slow enough to need thinning there."""

    def in_theme(theme, only=None):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        return barriers(page, only=only)

    page.add_style_tag(content="* { transition: none !important }")
    found = {"laptop": barriers(page, skip=OF_COLOUR)}
    with thinned(page):
        found |= {f"{theme} laptop": in_theme(theme, OF_COLOUR) for theme in ("light", "dark")}
    page.set_viewport_size(PHONE)
    settle(page)
    with thinned(page):
        found["dark phone"] = in_theme("dark", OF_COLOUR)
        found["light phone"] = in_theme("light")
    return {look: faults for look, faults in found.items() if faults}


@pytest.mark.parametrize("name", PAGES[::-1])  # the reference pages are the slowest
def test_page_works_over_http_and_is_accessible_in_both_themes_and_windows(page, served, name):
    page.set_viewport_size(LAPTOP)
    visit(page, f"{served}/{name}.html")
    assert page.locator("article").evaluate(UNTYPESET) == []
    assert barriers_by_look(page) == {}


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(("window", "media"), [("laptop", "> 600px"), ("phone", "< 600px")])
def test_one_faint_colour_in_one_look_is_noticed(page, served, theme, window, media):
    page.set_viewport_size(LAPTOP)
    visit(page, f"{served}/{SHORT}.html")
    words = "".join(f'<span class="faint">{word}</span> ' for word in ["(", "faint", "x"])
    words += '<span class="faint" style="color: inherit !important">legible</span>'
    page.locator("article pre").first.evaluate("(code, words) => code.innerHTML += words", words)
    faint = {"light": "#ddd", "dark": "#333"}[theme]
    rule = f"[data-theme={theme}] .faint {{ color: {faint} !important }}"
    page.add_style_tag(content=f"@media (width {media}) {{ {rule} }}")
    assert barriers_by_look(page) == {
        f"{theme} {window}": [["color-contrast", '<span class="faint">faint</span>']]
    }


@pytest.mark.parametrize(
    ("ground", "text"),
    [
        ("", "background: #333"),
        ("", "opacity: 0.1"),
        ("height: 60px; background: #333", "position: absolute; top: 0"),
        ("position: absolute; inset: 0; background: #333", "position: relative"),
    ],
)
def test_an_ink_that_passed_on_the_page_is_measured_again_on_another_ground(
    page, served, ground, text
):
    visit(page, f"{served}/{SHORT}.html")
    parts = f'<div style="{ground}"></div><div style="{text}"><p>faint</p></div>'
    page.locator("article > section").evaluate(
        "(section, html) => section.insertAdjacentHTML('beforeend', html)",
        f'<p>legible</p><div style="position: relative">{parts}</div>',
    )
    assert barriers(page, only=OF_COLOUR) == [["color-contrast", "<p>faint</p>"]]


@pytest.mark.parametrize(("look", "hidden"), [("laptop", "< 600px"), ("light phone", "> 600px")])
def test_a_barrier_that_only_one_window_shows_is_noticed(page, served, look, hidden):
    page.set_viewport_size(LAPTOP)
    visit(page, f"{served}/{SHORT}.html")
    page.locator("article h1").evaluate("title => title.after(document.createElement('button'))")
    page.add_style_tag(content=f"@media (width {hidden}) {{ h1 + button {{ display: none }} }}")
    assert barriers_by_look(page) == {look: [["button-name", "<button></button>"]]}
