"""What people type for others to read: chat, reports, reasons and appeals."""

import re

#: Control characters, and the marks that would turn the text after them back to front.
_UNWANTED = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
#: What may draw nothing: Unicode's default ignorable code points, and its blank symbols.
_INVISIBLE = re.compile(
    "[ \xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U00013430-\U00013442\U00016fe4"
    "\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]*"
)


def plain(text: str) -> str:
    """One line that cannot disturb what is around it. Markup is left to be escaped where shown.

    It is empty if it would draw nothing. Beside anything else the invisible characters stay,
    since emoji and many scripts are spelt with them.
    """
    line = " ".join(_UNWANTED.sub("", text).split())
    return "" if _INVISIBLE.fullmatch(line) else line
