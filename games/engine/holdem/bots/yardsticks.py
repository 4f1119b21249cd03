"""Fixed opponents to measure against. Never improve them."""

from games.engine.game import Action, Sight
from games.engine.holdem.view import View


def always_call(sight: Sight[View]) -> Action:
    return {"kind": "call" if sight.view.to_call else "check"}


def always_all_in(sight: Sight[View]) -> Action:
    last = sight.legal[-1]
    return {"kind": "raise", "amount": last["max"]} if "max" in last else always_call(sight)


def always_min_raise(sight: Sight[View]) -> Action:
    last = sight.legal[-1]
    return {"kind": "raise", "amount": last["min"]} if "min" in last else always_call(sight)


def bet_whenever_checked_to(sight: Sight[View]) -> Action:
    """Bets two thirds of the pot whenever it could check, and calls any bet."""
    view, last = sight.view, sight.legal[-1]
    if view.to_call or "min" not in last:
        return always_call(sight)
    bets = [seat.bet for seat in view.seats]
    amount = max(bets) + (sum(view.pots) + sum(bets)) * 2 // 3
    return {"kind": "raise", "amount": min(max(amount, last["min"]), last["max"])}
