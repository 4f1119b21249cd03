"""What the coach shows beside its figures: a plain tip, the mix, and the range that it read."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from games.engine.arrays import Array
from games.engine.cards import DECK, RANK_VALUE, Card
from games.engine.game import Action, Insight
from games.engine.holdem.bots import holdings
from games.engine.holdem.bots.valuing import Prospect
from games.engine.holdem.following import Spot
from games.engine.poker.draws import draw
from games.engine.poker.ranking import Category, Strength, strength
from wording import Phrase, define, phrase

#: A range as hole cards, each with its share.
_Held: TypeAlias = list[tuple[list[Card], float]]

#: A share of a mix, or of a range, that is too small to mention.
_CRUMB = 0.07
#: Of a mix. With less than this, the crumbs add up to something.
_ALWAYS = 0.9
#: Shares of a mix this near the largest are as good as equal to it.
_ABOUT_EQUAL = 0.15
#: In pots, where a bet stops being small. Raises before the flop run larger.
_BIG, _BIG_BEFORE_FLOP = 0.6, 1.05
#: Against the likeliest starting hand, where each of a grid's steps after 0 begins.
_STEPS = (0.05, 0.25, 0.5, 0.75)
#: Shares of the pot at a showdown.
_STRONG, _AHEAD, _BEHIND = 0.72, 0.55, 0.42
#: A chance that everyone folds which is worth playing for.
_MAY_FOLD = 0.1
#: In big blinds.
_SHORT = 15

_DEEDS = {
    "fold": "fold",
    "check": "check",
    "call": "call",
    "bet_small": "bet small",
    "bet_big": "bet big",
    "raise": "raise",
    "raise_small": "raise small",
    "raise_big": "raise big",
    "all_in": "go all in",
}
#: What a rival may hold before the flop, and after it.
_KINDS = {
    "high_pair": "a high pair",
    "low_pair": "a lower pair",
    "high_cards": "two high cards",
    "ace": "an ace with a low card",
    "others": "nothing special",
    "big_hand": "three of a kind or better",
    "two_pair": "two pair",
    "pair": "one pair",
    "draw": "four cards to a straight or flush",
    "nothing": "nothing much",
}
#: How much of a Strength names the hand. The rest is kickers.
_NAMING: dict[int, int] = {
    Category.HIGH_CARD: 1,
    Category.ONE_PAIR: 2,
    Category.TWO_PAIR: 3,
    Category.THREE_OF_A_KIND: 2,
    Category.FOUR_OF_A_KIND: 2,
}


def _listed(words: list[str], joint: str) -> str:
    *others, last = words
    return f"{', '.join(others)} {joint} {last}" if others else last


def _either(deeds: list[str]) -> str:
    return _listed([_DEEDS[deed] for deed in deeds], "or")


def _sometimes(deeds: list[str]) -> str:
    return f", sometimes {_either(deeds)}" if deeds else ""


def _holds(kinds: list[str], percents: list[int]) -> str:
    shares = [f"{_KINDS[kind]} ({share}%)" for kind, share in zip(kinds, percents, strict=True)]
    return f"Most likely {_listed(shares, 'or')}."


define(
    "holdem.mix",
    {
        "always": lambda main, rest: f"Always {_either(main)}",
        "mostly": lambda main, rest: f"Mostly {_either(main)}{_sometimes(rest)}",
        "often": lambda main, rest: f"Often {_either(main)}{_sometimes(rest)}",
        "equally": lambda main, rest: (
            f"{_either(main).capitalize()}, about equally{_sometimes(rest)}"
        ),
    },
)
define("holdem.range", {"holds": _holds, "anything": "Any two cards, for all the betting shows."})
define("holdem.caveat", {"crowd": "With so many in the pot, the coach is less sure."})
define("holdem.verb", {"bet": "bet", "raise": "raise", "all_in": "go all in"})
define("holdem.draw", {"flush": "a flush", "straight": "a straight"})
_SHORT_OF = "You are one card short of {draw}"
define(
    "holdem.tip",
    {
        "fold_early": "With so many players still to act, wait for better cards than these.",
        "fold_weak": "These cards are too weak to be worth playing here.",
        "fold_to_raise": "A raise usually means good cards, and yours are not worth this price.",
        "fold_draw": _SHORT_OF + ", but it costs too much to try for it.",
        "fold_dear_later": "The price looks fair, but staying in is likely to cost more later.",
        "fold_price": "Your hand wins too seldom here to be worth this price.",
        "check_blind": "You have nothing more to pay, so see the next cards for free.",
        "check_trap": "You are probably ahead, and a check may tempt a worse hand to bet.",
        "check_slow": "You are probably ahead: a check hides that, so worse hands may pay later.",
        "check_show": "Your hand may well be best, but a bet gains little, so just show it.",
        "check_draw": _SHORT_OF + ", so check and hope to see the next card cheaply.",
        "check_free_card": _SHORT_OF + ", and a check shows you the next card for free.",
        "check_small_pot": "Your hand could win but is no sure thing, so keep the pot small.",
        "check_weak": "Your hand is unlikely to win as it is, so stay in without paying more.",
        "call_cheap": "It costs little to see the next cards, and yours are worth a try.",
        "call_strong": "You probably have the best hand, and just calling keeps worse hands in.",
        "call_ahead": "Your hand should win more often than not, so it is worth the call.",
        "call_draw": _SHORT_OF + ", and the price is low enough to stay in.",
        "call_price": "You will often lose, but the pot is big enough to make the call worth it.",
        "call_to_improve": "You are probably behind now, but can win a lot more if you improve.",
        "call_close": "It is close, but always folding here would make you too easy to push out.",
        "raise_short": "With so few chips to play for, these cards are good enough to go all in.",
        "raise_good_cards": "Your cards are better than most, so {verb} to play for a bigger pot.",
        "raise_late": "Few players are left to act, so {verb}: you may win the pot right now.",
        "raise_first": "Nobody has raised yet, and these cards are good enough to take the lead.",
        "raise_value": "You probably have the best hand, so {verb} and make worse hands pay.",
        "raise_draw": _SHORT_OF + ", so {verb}: they may fold, or you may complete it.",
        "raise_protect": "Your hand may be best for now, so do not let others catch up cheaply.",
        "raise_bluff": "This is a bluff: you will probably lose if called, but they may well fold.",
        "raise_two_ways": "You have two ways to win: they may fold, or your hand may be the best.",
        "raise_pot": "You may not be ahead, but it pays to put more in with this hand.",
    },
)


def insight(
    advised: Prospect,
    spot: Spot,
    mix: list[tuple[Action, float]],
    rival: int,
    weights: Array,
    hole: Sequence[Card],
    board: Sequence[Card],
) -> Insight:
    """`mix` is empty where no solver applies. `weights` is the rival's range, on any scale."""
    possible = holdings.without([*hole, *board]).astype(float)
    weights = weights * possible
    # Whoever has done the unthinkable could hold anything.
    shares = weights / weights.sum() if weights.any() else possible / possible.sum()
    held = [
        ([DECK[card] for card in holdings.HOLDINGS[at]], float(shares[at]))
        for at in np.flatnonzero(shares)
    ]
    grid = _grid(shares, possible)
    unread = not board and set("".join(grid)) == {str(len(_STEPS))}
    return Insight(
        tip=_tip(advised, spot, held, hole, board),
        mix=_mix(mix, spot),
        rival=rival,
        range=grid,
        reading=phrase("holdem.range.anything") if unread else _reading(held, board),
        board=tuple(board),
        caveat=phrase("holdem.caveat.crowd") if spot.rivals > 1 and not mix else None,
    )


def _tip(
    advised: Prospect,
    spot: Spot,
    held: _Held,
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
            verb = _deed(advised.action, spot).removesuffix("_small").removesuffix("_big")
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
        if spot.depth <= _SHORT and _is_all_in(advised.action["amount"], spot):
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
    return spot.street < 5 and not _is_all_in(spot.to_match, spot)


def _is_all_in(amount: int, spot: Spot) -> bool:
    return amount >= round(spot.depth * spot.big_blind)


def _beaten(held: _Held, hole: Sequence[Card], board: Sequence[Card]) -> float:
    """The share of a range that this hand beats as the cards lie."""
    own = strength([*hole, *board])
    return sum(share for cards, share in held if strength([*cards, *board]) < own)


def _mix(mix: list[tuple[Action, float]], spot: Spot) -> Phrase | None:
    if not (total := sum(chance for _, chance in mix)):
        return None
    chances = dict.fromkeys(_DEEDS, 0.0)
    for action, chance in mix:
        chances[_deed(action, spot)] += chance / total
    raises = chances["raise_small"], chances["raise_big"]
    if min(raises) < _CRUMB:
        # A raise's size is worth naming only to tell two apart.
        chances |= {"raise": sum(raises), "raise_small": 0, "raise_big": 0}
    played = _beyond_crumbs(chances)
    most = chances[played[0]]
    main = [deed for deed in played if most - chances[deed] <= _ABOUT_EQUAL]
    rest = played[len(main) :]
    if len(main) > 1:
        name = "equally"
    elif most <= 0.5:
        name = "often"
    else:
        name = "mostly" if rest or most < _ALWAYS else "always"
    return phrase(f"holdem.mix.{name}", main=sorted(main, key=list(_DEEDS).index), rest=rest)


def _deed(action: Action, spot: Spot) -> str:
    if action["kind"] != "raise":
        return str(action["kind"])
    if _is_all_in(action["amount"], spot):
        return "all_in"
    size = (action["amount"] - spot.to_match) / (spot.pot + spot.to_call)
    big = size >= (_BIG if spot.street else _BIG_BEFORE_FLOP)
    return f"{'raise' if spot.to_match else 'bet'}_{'big' if big else 'small'}"


def _grid(shares: Array, possible: Array) -> tuple[str, ...]:
    """Each way of holding a starting hand counts alike, or pairs would always look rare."""
    ways, totals = (np.bincount(holdings.STARTER, each, 169) for each in (possible, shares))
    likely = totals / np.maximum(ways, 1)
    steps = np.digitize(likely / likely.max(), _STEPS).astype(str)
    # Backwards, for the aces to come first with suited hands to their right.
    cells = np.where(ways > 0, steps, "-")[::-1].reshape(13, 13)
    return tuple("".join(row) for row in cells)


def _reading(held: _Held, board: Sequence[Card]) -> Phrase:
    """The three kinds of hand that most of a range is made of."""
    shared = strength(board) if board else None
    shares: defaultdict[str, float] = defaultdict(float)
    for cards, share in held:
        shares[_made(cards, board, shared) if shared else _dealt(cards)] += share
    kinds = _beyond_crumbs(shares)[:3]
    # An estimate never claims to be a certainty.
    percents = [min(99, round(100 * shares[kind])) for kind in kinds]
    return phrase("holdem.range.holds", kinds=kinds, percents=percents)


def _beyond_crumbs(shares: dict[str, float]) -> list[str]:
    """The largest first."""
    return sorted((each for each in shares if shares[each] >= _CRUMB), key=lambda at: -shares[at])


def _dealt(cards: list[Card]) -> str:
    low, high = sorted(RANK_VALUE[card[0]] for card in cards)
    if low == high:
        return "high_pair" if low >= RANK_VALUE["T"] else "low_pair"
    if low >= RANK_VALUE["T"]:
        return "high_cards"
    return "ace" if high == RANK_VALUE["A"] else "others"


def _made(cards: list[Card], board: Sequence[Card], shared: Strength) -> str:
    """What is on the board for everyone counts for nothing."""
    own = strength([*cards, *board])
    naming = _NAMING.get(own[0])
    if own[:naming] == shared[:naming]:
        return "draw" if draw(cards, board) else "nothing"
    if own[0] > Category.TWO_PAIR:
        return "big_hand"
    return "two_pair" if own[0] == Category.TWO_PAIR else "pair"
