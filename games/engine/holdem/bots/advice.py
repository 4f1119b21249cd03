"""Hard's valuations in words, for the coach."""

from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.holdem.bots import hard
from games.engine.holdem.bots.valuing import Prospect, Valuer
from games.engine.holdem.following import Spot
from games.engine.holdem.view import View
from games.engine.words import estimate
from wording import Phrase, define, phrase

_PRICE = "Calling {to_call:,} to win {pot:,} needs {needed:.0%}; you have {equity}"
_IF_CALLED = "If called, you win {equity} of the time."

define(
    "holdem.label",
    {
        "fold": "Fold",
        "check": "Check",
        "call": "Call {amount:,}",
        "bet": "Bet {amount:,}",
        "raise": "Raise to {amount:,}",
        "all_in": "All in",
    },
)
define(
    "holdem.reason",
    {
        "may_take_it": "Everyone folds {folds} of the time, leaving you the {pot:,}. " + _IF_CALLED,
        "will_be_called": "There is {pot:,} to play for. " + _IF_CALLED,
        "free": "You have {equity} of a {pot:,} pot, and can stay in free.",
        "needless_fold": "That gives up {equity} of a {pot:,} pot for nothing.",
        "price": _PRICE + ".",
        "price_but_draw": _PRICE + ", but stand to win more when you hit.",
        "price_but_more_to_win": _PRICE + ", but there is more to be won.",
        "price_but_more_betting": _PRICE + ", but more betting may come.",
    },
)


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
    label, reason = _label(prospect.action, sight, spot), _reason(prospect, spot, best)
    return Valuation.phrased(prospect.action, prospect.value, label, reason)


def _label(action: Action, sight: Sight[View], spot: Spot) -> Phrase:
    if action["kind"] == "call":
        return phrase("holdem.label.call", amount=spot.to_call)
    if action["kind"] != "raise":
        return phrase(f"holdem.label.{action['kind']}")
    if action["amount"] == sight.legal[-1]["max"]:
        return phrase("holdem.label.all_in")
    key = "holdem.label.raise" if spot.to_match else "holdem.label.bet"
    return phrase(key, amount=action["amount"])


def _reason(prospect: Prospect, spot: Spot, best: bool) -> Phrase:
    def because(name: str, **parts: object) -> Phrase:
        equity = estimate(prospect.equity)
        return phrase(f"holdem.reason.{name}", pot=spot.pot, equity=equity, **parts)

    kind = prospect.action["kind"]
    if kind == "raise" and prospect.folds > 0.01:
        return because("may_take_it", folds=estimate(prospect.folds))
    if kind == "raise":
        return because("will_be_called")
    if not spot.to_call:
        return because("free" if kind == "check" else "needless_fold")
    name, more_to_come = "price", spot.street < 5 and spot.may_raise
    if kind == "call" and prospect.equity < spot.price and prospect.value > 0:
        name = "price_but_draw" if more_to_come else "price_but_more_to_win"
    elif kind == "fold" and best and prospect.equity > spot.price and (more_to_come or spot.behind):
        name = "price_but_more_betting"
    return because(name, to_call=spot.to_call, needed=spot.price)
