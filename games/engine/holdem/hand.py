"""One hand, from the deal to the award."""

import msgspec

from games.engine.cards import Card
from games.engine.poker.names import phrase_for_name
from games.engine.turn_order import clockwise
from wording import Phrase


class Player(msgspec.Struct):
    """A seat's part in one hand."""

    starting_stack: int
    stack: int
    #: Empty for a seat that was not dealt in.
    hole: list[Card] = []
    folded: bool = False
    #: Chips put out in this betting round.
    bet: int = 0
    #: Chips gathered into the pots from earlier rounds, and their own ante.
    in_pot: int = 0
    #: The bet to match when they last acted in this round; None until they have.
    acted_at: int | None = None
    #: Their last deed in this round, as in the "act" event.
    last: str | None = None
    #: An ante paid for the table. It goes to the main pot, and earns them no share of any other.
    table_ante: int = 0
    #: Whether they chose to show their cards after the hand.
    revealed: bool = False

    @property
    def committed(self) -> int:
        """All that they have put in and that has not been awarded or returned."""
        return self.bet + self.in_pot + self.table_ante

    @property
    def live(self) -> bool:
        return bool(self.hole) and not self.folded

    @property
    def can_bet(self) -> bool:
        return self.live and self.stack > 0


class Award(msgspec.Struct):
    """How one pot was shared out."""

    amount: int
    winners: list[int]
    shares: list[int]
    #: The winning hand in words; None when the rest folded.
    hand_name: str | None
    hand_name_phrase: Phrase | None = None

    def __post_init__(self) -> None:
        self.hand_name_phrase = self.hand_name_phrase or phrase_for_name(self.hand_name)


class Hand(msgspec.Struct):
    players: list[Player]
    button: int
    big_blind_seat: int
    small_blind: int
    big_blind: int
    board: list[Card]
    #: The board cards still to come.
    undealt: list[Card]
    to_match: int
    #: The last full bet or raise of this round, and at least the big blind.
    full_raise: int
    actor: int | None = None
    #: Whether the live hands are face up.
    shown: bool = False
    #: Set once the hand is over.
    awards: list[Award] | None = None

    def live_seats(self) -> list[int]:
        """Those still in the hand, from the button's left."""
        order = clockwise(self.button, len(self.players))
        return [seat for seat in order if self.players[seat].live]

    @property
    def betting_over(self) -> bool:
        """For the whole hand: this round has closed, and there can be no other."""
        bettors = sum(player.can_bet for player in self.players)
        return self.actor is None and (bettors < 2 or not self.undealt)
