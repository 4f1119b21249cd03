"""Shares of a mix, or of a range, as they are listed."""

from wording import _

#: Too small to mention.
CRUMB = 0.07


def beyond_crumbs(shares: dict[str, float]) -> list[str]:
    """The largest first."""
    return sorted((each for each in shares if shares[each] >= CRUMB), key=lambda at: -shares[at])


def either(words: list[str]) -> str:
    *others, last = words
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last
