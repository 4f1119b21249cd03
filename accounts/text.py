"""What people type for others to read: names, chat, reports, reasons and appeals."""

import re
import unicodedata

#: Control characters, and the marks that would turn the text after them back to front.
_UNWANTED = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
#: What may draw nothing: Unicode's default ignorable code points, and its blank symbols.
_BLANK = (
    "[ \xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U00013430-\U00013442\U00016fe4"
    "\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_INVISIBLE = re.compile(f"{_BLANK}*")
#: Persian and some Indian scripts need these between letters, and so do emoji.
JOINERS = re.compile(
    "(?<=[^\\x00-\\u05ff\u200c\u200d])[\u200c\u200d](?=[^\\x00-\\u05ff\u200c\u200d])"
)
#: What draws nothing, yet is part of a spelling: a joiner, a symbol's colour, or a flag's country.
_SPELLING = (
    f"{JOINERS.pattern}|(?<=[^\\w\\s\ufe0f])\ufe0f|\ufe0f(?=\u20e3)"
    "|(?<=\U0001f3f4)[\U000e0061-\U000e007a]{5}\U000e007f"
)
_NEEDLESS = re.compile(f"(?P<kept> |{_SPELLING})|{_BLANK}")


def plain(text: str) -> str:
    """One line that cannot disturb what is around it. Markup is left to be escaped where shown.

    It is empty if it would draw nothing. Beside anything else the invisible characters stay,
    since emoji and many scripts are spelt with them.
    """
    line = " ".join(_UNWANTED.sub("", text).split())
    return "" if _INVISIBLE.fullmatch(line) else line


def visible(text: str) -> str:
    """As `plain`, and with nothing hidden in it that its spelling does not need."""
    return plain(_NEEDLESS.sub(r"\g<kept>", plain(text)))


def has_piled_marks(text: str) -> bool:
    """Accents stacked high enough to spill over whatever is drawn above."""
    return "MMMMM" in "".join(unicodedata.category(char)[0] for char in text)
