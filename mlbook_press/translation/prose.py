"""A page's translation: a Markdown file, with a line <!-- KEY DIGEST --> above each passage.

The digest is that of the English which was translated.
"""

import re
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from pathlib import Path

from ..edition import Edition
from ..notebook import links
from ..notebook.cell import Cell
from ..notebook.markdown import headings
from ..notebook.page import Page
from . import code, pages

_MARKER = re.compile(r"^<!-- (\S+) ([0-9a-f]{6}) -->$", re.MULTILINE)
_CHOOSE = """\
import pandas as pd

import mlbook_utils as mb

mb.use_language("{}")
pd.set_option("display.unicode.east_asian_width", True)"""
_SHOW = re.compile(r"^( *)plt\.show\(\)", re.MULTILINE)
NOTE = "/note"  # a passage that only this language has, after the one whose key it extends


@dataclass(frozen=True)
class Passage:
    digest: str
    text: str


def digest(english: str) -> str:
    return sha256(" ".join(english.split()).encode()).hexdigest()[:6]


def translated_pages(edition: Edition) -> list[str]:
    """Such as "chapters/2-3-4-costs". A page with no file stays in English."""
    return [
        path.relative_to(edition.files).with_suffix("").as_posix()
        for path in sorted(edition.files.glob("*/**/*.md"))
    ]


def read(path: Path) -> dict[str, Passage]:
    if not path.exists():
        return {}
    before, *parts = _MARKER.split(path.read_text(encoding="utf-8"))
    keys = parts[::3]
    if before.strip():
        raise SystemExit(f"{path} must start with a line such as <!-- KEY DIGEST -->.")
    if twice := sorted({key for key in keys if keys.count(key) > 1}):
        raise SystemExit(f"{path} has more than one passage called {', '.join(twice)}.")
    return {key: Passage(d, text.strip()) for key, d, text in zip(keys, parts[1::3], parts[2::3])}


def write(path: Path, passages: dict[str, Passage]) -> None:
    parts = [f"<!-- {key} {each.digest} -->\n{each.text}\n" for key, each in passages.items()]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(parts), encoding="utf-8")


def translated(page: Page, edition: Edition) -> Page:
    """The page in this edition. A passage that is out of date stays in English."""
    if not (translation := read(edition.translation(page.name))):
        return page

    def change(key: str, english: str) -> str:
        found = (translation.get(name) for name in (key, key + NOTE))
        own, note = (p.text if p and p.digest == digest(english) else "" for p in found)
        text = f"{_with_english_names(own or english, english)}\n\n{note}".strip()
        return links.labelled(text, page.name, partial(_mark, edition))

    page = replace(pages.rewritten(page, change, edition), language=edition.language)
    if not page.code:
        return page
    return _drawing_in(edition.language, code.translated(page, edition.words(page.name)))


def _mark(edition: Edition, target: str) -> str:
    """It is part of the link's words, so the slides, the PDFs and the notebooks have it too."""
    _ = edition.translator("site")
    mark = _("(in English)")
    return "" if edition.has(target) else f'<small class="mlbook-in-english">{mark}</small>'


def _with_english_names(text: str, english: str) -> str:
    lines = text.split("\n")
    for own, original in zip(headings(text), headings(english)):
        if own.level > 1:
            lines[own.line] = f"{lines[own.line].rstrip()} <!-- {original.slug} -->"
    return "\n".join(lines)


def _drawing_in(language: str, page: Page) -> Page:
    """Add the only code that the English lacks: the choice of language, and its use on figures."""
    choose = _CHOOSE.format(language)
    first, *rest = (
        replace(c, source=_SHOW.sub(r"\1mb.plots.translate()\n\g<0>", c.source)) if c.is_code else c
        for c in page.cells
    )
    return page.having([first, Cell("language", choose, "code", ("remove-cell",)), *rest])
