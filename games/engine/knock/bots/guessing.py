"""Deals the unseen cards in ways that fit what each player has taken, given and passed up."""

from typing import Any, NamedTuple

import numpy as np

from games.engine.arrays import Array, cards_but, resample, shuffles
from games.engine.cards import NUMBER
from games.engine.knock.bots.effort import FULL, Effort
from games.engine.knock.bots.ladder import Ladder
from games.engine.knock.view import View


class _Turn(NamedTuple):
    kind: str
    #: The cards that they were known to hold, and the board if it was face up.
    known: list[int]
    board: list[int]
    give: int = -1
    take: int = -1


class _Record:
    """What the table has seen of one player since they last picked up a whole hand."""

    def __init__(self, known: list[int]) -> None:
        self.known = known
        #: Cards that were hidden in their hand and have since been given up, with the turn.
        self.shed: list[tuple[int, int]] = []
        self.turns: list[_Turn] = []

    def note(self, event: dict[str, Any], board: list[int]) -> None:
        turn = _Turn(event["kind"], self.known, list(board))
        if turn.kind == "swap_one":
            turn = turn._replace(give=NUMBER[event["give"]], take=NUMBER[event["take"]])
            if turn.give not in self.known:
                self.shed.append((len(self.turns), turn.give))
            self.known = [*(card for card in self.known if card != turn.give), turn.take]
            board[board.index(turn.take)] = turn.give
        self.turns.append(turn)

    def fit(self, hidden: Array, ladder: Ladder, turns: int) -> Array:
        """How well each row of hidden cards explains their last few turns."""
        fit = np.ones(len(hidden))
        if not hidden.size:
            return fit
        # A column for each try: their hand at that turn, and then the board.
        cards = np.empty((10, len(hidden)), int)
        cards[len(self.known) : 5] = hidden.T
        for at, turn in list(enumerate(self.turns))[-turns:]:
            sure = turn.known + [card for when, card in self.shed if when >= at]
            cards.T[:, : len(sure)] = sure
            cards.T[:, 5 : 5 + len(turn.board)] = turn.board
            fit *= 0.03 + _likelihood(turn, sure, cards, ladder)
        return fit


def _likelihood(turn: _Turn, sure: list[int], cards: Array, ladder: Ladder) -> Array:
    beats = ladder.beats.take(ladder.scores(cards[:5].T))
    if turn.kind == "knock":
        return np.asarray(beats ** (6 if turn.board else 10))
    if not turn.board:
        return np.asarray(0.5 + 0.5 * (beats > 0.4))
    after = ladder.swaps_among(cards)
    best, chosen = ladder.beats.take(after.max(axis=0)), beats
    if turn.kind == "swap_one":
        chosen = ladder.beats.take(after[5 * sure.index(turn.give) + turn.board.index(turn.take)])
    # Near the top of the ladder a small share is a large step, so misses are measured as ratios.
    missed = np.log((1.01 - chosen) / (1.01 - np.maximum(best, beats)))
    # With a hand that good, they would have knocked.
    return np.asarray(np.exp(-5 * missed) * (1 - 0.7 * beats**12))


def guess_deal(
    view: View,
    seen: list[dict[str, Any]],
    ladder: Ladder,
    count: int,
    chance: np.random.Generator,
    effort: Effort = FULL,
) -> tuple[Array, Array]:
    """The hands by guess, seat and place, and the boards by guess and place."""
    records, open_cards = _records(view, seen)
    own = [NUMBER[card] for card in view.hand]
    unseen = cards_but(own + open_cards)
    hands = np.zeros((count, len(view.lives), 5), int)
    hands[:, view.seat] = own
    # Each rival is guessed apart, so two may now and then share a card. Guessing them together
    # would leave almost no deal that fits them all.
    orders = shuffles(unseen, effort.tries, chance)
    for seat, record in records.items():
        hidden, orders = orders[:, : 5 - len(record.known)], orders[:, 5 - len(record.known) :]
        hands[:, seat, : len(record.known)] = record.known
        hands[:, seat, len(record.known) :] = hidden[
            resample(record.fit(hidden, ladder, effort.turns_weighed), count, chance)
        ]
    board = [NUMBER[card] for card in view.board if card]
    return hands, np.tile(board, (count, 1)) if board else shuffles(unseen, count, chance)[:, :5]


def _records(view: View, seen: list[dict[str, Any]]) -> tuple[dict[int, _Record], list[int]]:
    """Each rival's record, and every card that has lain on the board."""
    records = [_Record([]) for _ in view.lives]
    board: list[int] = []
    open_cards: list[int] = []
    start = max(at for at, event in enumerate(seen) if event["kind"] == "hand")
    for event in seen[start:]:
        if event["kind"] == "board":
            board = [NUMBER[card] for card in event["cards"]]
        elif event["kind"] in ("swap_all", "blind_swap"):
            records[event["seat"]] = _Record(board)
            board = [NUMBER[card] for card in event["gave"]]
        elif event["kind"] in ("swap_one", "stand", "pass", "knock"):
            records[event["seat"]].note(event, board)
        open_cards += board
    rivals = [seat for seat, lives in enumerate(view.lives) if lives and seat != view.seat]
    return {seat: records[seat] for seat in rivals}, open_cards
