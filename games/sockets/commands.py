"""The messages that a client may send, and what each does."""

import operator
from functools import reduce
from typing import Any

import msgspec

from accounts.models import User
from games.decoding import decode
from games.engine.refusal import Refusal
from games.models import Table
from games.tables import chat, history, hosting, playing, seating, wire
from games.tables.live import LiveTable, gone

Reply = dict[str, Any] | None


class Command(msgspec.Struct, tag=str.lower):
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
        playing.set_paused(table_id, user, True)


class Resume(Command):
    def run(self, table_id: str, user: User) -> None:
        playing.set_paused(table_id, user, False)


class Back(Command):
    def run(self, table_id: str, user: User) -> None:
        playing.come_back(table_id, user)


class Leave(Command):
    def run(self, table_id: str, user: User) -> None:
        seating.leave(table_id, user)


class Sit(Command):
    seat: int

    def run(self, table_id: str, user: User) -> None:
        seating.sit(table_id, user, self.seat)


class Start(Command):
    def run(self, table_id: str, user: User) -> None:
        hosting.start(table_id, user)


class Options(Command):
    options: dict[str, Any]

    def run(self, table_id: str, user: User) -> None:
        hosting.change_options(table_id, user, self.options)


class Lock(Command):
    locked: bool

    def run(self, table_id: str, user: User) -> None:
        hosting.set_locked(table_id, user, self.locked)


class Remove(Command):
    member: int

    def run(self, table_id: str, user: User) -> None:
        hosting.remove(table_id, user, self.member)


class Chat(Command):
    text: str

    def run(self, table_id: str, user: User) -> None:
        chat.say(table_id, user, self.text)


class Log(Command):
    def run(self, table_id: str, user: User) -> Reply:
        live = LiveTable.read(table_id)
        seat = live.member(user).playing_seat
        return {"type": "log", "steps": history.recent_events(live.table, seat)}


class Ping(Command):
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
        raise Refusal("bad_message", "Send JSON as text, not as bytes.")
    return decode(text.encode(errors="replace"), _decoder, "bad_message")
