"""The language that a reader has chosen, and each language's catalogues and fonts."""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from . import _options

_PACKAGE = Path(__file__).resolve().parent
_PACKED = _PACKAGE / "_translations"  # in a wheel. In a clone they lie beside the package.
TRANSLATIONS = _PACKED if _PACKED.is_dir() else _PACKAGE.parent / "translations"
ENGLISH = "en"

_current = ENGLISH


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.parent.name for path in TRANSLATIONS.glob("*/edition.toml"))]


def use_language(language: str) -> None:
    """Show figures, results, hints and reports in this language: ``"en"`` or ``"ko"``.

    Your own words stay as you wrote them, and matplotlib gets a font for the language's letters.
    Error messages, and the headings of ``to_frame``, are in English in every language.
    """
    global _current
    _current = _options.choice(language, "language", *languages())
    if family := font(_current):
        from matplotlib import rcParams

        rcParams["font.family"] = list(dict.fromkeys([*rcParams["font.family"], family]))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    global _current
    chosen, _current = _current, language
    try:
        yield
    finally:
        _current = chosen


def current() -> str:
    return _current


def translator(domain: str) -> Callable[[str], str]:
    """The ``_`` of one catalogue, in whichever language is chosen when it is called."""
    return lambda message: catalogue(_current, domain).get(message, message)


def settings(language: str) -> dict[str, Any]:
    if language == ENGLISH:
        return {"name": "English"}
    return tomllib.loads((TRANSLATIONS / language / "edition.toml").read_text(encoding="utf-8"))


@cache
def font(language: str) -> str | None:
    """Give matplotlib a translation's own fonts, under a name that hides no installed font."""
    family, files = f"mlbook-{language}", settings(language).get("fonts", {})
    for weight, file in files.items():
        from matplotlib.font_manager import FontEntry, fontManager

        path = str(TRANSLATIONS / language / file)
        fontManager.ttflist.append(FontEntry(path, name=family, weight=weight, size="scalable"))
    return family if files else None


def in_context(context: str, message: str) -> str:
    """A catalogue's key for an entry with a ``msgctxt``, joined as gettext joins them."""
    return f"{context}\x04{message}"


@cache
def catalogue(language: str, domain: str) -> dict[str, str]:
    path = TRANSLATIONS / language / f"{domain}.po"
    if not path.exists():
        return {}
    import polib  # English needs no catalogue, and so no reader for one

    entries = polib.pofile(str(path)).translated_entries()
    return {entry.msgid_with_context: entry.msgstr for entry in entries}
