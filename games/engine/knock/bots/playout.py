"""Plays many guessed hands to their showdown at once, with everyone playing much as Normal does."""

import numpy as np

from games.engine.arrays import Array
from games.engine.knock.bots.ladder import Ladder
from games.engine.knock.bots.simple import would_knock
from games.engine.knock.state import LAST_ORBIT
from games.engine.knock.view import View
from games.engine.turn_order import clockwise

#: A move is one of Ladder.swaps' 26, or one of these.
SWAP_ALL, STAND, KNOCK = 25, 26, 27

_NOBODY = -1
_ORBITS_AHEAD = 3


class Playout:
    def __init__(self, view: View, ladder: Ladder, hands: Array, boards: Array) -> None:
        self.view, self.ladder, self.hands, self.boards = view, ladder, hands, boards
        self.living = [seat for seat, lives in enumerate(view.lives) if lives]
        self.knocker = np.full(len(hands), _NOBODY if view.knocker is None else view.knocker)
        self.face_up = np.full(len(hands), view.board_name is not None)
        self.orbit = view.orbit

    def losses(self, first_moves: Array) -> Array:
        """The lives that the viewer loses in each guess, after beginning with these moves."""
        view = self.view
        assert view.seat is not None
        rows = np.arange(len(self.hands))
        self._move(rows, view.seat, first_moves)
        leader = next(seat for seat in clockwise(view.button, len(view.lives)) if view.lives[seat])
        for seat in clockwise(view.seat, len(view.lives)) * (_ORBITS_AHEAD + 1):
            rows = rows[self.knocker[rows] != seat]
            if seat == leader:
                self.orbit += 1
                self.face_up[:] = True
                if self.orbit > min(LAST_ORBIT, view.orbit + _ORBITS_AHEAD):
                    rows = rows[self.knocker[rows] != _NOBODY]
            if view.lives[seat] and len(rows):
                self._move(rows, seat, self._choices(rows, seat))

        at_stake = np.minimum(1 + (self.knocker == view.seat), view.lives[view.seat])
        return np.asarray(at_stake * (self._worst(self.hands) == view.seat))

    def _worst(self, hands: Array) -> Array:
        scores = self.ladder.scores(hands[:, self.living])
        return np.asarray(np.array(self.living)[scores.argmin(axis=1)])

    def _choices(self, rows: Array, seat: int) -> Array:
        hands, face_up = self.hands[rows, seat], self.face_up[rows]
        held, swaps = self.ladder.scores(hands), self.ladder.swaps(hands, self.boards[rows])
        beats, made = self.ladder.beats[held], swaps.max(axis=1)
        open_moves = np.where(made > held, swaps.argmax(axis=1), STAND)
        stuck = self.ladder.beats[made] < beats + 0.1 * (1 - beats)
        safe = would_knock(beats, self.orbit, len(self.living) - 1, stuck)
        knocks = safe & (self.knocker[rows] == _NOBODY) & (face_up | (beats > 0.95))
        if seat != self.view.seat:
            # Rivals watch the swaps too, so they are not expected to knock while they are worst.
            knocks[knocks] = self._worst(self.hands[rows[knocks]]) != seat
        blind_moves = np.where(beats < 0.4, SWAP_ALL, STAND)
        return np.where(knocks, KNOCK, np.where(face_up, open_moves, blind_moves))

    def _move(self, rows: Array, seat: int, moves: Array) -> None:
        hands, boards = self.hands[:, seat], self.boards
        one, (give, take) = rows[moves < SWAP_ALL], np.divmod(moves[moves < SWAP_ALL], 5)
        hands[one, give], boards[one, take] = boards[one, take], hands[one, give]
        every = rows[moves == SWAP_ALL]
        hands[every], boards[every] = boards[every], hands[every]
        self.face_up[every] = True
        self.knocker[rows[moves == KNOCK]] = seat
