"""Figures as the coach says them."""

from wording import Phrase, define, phrase


def roughly(chance: float) -> str:
    """An estimate never claims to be a certainty."""
    if chance < 0.01:
        return "under 1%"
    return "over 99%" if chance > 0.99 else f"about {chance:.0%}"


def estimate(chance: float) -> Phrase:
    return phrase("chance.roughly", chance=float(chance))


define("chance", {"roughly": roughly})
