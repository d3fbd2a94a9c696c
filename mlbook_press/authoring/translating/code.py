"""Whether a page's catalogue fits its code, and whether that code then prints the same numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from ...notebook.cell import Cell
from ...notebook.page import Page
from ...translation import code

KEPT = "(printed in English)"  # its translation lists those words, such as a data set's values

_FIELD = re.compile(r"\{([^{}]*?)(?:[:!][<>^+z ,\d]*(?:\.\d+)?([a-z%]?))?\}")
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)*")
_WORD = re.compile(r"\w*[a-z]{2}\w*", re.ASCII)
_LIBRARY = re.compile(r"NumPy|SciPy|scikit-learn|pandas|\bmb\b(?:\.\w+)*", re.ASCII)


def faults(english: Page, words: Mapping[str, str]) -> list[str]:
    texts: dict[str, str] = {KEPT: ""}
    found = []

    def note(cell: Cell, keys: list[str]) -> str:
        text = keys[-1]
        texts.update(dict.fromkeys(keys, text))
        explains = text.startswith("# ") or f'"""{text}"""' in cell.source
        if explains and _WORD.search(text) and words.keys().isdisjoint(keys):
            found.append(f"{cell.id}: {text!r} has no translation")
        return text

    code.rewritten(english, note)
    for message, translation in words.items():
        if message not in texts:
            found.append(f"{message!r} is no longer in the code")
        elif _fields(texts[message]) != _fields(translation):
            found.append(f"{message!r} has other fields than {translation!r}")
    return found


def _fields(text: str) -> Counter[str]:
    """What an f-string shows. Its widths, and the words inside its fields, are the translator's."""
    text = re.sub(r"mb\.wide\(([^{}]*)\)(?=[:}])", r"\1", text)
    fields = (re.sub(r"'[^']*'", "''", field) for field, _ in _FIELD.findall(text))
    return Counter(field for field in fields if field != "''")


def printed_faults(english: Page, run: Page, words: Mapping[str, str]) -> Iterator[str]:
    """Compare a translated page's outputs with those that the English stores."""
    shown = {cell.id: _printed(cell) for cell in run.code}
    for cell in english.code:
        numbers = [Counter(_NUMBER.findall(text)) for text in (_printed(cell), shown[cell.id])]
        if lost := numbers[0] - numbers[1]:
            yield f"{cell.id}: no longer prints {', '.join(lost)}"
        answers = re.findall(r"(\w+)=", "".join(re.findall(r"mb\.check\([^)]*", cell.source)))
        allowed = {*answers, *words.get(KEPT, "").split()}
        if left := sorted(set(_WORD.findall(_LIBRARY.sub("", shown[cell.id]))) - allowed):
            yield f"{cell.id}: prints in English: {' '.join(left)}"


def _printed(cell: Cell) -> str:
    """The text that a reader sees. That of a figure or an explorer only stands in for it."""
    texts = (
        output.get("text") or output.get("data", {}).get("text/plain", "")
        for output in cell.outputs
    )
    drawn = "mb.explore." in cell.source
    return "\n".join(
        text
        for text, output in zip(texts, cell.outputs)
        if "text" in output or not (drawn or text.startswith("<"))
    )
