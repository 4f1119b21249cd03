"""The messages that a client may send, and what each does."""

import operator
import re
from functools import reduce
from typing import Annotated, Any

import msgspec

from accounts.errors import Code
from accounts.models import User
from games.decoding import decode
from games.engine.refusal import Refusal
from games.engine.registry import find_game
from games.models import Table
from games.tables.live import LiveTable, gone
from games.tables.moving import commit, history, playing
from games.tables.seats import door, hosting, running, seating, stakes
from games.tables.telling import chat, roster, wire
from wording import N_, _

Reply = dict[str, Any] | None

LOG_STEPS = 150
_KEY = msgspec.Meta(
    pattern=r"^[0-9A-Za-z_-]{0,40}\Z", description=N_("up to 40 letters, digits, - and _")
)


def _snake_case(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", name).lower()


class Command(msgspec.Struct, tag=_snake_case):
    def run(self, table_id: str, user: User) -> Reply:
        """Carry the command out. A change reaches the sender as it reaches everyone."""
        raise NotImplementedError


class Move(Command):
    turn: int
    # Checked after `turn`, because a late move is stale whatever it asks.
    action: Any = None

    def run(self, table_id: str, user: User) -> None:
        playing.play(table_id, user, self.action, self.turn)


class Pause(Command):
    def run(self, table_id: str, user: User) -> None:
        running.set_paused(table_id, user, True)


class Resume(Command):
    def run(self, table_id: str, user: User) -> None:
        running.set_paused(table_id, user, False)


class Pace(Command):
    pace: str

    def run(self, table_id: str, user: User) -> None:
        playing.set_pace(table_id, user, self.pace)


class Skip(Command):
    def run(self, table_id: str, user: User) -> None:
        playing.skip(table_id, user)


class Back(Command):
    def run(self, table_id: str, user: User) -> None:
        playing.come_back(table_id, user)


class PlayOn(Command):
    member: int

    def run(self, table_id: str, user: User) -> None:
        playing.play_on(table_id, user, self.member)


class Leave(Command):
    def run(self, table_id: str, user: User) -> None:
        door.leave(table_id, user)


class Sit(Command):
    seat: int

    def run(self, table_id: str, user: User) -> None:
        seating.sit(table_id, user, self.seat)


class TakeSeat(Command):
    seat: int
    chips: int | None = None

    def run(self, table_id: str, user: User) -> None:
        seating.take_seat(table_id, user, self.seat, self.chips)


class Buy(Command):
    chips: int | None = None

    def run(self, table_id: str, user: User) -> None:
        stakes.buy(table_id, user, self.chips)


class Decline(Command):
    def run(self, table_id: str, user: User) -> None:
        stakes.decline(table_id, user)


class SitOut(Command):
    out: bool
    wait: bool = False

    def run(self, table_id: str, user: User) -> None:
        stakes.sit_out(table_id, user, self.out, self.wait)


class Straddle(Command):
    on: bool

    def run(self, table_id: str, user: User) -> None:
        stakes.straddle(table_id, user, self.on)


class Show(Command):
    turn: int | None = None

    def run(self, table_id: str, user: User) -> None:
        playing.show(table_id, user, self.turn)


class Watch(Command):
    watching: bool

    def run(self, table_id: str, user: User) -> None:
        seating.watch(table_id, user, self.watching)


class Start(Command):
    def run(self, table_id: str, user: User) -> None:
        hosting.start(table_id, user)


class Options(Command):
    options: dict[str, Any]

    def run(self, table_id: str, user: User) -> None:
        hosting.change_options(table_id, user, self.options)


class Game(Command):
    game: str
    options: dict[str, Any] = {}

    def run(self, table_id: str, user: User) -> None:
        hosting.change_game(table_id, user, find_game(self.game), self.options)


class GiveSeat(Command):
    seat: int
    member: int

    def run(self, table_id: str, user: User) -> None:
        hosting.give_seat(table_id, user, self.seat, self.member)


class SeatBot(Command):
    seat: int

    def run(self, table_id: str, user: User) -> None:
        hosting.seat_bot(table_id, user, self.seat)


class HandOver(Command):
    member: int

    def run(self, table_id: str, user: User) -> None:
        running.hand_over(table_id, user, self.member)


class End(Command):
    def run(self, table_id: str, user: User) -> None:
        running.end(table_id, user)


class Lock(Command):
    locked: bool

    def run(self, table_id: str, user: User) -> None:
        hosting.set_locked(table_id, user, self.locked)


class List(Command):
    listed: bool

    def run(self, table_id: str, user: User) -> None:
        hosting.set_listed(table_id, user, self.listed)


class Remove(Command):
    member: int

    def run(self, table_id: str, user: User) -> None:
        hosting.remove(table_id, user, self.member)


class Chat(Command):
    text: str
    key: Annotated[str, _KEY] = ""

    def run(self, table_id: str, user: User) -> Reply:
        return chat.say(table_id, user, self.text, self.key)


class Log(Command):
    def run(self, table_id: str, user: User) -> Reply:
        # Each of a crowd asks on arriving, and reading all its members would cost the most.
        with commit.glancing(table_id) as live:
            return {"type": "log", "steps": history.log(live, live.member(user), LOG_STEPS)}


class Members(Command):
    """Asks for them all, where a view has room for only some."""

    def run(self, table_id: str, user: User) -> Reply:
        live = LiveTable.read(table_id)
        live.member(user)
        return {"type": "members", "members": roster.members(live)}


class Ping(Command):
    #: Whether the page is out of sight. The socket itself takes note of that.
    hidden: bool | None = None

    def run(self, table_id: str, user: User) -> Reply:
        version = Table.objects.filter(pk=table_id).values_list("version", flat=True).first()
        if version is None:
            raise gone()
        return {"type": "pong", "version": version}


class Sync(Command):
    """Asks for the whole view again, after a pong has shown that a message was missed."""

    def run(self, table_id: str, user: User) -> Reply:
        live = LiveTable.read(table_id)
        return wire.message(live, live.member(user))


_decoder: msgspec.json.Decoder[Command] = msgspec.json.Decoder(
    reduce(operator.or_, Command.__subclasses__())
)


def parse(text: str | None) -> Command:
    if text is None:
        raise Refusal(Code.BAD_MESSAGE, _("Send JSON as text, not as bytes."))
    return decode(text.encode(errors="replace"), _decoder, Code.BAD_MESSAGE)
