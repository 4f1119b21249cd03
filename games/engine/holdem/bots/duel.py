"""A pot with two players left, solved round by round from where the others dropped out."""

from itertools import groupby

import numpy as np

from games.engine.arrays import Array
from games.engine.game import Action
from games.engine.holdem.bots import holdings
from games.engine.holdem.bots.ranges import Reading
from games.engine.holdem.bots.turn import rounded
from games.engine.holdem.following import Betting, Deed, Spot
from games.engine.holdem.solver import rounds, tree
from games.engine.holdem.solver.shape import Path
from games.engine.holdem.solver.tree import Move

#: In a round. Each may need a solve of its own, so a longer war is left to the valuer.
_MOST_RAISES = 6


def can_start(spot: Spot) -> bool:
    """With only a call or a fold, the odds are enough. A leaver's bet has no place in the tree."""
    return spot.rivals == 1 and spot.may_raise and not spot.others_owe


def is_on(reading: Reading, seat: int) -> bool:
    spots = [reading.betting.spot(seat), *(deed.spot for deed in reading.deeds)]
    return any(map(can_start, spots)) and all(spot.raises <= _MOST_RAISES for spot in spots)


class Duel:
    """A seat's turn, for every holding that it might have. Nothing here knows its cards."""

    def __init__(
        self, reading: Reading, seat: int, also: Action | None = None, effort: int = 1
    ) -> None:
        """`also` is a move that must be among its own. `effort` is for this round alone."""
        self.spot, self._seats = reading.betting.spot(seat), reading.betting.live
        self._player, self._board = self._seats.index(seat), reading.board
        self._read = reading.habits[self._seats[1 - self._player]].read
        turns = [*reading.deeds, Deed(seat, self.spot, "call")]
        start = next(at for at, deed in enumerate(turns) if can_start(deed.spot))
        before = reading.ranges_after(start)
        #: By player: what the hand so far says of their cards.
        self._ranges = np.array([before[each] for each in self._seats])
        *earlier, current = (list(each) for _, each in groupby(turns[start:], _street))
        for deeds in earlier:
            self._follow(deeds[0], [Move.of(deed) for deed in deeds], None, 1)
        made = [Move.of(deed) for deed in current[:-1]]
        path = self._follow(current[0], made, self._move(also) if also else None, effort)
        self._unit = current[0].spot.pot + current[0].spot.to_call
        self._fork = self._solved.tree.fork(self._path)
        self.actions = [self._action(move, reading.betting, seat) for move in self._fork.moves]
        if also:
            self.actions[path[-1]] = also

    @property
    def rivals_range(self) -> Array:
        return np.asarray(self._ranges[1 - self._player])

    def chances(self) -> Array:
        """By move and holding."""
        return self._solved.chances(self._path)

    def values(self) -> Array:
        """By move and holding: chips, against folding now."""
        spot = self._fork.spot
        chips = self._solved.values(self._path) * self._unit + (spot.pot - spot.to_call) / 2
        return np.asarray(chips * (self.spot.pot / spot.pot))

    def folds(self, at: int) -> Array:
        """By holding, how often the rival folds to one of its raises."""
        return np.asarray(self._solved.likelihoods((*self._path, at))[0])

    def _move(self, action: Action) -> Move:
        if "amount" in action:
            return tree.raise_by(self.spot, action["amount"] - self.spot.to_match)
        return tree.FOLD if action["kind"] == "fold" else tree.CALL

    def _action(self, move: Move, betting: Betting, seat: int) -> Action:
        spot, most = self.spot, betting.bets[seat] + betting.stacks[seat]
        if move.kind == "fold":
            return {"kind": "fold"}
        if move.kind == "call" or not spot.may_raise:
            return {"kind": "call" if spot.to_call else "check"}
        chips = max(rounded(move.chips(spot), spot.big_blind), spot.to_call, spot.big_blind)
        amount = most if move.all_in else min(spot.to_match + chips, most)
        return {"kind": "raise", "amount": amount}

    def _follow(self, first: Deed, made: list[Move], also: Move | None, effort: int) -> Path:
        """Solve a round and narrow both ranges by the moves made. The path leads to `also`."""
        board = self._board[: first.spot.street]
        self._ranges = self._ranges * holdings.without(board)
        players = self._seats.index(first.seat), self._player
        self.round = rounds.Round(first.spot, *players, board, rounds.pack(self._ranges), effort)
        moves = (*made, also) if also else tuple(made)
        self._solved, path = rounds.solve(self.round, moves, self._read)
        self._path = path[: len(made)]
        for at, move in enumerate(self._path):
            player = self._solved.tree.fork(self._path[:at]).player
            self._ranges[player] *= self._solved.likelihoods(self._path[:at])[move]
        self._ranges /= self._ranges.max(axis=1, keepdims=True)
        return path


def _street(deed: Deed) -> int:
    return deed.spot.street
