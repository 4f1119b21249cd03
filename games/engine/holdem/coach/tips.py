"""Why a move is right, in one sentence that a beginner can use."""

from collections.abc import Sequence

from games.engine.cards import Card
from games.engine.holdem.bots.valuing import Prospect
from games.engine.holdem.coach.grids import Held
from games.engine.holdem.coach.mixes import deed_of, is_all_in
from games.engine.holdem.following import Spot
from games.engine.poker.draws import draw
from games.engine.poker.ranking import strength
from wording import N_, Phrase, define, phrase

#: Shares of the pot at a showdown.
_STRONG, _AHEAD, _BEHIND = 0.72, 0.55, 0.42
#: A chance that everyone folds which is worth playing for.
_MAY_FOLD = 0.1
#: In big blinds.
_SHORT = 15

# Translators: A poker move as a noun, for {verb} in the coach's tips.
define("holdem.verb", {"bet": N_("betting"), "raise": N_("raising"), "all_in": N_("going all in")})
define("holdem.draw", {"flush": N_("a flush"), "straight": N_("a straight")})
define(
    "holdem.tip",
    {
        "fold_early": N_("With so many players still to act, wait for better cards than these."),
        "fold_weak": N_("These cards are too weak to be worth playing here."),
        "fold_to_raise": N_(
            "A raise usually means good cards, and yours are not worth this price."
        ),
        "fold_draw": N_("You are one card short of {draw}, but it costs too much to try for it."),
        "fold_dear_later": N_("The price looks fair, but staying in is likely to cost more later."),
        "fold_price": N_("Your hand wins too seldom here to be worth this price."),
        "check_blind": N_("You have nothing more to pay, so see the next cards for free."),
        "check_trap": N_("You are probably ahead, and a check may tempt a worse hand to bet."),
        "check_slow": N_(
            "You are probably ahead: a check hides that, so worse hands may pay later."
        ),
        "check_show": N_("Your hand may well be best, but a bet gains little, so just show it."),
        "check_draw": N_(
            "You are one card short of {draw}, so check and hope to see the next card cheaply."
        ),
        "check_free_card": N_(
            "You are one card short of {draw}, and a check shows you the next card for free."
        ),
        "check_small_pot": N_("Your hand could win but is no sure thing, so keep the pot small."),
        "check_weak": N_("Your hand is unlikely to win as it is, so stay in without paying more."),
        "call_cheap": N_("It costs little to see the next cards, and yours are worth a try."),
        "call_strong": N_(
            "You probably have the best hand, and just calling keeps worse hands in."
        ),
        "call_ahead": N_("Your hand should win more often than not, so it is worth the call."),
        "call_draw": N_(
            "You are one card short of {draw}, and the price is low enough to stay in."
        ),
        "call_price": N_(
            "You will often lose, but the pot is big enough to make the call worth it."
        ),
        "call_to_improve": N_(
            "You are probably behind now, but can win a lot more if you improve."
        ),
        "call_close": N_(
            "It is close, but always folding here would make you too easy to push out."
        ),
        "raise_short": N_(
            "With so few chips to play for, these cards are good enough to go all in."
        ),
        "raise_good_cards": N_(
            "Your cards are better than most, so {verb} builds a bigger pot for you."
        ),
        "raise_late": N_("Few players are left to act, so {verb} may win the pot right now."),
        "raise_first": N_(
            "Nobody has raised yet, and these cards are good enough to take the lead."
        ),
        "raise_value": N_("You probably have the best hand, and {verb} makes worse hands pay."),
        "raise_draw": N_(
            "You are one card short of {draw}, so {verb} can win two ways: "
            "they may fold, or you may complete it."
        ),
        "raise_protect": N_(
            "Your hand may be best for now, so do not let others catch up cheaply."
        ),
        "raise_bluff": N_(
            "This is a bluff: you will probably lose if called, but they may well fold."
        ),
        "raise_two_ways": N_(
            "You have two ways to win: they may fold, or your hand may be the best."
        ),
        "raise_pot": N_("You may not be ahead, but it pays to put more in with this hand."),
    },
)


def tip(
    advised: Prospect,
    spot: Spot,
    held: Held,
    hole: Sequence[Card],
    board: Sequence[Card],
) -> Phrase:
    short_of = draw(hole, board)
    drawing, parts = short_of is not None, {}
    match advised.action["kind"]:
        case "fold":
            name = _why_fold(advised.equity, spot, drawing=drawing)
        case "check":
            name = _why_check(advised.equity, spot, drawing=drawing)
        case "call":
            name = _why_call(advised.equity, spot, drawing=drawing)
        case _:
            verb = deed_of(advised.action, spot).removesuffix("_small").removesuffix("_big")
            parts["verb"] = phrase(f"holdem.verb.{verb}")
            leading = bool(board) and _beaten(held, hole, board) ** spot.rivals > _AHEAD
            name = _why_raise(advised, spot, drawing=drawing, leading=leading)
    if short_of:
        parts["draw"] = phrase(f"holdem.draw.{short_of.name.lower()}")
    return phrase(f"holdem.tip.{name}", **parts)


def _why_fold(equity: float, spot: Spot, *, drawing: bool) -> str:
    if not spot.street:
        if spot.raises:
            return "fold_to_raise"
        return "fold_early" if spot.behind > 3 else "fold_weak"
    if equity > spot.price and _more_betting(spot):
        return "fold_dear_later"
    return "fold_draw" if drawing else "fold_price"


def _why_check(equity: float, spot: Spot, *, drawing: bool) -> str:
    if not spot.street:
        return "check_blind"
    if spot.street == 5 and not spot.behind and equity >= _BEHIND:
        return "check_show"
    if equity >= _STRONG:
        return "check_trap" if spot.behind else "check_slow"
    if drawing and equity < _AHEAD:
        return "check_draw" if spot.behind else "check_free_card"
    return "check_small_pot" if equity >= _BEHIND else "check_weak"


def _why_call(equity: float, spot: Spot, *, drawing: bool) -> str:
    if equity >= _STRONG and _more_betting(spot):
        return "call_strong"
    if not (spot.street or spot.raises) and _more_betting(spot):
        return "call_cheap"
    if equity >= _AHEAD:
        return "call_ahead"
    if drawing:
        return "call_draw"
    if equity >= spot.price:
        return "call_price"
    return "call_to_improve" if _more_betting(spot) else "call_close"


def _why_raise(advised: Prospect, spot: Spot, *, drawing: bool, leading: bool) -> str:
    may_fold = advised.folds >= _MAY_FOLD
    if advised.equity >= _AHEAD:
        return "raise_value" if spot.street else "raise_good_cards"
    if not (spot.street or spot.raises):
        if spot.depth <= _SHORT and is_all_in(advised.action["amount"], spot):
            return "raise_short"
        return "raise_late" if spot.unopened and spot.behind <= 2 and may_fold else "raise_first"
    if drawing and may_fold:
        return "raise_draw"
    if leading and spot.street < 5:
        return "raise_protect"
    if not may_fold:
        return "raise_pot"
    return "raise_bluff" if advised.equity < _BEHIND and not leading else "raise_two_ways"


def _more_betting(spot: Spot) -> bool:
    """Whether cards are still to come after a call, with chips left to bet on them."""
    return spot.street < 5 and not is_all_in(spot.to_match, spot)


def _beaten(held: Held, hole: Sequence[Card], board: Sequence[Card]) -> float:
    """The share of a range that this hand beats as the cards lie."""
    own = strength([*hole, *board])
    return sum(share for cards, share in held if strength([*cards, *board]) < own)
