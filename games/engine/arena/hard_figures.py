"""Counts Hard's hands as a player's are counted, for players to be set beside."""

from games.engine.arena import bouts, contest
from games.engine.arena.bouts import Bout
from games.engine.figures import tally
from games.engine.figures.tally import Tally
from games.engine.game import Level
from games.engine.registry import GAMES
from games.engine.step import split_at

#: In big blinds: between a knockout's first hands and its last.
_STACK = 50


def measure(game: str, seats: int, hands: int, seed: int, jobs: int | None) -> Tally:
    """Hard sits among Normal bots, as most players do."""
    bots = (Level.HARD.value, *[Level.NORMAL.value] * (seats - 1))
    first = Bout(game, bots, {}, f"{seed} {seats}", rotations=1, stack=_STACK)
    return tally.added(contest.share_out(_count, contest.sittings(first, hands), jobs))


def _count(bout: Bout) -> Tally:
    book = GAMES[bout.game].scorebook
    assert book
    hands = (hand for events in bouts.watch(bout) for hand in split_at(book.opener, events))
    return tally.of_hands(book, hands, seat=0)
