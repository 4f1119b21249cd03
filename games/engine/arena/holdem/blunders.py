"""Moves that nobody would defend, made up in real positions to see if the coach objects."""

from collections.abc import Iterator
from itertools import combinations

from games.engine.cards import DECK
from games.engine.game import Action, Sight
from games.engine.holdem.bots import boards, holdings
from games.engine.holdem.bots.odds import Odds
from games.engine.holdem.following import follow
from games.engine.holdem.phh.decisions import Position
from games.engine.holdem.view import View
from games.engine.poker.ranking import strength

LABELS = {
    "folds_aces_or_kings": "Folding aces or kings",
    "folds_the_nuts": "Folding the nuts, or nearly",
    "jams_junk": "Going all in with junk",
    "calls_with_junk": "Calling that with junk",
}
#: An all-in is reckless from this many big blinds, and this many pots.
_DEEP, _OVERBET = 80, 10


def made_up(position: Position) -> Iterator[tuple[str, Sight[View], Action]]:
    sight = position.sight()
    view, ((betting, _),) = sight.view, follow(sight.seen)
    assert view.seat is not None
    spot, ranks = betting.spot(view.seat), "".join(card[0] for card in view.hand)
    # Good players do sometimes fold kings to a fourth bet.
    if view.to_call and not view.board and (ranks == "AA" or (ranks == "KK" and spot.raises < 3)):
        yield "folds_aces_or_kings", sight, {"kind": "fold"}
    if view.to_call and view.board and _is_near_the_nuts(view):
        yield "folds_the_nuts", sight, {"kind": "fold"}
    reckless = max(_DEEP * spot.big_blind, _OVERBET * spot.pot)
    if "max" not in sight.legal[-1] or betting.reach(view.seat) < reckless:
        return
    jam = {"kind": "raise", "amount": sight.legal[-1]["max"]}
    if _is_junk(view):
        yield "jams_junk", sight, jam
    facing = position.after(jam).sight()
    # A seat whose cards the file leaves out is told of none.
    known = any(event["kind"] == "hole" for event in facing.seen)
    if known and facing.view.to_call >= 0.9 * reckless and _is_junk(facing.view):
        yield "calls_with_junk", facing, {"kind": "call"}


def _standing(view: View) -> float:
    return float(boards.outright(tuple(view.board))[holdings.holding(view.hand)])


def _is_junk(view: View) -> bool:
    if _standing(view) > 0.2:
        return False
    # Where the board plays, the worst holding is as good as most.
    odds = Odds(view.hand, view.board)
    return odds.against(odds.possible).equity < 0.42


def _is_near_the_nuts(view: View) -> bool:
    """At most one holding in a hundred is ahead of it."""
    if _standing(view) < 0.95:
        return False
    own = strength(view.board + view.hand)
    unseen = [card for card in DECK if card not in view.board + view.hand]
    ahead = [strength([*view.board, *hole]) > own for hole in combinations(unseen, 2)]
    return sum(ahead) <= 0.01 * len(ahead)
