"""What the tests must be told about each game, worked out apart from its views.

Each has a module here, named by its key. `conserved(state)` asserts that no card was made or lost,
and returns the chips or lives in the game, which must never change. `visible(state, seat)` gives
the cards that the rules let a seat (or a spectator, for None) see in that state.
"""

from importlib import import_module

from games.engine.registry import GAMES
from tests.support.engine import Play

ORACLES = {key: import_module(f"{__name__}.{key}") for key in GAMES}


def redealt(play, seat, last, rng):
    """The game up to step `last`, with the cards of that deal that the seat has not seen mixed."""
    first = max(at for at in range(last + 1) if play.history[at][1].decks)
    deal = play.history[first : last + 1]
    seen = {card for _, _, state in deal for card in ORACLES[play.game.key].visible(state, seat)}
    *earlier, deck = deal[0][1].decks
    decks = [*earlier, mixed(deck, seen, rng)]

    other = play.back_at(max(0, first - 1))
    other.decks = decks
    instead = dict(zip(deck, decks[-1], strict=True))
    for move, _, _ in deal:
        if move and "card" in (move.action or {}):
            # A card that was laid face down is among those mixed.
            other.act(move.action["kind"], card=instead[move.action["card"]])
        elif move:
            other.apply(move)
        else:
            other = Play(play.game, play.seats, decks, **play.options)
    return other


def mixed(deck, kept, rng):
    hidden = [card for card in deck if card not in kept]
    rng.shuffle(hidden)
    return [card if card in kept else hidden.pop() for card in deck]
