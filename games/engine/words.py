"""Figures as the coach says them."""


def roughly(chance: float) -> str:
    """An estimate never claims to be a certainty."""
    if chance < 0.01:
        return "under 1%"
    return "over 99%" if chance > 0.99 else f"about {chance:.0%}"
