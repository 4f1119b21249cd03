"""Shares of a mix, or of a range, as they are listed."""

#: Too small to mention.
CRUMB = 0.07


def beyond_crumbs(shares: dict[str, float]) -> list[str]:
    """The largest first."""
    return sorted((each for each in shares if shares[each] >= CRUMB), key=lambda at: -shares[at])


def listed(words: list[str], joint: str) -> str:
    *others, last = words
    return f"{', '.join(others)} {joint} {last}" if others else last
