"""Ways of reading a PDF back, in any language."""

import functools
import re
import unicodedata

import nbformat
from fontTools.ttLib import TTFont
from pypdf import PdfReader
from pypdfium2 import PdfDocument, raw

from mlbook_press.handouts import fonts
from tests.project import ROOT

MISSING_GLYPH = "\0"


def letters(text):
    """Text without the spacing, punctuation and ligatures that printing changes."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text))


@functools.cache
def cells(chapter):
    return nbformat.read(ROOT / f"{chapter}.ipynb", as_version=4).cells


@functools.cache
def pages(site, name):
    with PdfDocument(site / "downloads" / f"{name}.pdf") as pdf:
        return [_text(page.get_textpage()) for page in pdf]


def _text(page):
    """Letter by letter, since get_text_range would leave out a missing glyph."""
    return "".join(chr(raw.FPDFText_GetUnicode(page.raw, i)) for i in range(page.count_chars()))


def fonts_of_the_machine(site, name):
    used = {
        (font.get("/BaseFont") or font["/FontDescriptor"]["/FontName"]).rpartition("+")[2]
        for page in PdfReader(site / "downloads" / f"{name}.pdf").pages
        for font in (entry.get_object() for entry in page["/Resources"].get("/Font", {}).values())
    }
    names = (TTFont(face.path)["name"].getDebugName(6) for face in fonts.FOR_PRINT)  # PostScript's
    ours = ("MathJax", "MJX", *(name.split("-")[0] for name in names))
    assert used
    return [font for font in used if not font.startswith(ours)]
