"""What people type for others to read: chat, reports, reasons and appeals."""

import re

#: Control characters, and the marks that would turn the text after them back to front.
_UNWANTED = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def plain(text: str) -> str:
    """One line that cannot disturb what is around it. Markup is left to be escaped where shown."""
    return " ".join(_UNWANTED.sub("", text).split())
