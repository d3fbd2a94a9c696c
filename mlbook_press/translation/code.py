"""The words in a page's code: its strings and its comments. The page's own catalogue has them."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from mlbook_utils._language import in_context

from ..notebook.cell import Cell
from ..notebook.page import Page

Change = Callable[[Cell, list[str]], str]

_WORDS = re.compile(
    r"(?P<indent>^ *)(?P<block>#.*(?:\n(?P=indent)#.*)*)"  # whole lines of comment are one message
    r"|(?P<comment>#.*)"
    r"""|(?P<quote>\"{3}|["'])(?P<string>(?s:\\.|.)*?)(?P=quote)""",
    re.MULTILINE,
)
_KEY = re.compile(r'(?<=\w\[")[^"]+(?="\])')  # prose that quotes `scores["plain"]` follows the code


def rewritten(page: Page, change: Change) -> Page:
    """Hand `change` the catalogue's keys for each comment and each string.

    They run from the narrowest to the widest: for this use in this cell, for this cell, and for the
    page. The last is the text itself: a comment with its #, or what stands between the quotes.
    """

    def in_cell(cell: Cell) -> Cell:
        uses: Counter[str] = Counter()

        def changed(text: str) -> str:
            uses[text] += 1
            contexts = [f"{cell.id} use {uses[text]}", cell.id]
            return change(cell, [*(in_context(context, text) for context in contexts), text])

        def put(found: re.Match[str]) -> str:
            if quote := found["quote"]:
                return quote + changed(found["string"]) + quote
            indent = found["indent"] or ""
            comment = re.sub(r"\n *", "\n", found["block"] or found["comment"])
            return indent + changed(comment).replace("\n", f"\n{indent}")

        return replace(cell, source=_WORDS.sub(put, cell.source))

    return page.having(in_cell(cell) if cell.is_code else cell for cell in page.cells)


def translated(page: Page, words: Mapping[str, str]) -> Page:
    """The narrowest entry wins. A string with no entry stays."""

    def word(cell: Cell, keys: list[str]) -> str:
        return next((words[key] for key in keys if key in words), keys[-1])

    def with_keys(cell: Cell) -> Cell:
        return replace(cell, source=_KEY.sub(lambda key: words.get(key[0], key[0]), cell.source))

    return page.having(c if c.is_code else with_keys(c) for c in rewritten(page, word).cells)
