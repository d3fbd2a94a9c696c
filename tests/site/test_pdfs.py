"""The three PDFs, read back as text."""

import functools
import re

import pytest
from pypdf import PdfReader

from mlbook_press.notebook.cell import Cell
from tests.project import CHAPTERS
from tests.site.pdfs import MISSING_GLYPH, cells, fonts_of_the_machine, letters, pages

pytestmark = [pytest.mark.exhaustive, pytest.mark.xdist_group("pdfs")]


def probe(cell):
    """A cell's longest stretch of plain prose, from each end, since a page may end in it."""
    prose = re.sub(r"\$\$.*?\$\$|\$.*?\$|<.*?>|\]\(.*?\)", "\n", cell.source, flags=re.S)
    longest = max(map(letters, prose.splitlines()), key=len)
    return longest[:40], longest[-40:]


def tagged(chapter, tag, kind="markdown"):
    found = [c for c in cells(chapter) if tag in c.metadata.get("tags", []) and c.cell_type == kind]
    assert found or kind == "code"
    return found


def shown_code(cell):
    """A figure's "# Alt:" comment becomes its alt text, and is not printed."""
    return letters(Cell.read(cell).source)


def title(chapter):
    return letters(cells(chapter)[0].source.splitlines()[0])


@functools.cache
def text(site, name):
    """A PDF's letters, without the running titles and page numbers that interrupt them."""
    titles = "|".join(map(title, CHAPTERS))
    return "".join(
        re.sub(rf"^({titles})?{number}", "", letters(page))
        for number, page in enumerate(pages(site, name), start=1)
    )


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_problem_sheet_has_every_exercise_and_only_the_key_has_solutions(site, chapter):
    def found_in(cell):
        names = ("problems", "solutions", "book")
        return [name for name in names if any(end in text(site, name) for end in probe(cell))]

    for cell in tagged(chapter, "exercise"):
        assert found_in(cell) == ["problems", "solutions", "book"], cell.source
    for cell in tagged(chapter, "solution"):
        assert found_in(cell) == ["solutions", "book"], cell.source


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_key_has_the_solutions_code_and_what_it_prints(site, chapter):
    for cell in tagged(chapter, "solution", "code"):
        printed = [output.text for output in cell.outputs if "text" in output]
        for expected in [shown_code(cell), *map(letters, printed)]:
            assert expected in text(site, "solutions"), expected


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_book_has_all_the_code_and_the_explorers_readouts(site, chapter):
    code = [cell for cell in cells(chapter) if cell.cell_type == "code"]
    left_out = [cell for cell in code if shown_code(cell) not in text(site, "book")]
    assert left_out == tagged(chapter, "remove-input", "code")  # as on the site
    explorer = next(cell for cell in code if "mb.explore." in cell.source and cell.outputs)
    assert letters(explorer.outputs[-1].data["text/plain"]) in text(site, "book")


@pytest.mark.parametrize("name", ["book", "problems", "solutions"])
def test_contents_and_bookmarks_give_each_chapters_first_page(site, name):
    reader = PdfReader(site / "downloads" / f"{name}.pdf")
    marks = [mark for mark in reader.outline if not isinstance(mark, list)]
    starts = {letters(mark.title): reader.get_destination_page_number(mark) for mark in marks}
    contents = letters("".join(pages(site, name)[:2]))
    for heading in map(title, CHAPTERS):
        number = starts[heading] + 1
        # A page's text starts with its footer: the running title, then the number.
        assert letters(pages(site, name)[number - 1]).startswith(f"{heading}{number}{heading}")
        assert f"{heading}{number}" in contents
    assert ({"Formulasheet", "Glossary", "References"} <= set(starts)) == (name == "book")


@pytest.mark.parametrize("name", ["book", "problems", "solutions"])
def test_no_raw_tex_and_no_link_to_a_local_file(site, name):
    tex = r"\\(?:t?frac|sum|mathbb|epsilon|cdot)\b.*|\\[(\[].*|\$\$.*"
    assert re.findall(tex, "".join(pages(site, name))) == []
    reader = PdfReader(site / "downloads" / f"{name}.pdf")
    links = [link.get_object() for page in reader.pages for link in page.get("/Annots", [])]
    assert len(links) >= len(CHAPTERS)
    addresses = [link["/A"]["/URI"] for link in links if "/A" in link]
    assert [address for address in addresses if not address.startswith("http")] == []


@pytest.mark.parametrize("name", ["book", "problems", "solutions"])
def test_no_font_comes_from_the_machine(site, name):
    assert fonts_of_the_machine(site, name) == []


def test_a_letter_that_no_font_has_is_read_back_as_missing(page, tmp_path):
    page.set_content("a&#x50000;b")  # Unicode has assigned nothing in this plane
    page.pdf(path=tmp_path / "downloads" / "planted.pdf")
    assert pages(tmp_path, "planted") == [f"a{MISSING_GLYPH}b"]
