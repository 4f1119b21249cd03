"""Figures and comparisons as the coach says them."""

from collections.abc import Sequence

from games.engine.game import Action, Valuation
from wording import Phrase, Wording, define, phrase


def percent(chance: float) -> int:
    """The figure that a player reads, so that no sentence rests on a difference that it hides."""
    return 0 if chance < 0.01 else 100 if chance > 0.99 else round(100 * chance)


def roughly(chance: float) -> str:
    """An estimate never claims to be a certainty."""
    shown = percent(chance)
    return {0: "under 1%", 100: "over 99%"}.get(shown, f"about {shown}%")


def estimate(chance: float) -> Phrase:
    return phrase("chance.roughly", chance=float(chance))


def going_on(ending: str) -> Wording:
    """The wording of a `reason` whose last sentence runs on into this ending."""
    return lambda reason, **parts: reason.removesuffix(".") + ending.format_map(parts)


def alternatives(options: Sequence[Valuation]) -> list[Valuation]:
    """Other decisions than the first. Another size of raise, or an equal card, is not one."""
    best, *rest = options
    return [
        each
        for each in rest
        if each.value != best.value and not ("amount" in each.action and "amount" in best.action)
    ]


def made_instead(options: Sequence[Valuation], made: Action | None) -> Valuation | None:
    """In a review the advice is set against the move that was made, unless that is the advice."""
    return next((each for each in options[1:] if each.action == made), None)


def compared(best: Valuation, key: str, **parts: object) -> Valuation:
    """The advised option, with its reason made part of a comparison."""
    assert best.label_phrase
    reason = phrase(key, reason=best.reason_phrase, **parts)
    return Valuation.phrased(best.action, best.value, best.label_phrase, reason)


define("chance", {"roughly": roughly})
