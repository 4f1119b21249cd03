"""Hard: plays its likeliest moves out to the showdown, in many guesses at the other hands."""

from typing import NamedTuple

import numpy as np

from games.engine.arrays import generator
from games.engine.cards import NUMBER
from games.engine.game import Action, Sight
from games.engine.knock.bots.effort import FULL, HURRIED, Effort
from games.engine.knock.bots.guessing import guess_deal
from games.engine.knock.bots.ladder import Ladder, ladder_for
from games.engine.knock.bots.playout import KNOCK, STAND, SWAP_ALL, Playout
from games.engine.knock.view import View

#: Waiting is nearly always a little safer than knocking, and dull for everyone else.
_IMPATIENCE = 0.015


class Prospect(NamedTuple):
    action: Action
    #: In lives, against an even share of the hand's loss.
    value: float
    #: The chance of ending with the worst hand.
    risk: float


def choose(sight: Sight[View]) -> Action:
    if {"kind": "nuclear"} in sight.legal:
        return {"kind": "nuclear"}
    effort = HURRIED if sight.hurried else FULL
    return by_appeal(prospects(sight, effort.guesses, effort=effort), sight.view)[0].action


def by_appeal(found: list[Prospect], view: View) -> list[Prospect]:
    impatience: float = _IMPATIENCE * (view.orbit - 1) ** 1.5

    def appeal(prospect: Prospect) -> float:
        # Swaps come in order of the hand that they make, which settles what sampling cannot.
        bias = impatience if prospect.action["kind"] == "knock" else -0.004 * found.index(prospect)
        return prospect.value + bias

    return sorted(found, key=appeal, reverse=True)


def prospects(
    sight: Sight[View], guesses: int, also: Action | None = None, effort: Effort = FULL
) -> list[Prospect]:
    """For every kind of move but Go Nuclear, which needs no thought."""
    view, ladder = sight.view, ladder_for(sight.view.wild)
    moves = _moves(sight, ladder, also, effort.swaps_tried)
    hands, boards = guess_deal(view, sight.seen, ladder, guesses, generator(sight.rng), effort)
    # Every move meets the same guesses, so that luck does not choose between them.
    hands, boards = np.tile(hands, (len(moves), 1, 1)), np.tile(boards, (len(moves), 1))
    playout = Playout(view, ladder, hands, boards, effort.orbits_ahead)
    own = playout.losses(np.repeat(list(moves), guesses)).reshape(len(moves), guesses)
    # A rival's failed knock counts once, or it would lie in wait for one that may never come.
    values = ((own == 0) - own * (len(playout.living) - 1)).mean(axis=1) / len(playout.living)
    return list(map(Prospect, moves.values(), values.tolist(), (own > 0).mean(axis=1).tolist()))


def _moves(
    sight: Sight[View], ladder: Ladder, also: Action | None, swaps: int
) -> dict[int, Action]:
    view = sight.view
    knock = {KNOCK: {"kind": "knock"}} if view.knocker is None else {}
    if not view.board_name:
        return {STAND: {"kind": "pass"}, SWAP_ALL: {"kind": "blind_swap"}} | knock
    board = [card for card in view.board if card]
    actions: list[Action] = [
        *({"kind": "swap_one", "give": give, "take": take} for give in view.hand for take in board),
        {"kind": "swap_all"},
        {"kind": "stand"},
    ]
    hands, boards = (np.array([[NUMBER[card] for card in cards]]) for cards in (view.hand, board))
    scores = np.append(ladder.swaps(hands, boards), ladder.scores(hands))
    ranked: list[int] = np.argsort(-scores, kind="stable").tolist()
    wanted = {*ranked[:swaps], STAND}
    return knock | {
        move: actions[move] for move in ranked if move in wanted or actions[move] == also
    }
