"""Plays many guessed hands to their showdown at once, with everyone playing much as Normal does."""

from functools import lru_cache

import numpy as np

from games.engine.arrays import Array, first_best
from games.engine.knock.bots.effort import FULL
from games.engine.knock.bots.ladder import Ladder
from games.engine.knock.bots.simple import would_knock
from games.engine.knock.state import LAST_ORBIT
from games.engine.knock.view import View
from games.engine.turn_order import clockwise

#: A move is one of Ladder.swaps' 26, or one of these.
SWAP_ALL, STAND, KNOCK = 25, 26, 27

_NOBODY = -1
_GIVEN, _TAKEN = np.divmod(np.arange(SWAP_ALL), 5)


class Playout:
    def __init__(
        self,
        view: View,
        ladder: Ladder,
        hands: Array,
        boards: Array,
        orbits_ahead: int = FULL.orbits_ahead,
    ) -> None:
        self.view, self.ladder, self.orbits_ahead = view, ladder, orbits_ahead
        # The guesses run along the last axis, where NumPy is several times as quick.
        self.hands, self.boards = hands.transpose(1, 2, 0).copy(), boards.T.copy()
        self.living = [seat for seat, lives in enumerate(view.lives) if lives]
        #: By seat and guess, kept up with every swap. A seat that is out is never the worst.
        self.scores = np.full((len(view.lives), len(hands)), len(ladder.strengths), np.int16)
        self.knocker = np.full(len(hands), _NOBODY if view.knocker is None else view.knocker)
        self.face_down = np.full(len(hands), view.board_name is None)
        self.orbit = view.orbit

    def losses(self, first_moves: Array) -> Array:
        """The lives that the viewer loses in each guess, after beginning with these moves."""
        view = self.view
        assert view.seat is not None
        rows = np.arange(len(first_moves))
        self._swap(rows, view.seat, first_moves)
        self.knocker[first_moves == KNOCK] = view.seat
        for seat in self.living:
            self.scores[seat] = self.ladder.scores(self.hands[seat].T)
        leader = next(seat for seat in clockwise(view.button, len(view.lives)) if view.lives[seat])
        for seat in clockwise(view.seat, len(view.lives)) * (self.orbits_ahead + 1):
            rows = rows[self.knocker[rows] != seat]
            if seat == leader:
                self.orbit += 1
                self.face_down[:] = False
                if self.orbit > min(LAST_ORBIT, view.orbit + self.orbits_ahead):
                    rows = rows[self.knocker[rows] != _NOBODY]
            if view.lives[seat] and len(rows):
                self._take_turn(rows, seat)

        at_stake = np.minimum(1 + (self.knocker == view.seat), view.lives[view.seat])
        return np.asarray(at_stake * (self.scores.argmin(axis=0) == view.seat))

    def _take_turn(self, rows: Array, seat: int) -> None:
        cards = np.concatenate([self.hands[seat], self.boards]).take(rows, axis=1)
        swaps, scores = self.ladder.swaps_among(cards), self.scores[seat]
        held, (made, moves) = scores[rows], first_best(swaps)
        limits = _knock_limits(self.ladder, self.orbit, len(self.living) - 1)
        knocking, swapping = made < limits.take(held), made > held
        if self.orbit == self.view.orbit and not self.view.board_name:
            blind, beats = self.face_down[rows], self.ladder.beats.take(held)
            knocking &= ~blind | (beats > 0.95)
            swapping = np.where(blind, beats < 0.4, swapping)
            moves[blind], made = SWAP_ALL, np.where(blind, swaps[SWAP_ALL], made)
        knocking &= self.knocker[rows] == _NOBODY
        if seat != self.view.seat:
            # Rivals watch the swaps too, so they are not expected to knock while they are worst.
            knocking[knocking] = self.scores.take(rows[knocking], axis=1).argmin(axis=0) != seat
        self.knocker[rows[knocking]] = seat
        (at,) = (swapping & ~knocking).nonzero()
        scores[rows[at]] = made[at]
        self._swap(rows[at], seat, moves[at])

    def _swap(self, rows: Array, seat: int, moves: Array) -> None:
        hands, boards = self.hands[seat], self.boards
        (single,) = (moves < SWAP_ALL).nonzero()
        one, give, take = rows[single], _GIVEN[moves[single]], _TAKEN[moves[single]]
        hands[give, one], boards[take, one] = boards[take, one], hands[give, one]
        if len(every := rows[moves == SWAP_ALL]):
            hands[:, every], boards[:, every] = boards[:, every], hands[:, every]
            self.face_down[every] = False


@lru_cache(maxsize=512)
def _knock_limits(ladder: Ladder, orbit: int, rivals: int) -> Array:
    """By the score held: a player knocks unless a swap would make at least this score."""
    beats = ladder.beats
    worth_waiting = np.searchsorted(beats, beats + 0.1 * (1 - beats))
    anyway, if_stuck = (would_knock(beats, orbit, rivals, stuck) for stuck in (False, True))
    return np.select([anyway, if_stuck], [len(beats), worth_waiting]).astype(np.int16)
