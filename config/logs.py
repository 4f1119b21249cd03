import logging
import re

#: Nothing logs these on purpose, but an exception may quote a state, a row or an address.
_PRIVATE = [
    (re.compile(r"""(["'])[2-9TJQKA][cdhs](?=\\*["'])"""), r"\1??"),
    (re.compile(r"(://[^/\s:@]*:)[^/\s@]+(?=@)"), r"\1…"),
    (
        re.compile(
            r"(/join/|/c/|/continue/|/invitation/|/first-run/|/reset/key/|/confirm-email/|/alerts/off/)[\w:%-]+"
        ),
        r"\1…",
    ),
]


class Discreet(logging.Formatter):
    """Blanks out cards, passwords in URLs, and the tokens in links."""

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for pattern, blank in _PRIVATE:
            text = pattern.sub(blank, text)
        return text
