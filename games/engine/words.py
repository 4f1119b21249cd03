"""Figures and comparisons as the coach says them."""

from collections.abc import Sequence

from games.engine.game import Action, Valuation
from wording import Phrase, Wording, _, define, phrase


def percent(chance: float) -> int:
    """The figure that a player reads, so that no sentence rests on a difference that it hides."""
    return 0 if chance < 0.01 else 100 if chance > 0.99 else round(100 * chance)


def roughly(chance: float) -> str:
    """An estimate never claims to be a certainty."""
    shown = percent(chance)
    if shown in (0, 100):
        return _("over 99%") if shown else _("under 1%")
    return _("about {chance:.0%}", chance=shown / 100)


def estimate(chance: float) -> Phrase:
    return phrase("chance.roughly", chance=float(chance))


def followed_by(sentence: str) -> Wording:
    """The wording of a `reason` and then this sentence, which is marked with `N_`."""
    return lambda reason, **parts: f"{reason} {_(sentence, **parts)}"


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
    """The advised option, with a comparison after its reason."""
    assert best.label_phrase
    reason = phrase(key, reason=best.reason_phrase, **parts)
    return Valuation.phrased(best.action, best.value, best.label_phrase, reason)


define("chance", {"roughly": roughly})
