"""The book's words in the chosen language: see docs/translating.md."""

import logging
import re
from collections.abc import Sequence

import matplotlib.pyplot as plt
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.text import Text

from .. import _labels, _language
from ._text import add_hangul_font, has_hangul

_COMMAND = re.compile(r"\\[A-Za-z]+")  # of mathtext
_LOG = logging.getLogger("mlbook_utils.words")  # from which a translator's list is made


def translated(text: str, contexts: Sequence[str] = ()) -> str:
    """The text of a label. "fold 3 of 10" is the message "fold {1} of {2}".

    ``contexts`` are the labels around it, which settle the meaning of a word such as "Depth".
    """
    if _language.current() == _language.ENGLISH or not _labels.has_word(_COMMAND.sub("", text)):
        return text
    if has_hangul(text):  # a plot has done its part, and left the name in "name (summary)"
        name, bracket, summary = text.partition(" (")
        return text if has_hangul(name) else translated(name) + bracket + summary
    _LOG.debug("%r", message := _labels.message(text))
    words = _language.catalogue(_language.current(), "figures")
    keys = [_language.in_context(_labels.message(context), message) for context in contexts]
    found = next((words[key] for key in [*keys, message] if key in words), None)
    return _labels.filled(found, text) if found else text


def translate(figure: Figure | None = None) -> None:
    """Put one of the book's own figures into the language of ``mb.use_language``.

    The Korean chapters call this before they show a figure. Every label that the book
    uses is replaced, so it is not for a figure of yours.

    :param figure: By default, the current one.

    >>> import matplotlib.pyplot as plt
    >>> ax = plt.subplot(xlabel="Recall")
    >>> mb.plots.translate()
    >>> ax.get_xlabel()
    'Recall'
    """
    if _language.current() == _language.ENGLISH:
        return
    figure = figure or plt.gcf()
    around = [label for ax in figure.axes for label in (ax.get_xlabel(), ax.get_ylabel())]
    for axis in figure.findobj(Axis):
        # A tick's text is written afresh at each drawing, so it is the ticks that must change.
        names = [label.get_text() for label in axis.get_ticklabels()]
        if (shown := [translated(name, around) for name in names]) != names:
            axis.set_ticks(axis.get_ticklocs(), shown)
    for text in figure.findobj(Text):
        text.set_text(translated(text.get_text(), around))
    add_hangul_font(figure)
