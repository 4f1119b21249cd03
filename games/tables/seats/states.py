"""Every way in which a member's state changes."""

from typing import NamedTuple

from games.models import Member
from games.models import MemberState as State


class Change(NamedTuple):
    origins: tuple[State, ...]
    to: State

    def apply(self, member: Member) -> None:
        """From any other state it changes nothing."""
        if member.state in self.origins:
            member.state = self.to
            member.save(update_fields=["state"])


_BELONGING = (State.EXPECTED, State.ACTIVE, State.MISSING, State.STOOD_IN, State.SITTING_OUT)

#: They connect, move, or say that they are back.
SHOWS_UP = Change((State.EXPECTED, State.MISSING, State.STOOD_IN), State.ACTIVE)
#: The host, or the player whose turn it is, has used up the grace for being away.
STAYS_AWAY = Change((State.ACTIVE,), State.MISSING)
#: They ran out of time, the rest chose to play on, or staff suspended them.
GETS_STAND_IN = Change((State.EXPECTED, State.ACTIVE, State.MISSING), State.STOOD_IN)
SITS_OUT = Change(_BELONGING, State.SITTING_OUT)
#: Only by saying so, or by losing the seat.
SITS_IN = Change((State.SITTING_OUT,), State.ACTIVE)
LEAVES = Change(_BELONGING, State.LEFT)
#: By the link or the code, to watch.
REJOINS = Change((State.LEFT,), State.ACTIVE)
IS_REMOVED = Change((*_BELONGING, State.LEFT), State.REMOVED)
