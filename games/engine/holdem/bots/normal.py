"""Normal: hand strength, position and pot odds. It remembers nothing and reads nobody."""

import random
from collections.abc import Sequence
from itertools import chain

from games.engine.cards import RANK_VALUE, Card
from games.engine.game import Action, Sight
from games.engine.holdem.bots import styles
from games.engine.holdem.bots.styles import Style
from games.engine.holdem.bots.turn import Turn
from games.engine.holdem.following import follow
from games.engine.holdem.view import View
from games.engine.step import split_at

#: At this many big blinds or fewer, an opening raise is all in.
_SHORT_STACK = 10
#: Past so many rivals, one more makes less of a difference.
_CROWD = 5
#: A price at which nobody who has raised gives up.
_TOO_CHEAP = 0.2
#: How often it so much as thinks of betting before the last round's raiser has had a turn.
_LEADS = 0.3

_HONOURS = {14: 10.0, 13: 8.0, 12: 7.0, 11: 6.0}
_GAP_COST = (0, 1, 2, 4, 5)


def choose(sight: Sight[View]) -> Action:
    turn, view = Turn(sight), sight.view
    if not view.board and turn.to_match <= turn.big_blind:
        return _open(turn, styles.of(sight), sight.rng)
    if _before_the_raiser(sight) and sight.rng.random() > _LEADS:
        return turn.check_or_call()
    return (_face_bet if view.to_call else _lead)(turn, styles.of(sight), sight.rng)


def chen_score(hole: Sequence[Card]) -> float:
    """Bill Chen's points for two hole cards: aces have 20, seven-two offsuit -1.5."""
    low, high = sorted(RANK_VALUE[card[0]] for card in hole)
    score = _HONOURS.get(high, high / 2)
    if low == high:
        return max(5, 2 * score)
    gap = high - low - 1
    score -= _GAP_COST[min(gap, 4)]
    if hole[0][1] == hole[1][1]:
        score += 2
    if gap <= 1 and high < RANK_VALUE["Q"]:
        score += 1
    return score


def _open(turn: Turn, style: Style, rng: random.Random) -> Action:
    """Before the flop, with no raise yet: the later the seat, the more hands it plays."""
    view = turn.view
    score = chen_score(view.hand) + rng.uniform(-0.75, 0.75) + 0.8 * style.looseness
    crowding = min(1.0, _CROWD / turn.rivals) ** 0.65
    needed = 3.0 + 0.45 * turn.rivals * crowding + 0.5 * turn.behind * crowding
    needed -= 2.5 * (1 - 1 / turn.sweetening)
    depth = turn.depth / turn.sweetening**0.5
    if depth <= _SHORT_STACK:
        shove = score + (_SHORT_STACK - depth) / 3 >= needed
        return turn.raise_to(turn.bet + turn.stack) if shove else turn.check_or_fold()
    if score + 0.7 * style.boldness >= needed + (0 if view.to_call else 3):
        limped = max(0, turn.pot - turn.antes - sum(turn.blinds))
        return turn.raise_to(rng.choice((2.5, 3)) * turn.big_blind + limped + turn.antes // 3)
    return turn.check_or_call() if score >= needed - 1.5 else turn.check_or_fold()


def _before_the_raiser(sight: Sight[View]) -> bool:
    """The start of a very long hand may be beyond its memory."""
    if sight.view.to_call or not sight.view.board:
        return False
    hands = follow(list(chain(*split_at("hand", sight.seen)[-1:])))
    return any(betting.spot(betting.waiting[0]).before_raiser for betting, _ in hands)


def _lead(turn: Turn, style: Style, rng: random.Random) -> Action:
    """Nobody has bet: bet good hands, and bluff now and then against few players."""
    good = turn.equity(turn.rivals) > 0.3 + 0.66 / (1 + turn.rivals) - 0.04 * style.boldness
    bluff_rate = (0.14 if turn.behind else 0.34) / turn.rivals * (1 + 0.5 * style.boldness)
    if rng.random() < (0.85 if good else bluff_rate):
        return turn.raise_by_pot(rng.choice((0.5, 0.66, 0.75)))
    return turn.check_or_call()


def _face_bet(turn: Turn, style: Style, rng: random.Random) -> Action:
    view = turn.view
    # The dearer the bet, the stronger the hand behind it.
    dear = turn.to_match > 12 * turn.big_blind
    pick_of = 2 + (turn.price > 0.25) + dear
    rivals, raised_again = turn.rivals, not view.board and turn.bet > turn.big_blind
    if not view.board:
        # Most of those who have not put the bet in will fold.
        callers = sum(seat.bet >= turn.to_match or seat.all_in for seat in view.seats)
        rivals = min(rivals, max(1, callers))
        pick_of += 4 * (turn.to_match > 30 * turn.big_blind)
    share = turn.equity(rivals, pick_of=pick_of, each=dear and not view.board)
    strong = (0.7 if view.board else 0.58) - 0.07 * (min(rivals, _CROWD) - 1)
    if share > strong - 0.02 * style.boldness and rng.random() < 0.8:
        return turn.raise_by_pot(0.8)
    if raised_again and turn.price > _TOO_CHEAP:
        # It takes a second raise for a real hand, as most people do.
        share = turn.equity(rivals, pick_of=pick_of + 6, each=dear) - 0.06 * (
            view.to_call < turn.stack
        )
    more_to_pay = len(view.board) < 5 and view.to_call < turn.stack
    margin = ((0.07 if turn.behind else 0.03) if more_to_pay else 0.0) - 0.02 * style.looseness
    return turn.check_or_call() if share >= turn.price + margin else turn.check_or_fold()
