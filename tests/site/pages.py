"""Ways of using a page that several browser tests share."""

import contextlib
import re
from functools import cache
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from bs4 import BeautifulSoup

ACCESSIBILITY = Path(__file__).with_name("accessibility.js").read_text(encoding="utf-8")
PHONE = {"width": 375, "height": 667}
LAPTOP = {"width": 1366, "height": 650}

PICTURE = "e => [...e.querySelectorAll('svg [data-track]')].map(mark => mark.outerHTML).join()"
READOUTS = """e => Object.fromEntries([...e.querySelectorAll('output')].map(
    output => [output.previousSibling.textContent.trim(), output.textContent]))"""
UNTYPESET = r"""element => {
    const copy = element.cloneNode(true);
    const faults = [...copy.querySelectorAll(
        "mjx-merror, mjx-mtext[style*=red], .math:not(:has(mjx-container))")];
    copy.querySelectorAll("mjx-container, pre, code, script, style").forEach(e => e.remove());
    const leftovers = copy.textContent.matchAll(/(\$|\\[a-z(\[]).*/g);
    return [...faults.map(e => e.textContent), ...leftovers];
}"""


@cache
def soup(path):
    """A built page, without the drawings and the code, which are most of it and slow to parse."""
    html = re.sub(r"(?s)<(svg|script|pre)\b.*?</\1>", "", path.read_text(encoding="utf-8"))
    return BeautifulSoup(html, "html.parser")


def visit(page, url):
    """Open a page with its folds open, and wait until its maths is typeset."""
    page.goto(url)
    page.evaluate("document.querySelectorAll('article details').forEach(fold => fold.open = true)")
    settle(page)


def settle(page):
    """Wait for the maths, the fonts, and the frames in which the page fits itself to the window."""
    page.evaluate("""async () => {
        await window.MathJax?.startup?.promise;
        document.body.offsetHeight;  // lay the page out, so that its fonts are asked for
        await document.fonts.ready;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }""")


def move_by_keyboard(slider):
    """Send a slider to whichever end is further away."""
    position, last = int(slider.input_value()), int(slider.get_attribute("max"))
    slider.press("Home" if position > last / 2 else "End")


def barriers(page, within="article.bd-article", contrast=True, *, only=None, skip=()):
    """What axe rates serious or critical. Contrast is its slowest rule. The last two name rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    options = {"within": within, "only": only, "skip": [*skip]}
    if not contrast:
        options["skip"].append("color-contrast")
    return page.evaluate(f"options => ({ACCESSIBILITY}).barriers(options)", options)


@contextlib.contextmanager
def thinned(page):
    """The page without the elements that slow axe down and that no theme or width can spoil."""
    restore = page.evaluate_handle(f"() => ({ACCESSIBILITY}).thin()")
    yield
    restore.evaluate("restore => restore()")
