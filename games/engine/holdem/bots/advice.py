"""Hard's valuations in words, for the coach."""

from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.holdem.bots import hard
from games.engine.holdem.bots.valuing import Prospect, Valuer
from games.engine.holdem.following import Spot
from games.engine.holdem.view import View
from games.engine.words import roughly


def appraise(sight: Sight[View], also: Action | None) -> Appraisal:
    valuer = Valuer(sight, exact=True)
    spot, every = valuer.spot, valuer.prospects(also)
    playable = hard.playable(valuer, every)
    quiet = max(each.value for each in playable if each.action["kind"] != "raise")
    ranked = [_doubted(each, quiet, spot) for each in playable]
    best = max(each.value for each in ranked)
    # What Hard would never play is not recommended, whatever it seems to be worth.
    ranked += [each._replace(value=min(each.value, best)) for each in every if each not in playable]
    ranked.sort(key=lambda each: each.value, reverse=True)
    options = [_in_words(each, sight, spot, each is ranked[0]) for each in ranked]
    at_stake = max(each.get("amount", 0) for each in (options[0].action, also or {}))
    margin = 0.06 * (spot.pot + spot.to_call + min(at_stake, spot.depth * spot.big_blind))
    return Appraisal(options, max(margin, 0.3 * spot.big_blind))


def _doubted(prospect: Prospect, quiet: float, spot: Spot) -> Prospect:
    """A bluff's worth rests on a guess at the folds, so it must be clearly best to be advised."""
    if not hard.is_bluff(prospect, spot) or prospect.value <= quiet:
        return prospect
    doubt = 0.15 * max(spot.pot, prospect.action["amount"])
    return prospect._replace(value=max(quiet - 0.01, prospect.value - doubt))


def _in_words(prospect: Prospect, sight: Sight[View], spot: Spot, best: bool) -> Valuation:
    action, equity = prospect.action, roughly(prospect.equity)
    needed = spot.price
    price = f"Calling {spot.to_call:,} to win {spot.pot:,} needs {needed:.0%}; you have {equity}"
    more_to_come = spot.street < 5 and spot.may_raise
    if action["kind"] == "raise":
        amount, verb = action["amount"], "Raise to" if spot.to_match else "Bet"
        label = "All in" if amount == sight.legal[-1]["max"] else f"{verb} {amount:,}"
        reason = (
            f"Everyone folds {roughly(prospect.folds)} of the time, leaving you the {spot.pot:,}. "
            f"If called, you win {equity} of the time."
            if prospect.folds > 0.01
            else f"There is {spot.pot:,} to play for. If called, you win {equity} of the time."
        )
    elif action["kind"] == "check":
        label, reason = "Check", f"You have {equity} of a {spot.pot:,} pot, and can stay in free."
    elif action["kind"] == "call":
        label = f"Call {spot.to_call:,}"
        hope = prospect.equity < needed and prospect.value > 0
        why = "stand to win more when you hit" if more_to_come else "there is more to be won"
        reason = price + (f", but {why}." if hope else ".")
    elif spot.to_call:
        label = "Fold"
        doubtful = best and prospect.equity > needed and (more_to_come or spot.behind)
        reason = price + (", but more betting may come." if doubtful else ".")
    else:
        label, reason = "Fold", f"That gives up {equity} of a {spot.pot:,} pot for nothing."
    return Valuation(action, prospect.value, label, reason)
