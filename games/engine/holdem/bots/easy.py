"""Easy: a beginner, who plays too many hands, chases every draw, and cannot let a pair go."""

from games.engine.game import Action, Sight
from games.engine.holdem.bots import styles
from games.engine.holdem.bots.normal import chen_score
from games.engine.holdem.bots.turn import Turn
from games.engine.holdem.view import View

#: The big blinds at a table of six in the usual game.
_USUAL_CHIPS = 450


def choose(sight: Sight[View]) -> Action:
    turn, view, rng, style = Turn(sight), sight.view, sight.rng, styles.of(sight)
    # The size of a bet is felt against its own stack, never against the pot.
    fright = view.to_call / max(1, turn.stack)
    if not view.board:
        liking = chen_score(view.hand) + rng.uniform(-2, 2) + style.looseness
        liking += 1 - 1 / turn.sweetening
        if liking + style.boldness > 10 + 6 * fright:
            return turn.raise_to(turn.to_match + rng.choice((1, 1, 2)) * _step(turn))
        return turn.check_or_call() if liking > 1.5 + 7 * fright**0.5 else turn.check_or_fold()

    # It looks at its own cards alone, as if against one player who might hold anything.
    liking = turn.equity(1) + rng.uniform(-0.08, 0.08)
    if liking + 0.04 * style.boldness > (0.92 if view.to_call else 0.72):
        return turn.raise_by_pot(rng.choice((0.25, 0.35, 0.5)))
    if not view.to_call and rng.random() < 0.06 + 0.04 * style.boldness:
        return turn.raise_to(0)
    hope = 0.06 * (len(view.board) < 5) + 0.04 * style.looseness
    return turn.check_or_call() if liking + hope > 0.38 + 0.25 * fright else turn.check_or_fold()


def _step(turn: Turn) -> int:
    """What it raises by. With deep stacks, two good hands could add a blind each for hours."""
    deep = sum(turn.view.stacks) > _USUAL_CHIPS * turn.big_blind
    return max(turn.big_blind, deep * turn.to_match // 2)
