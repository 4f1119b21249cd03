"""How long a game's turns took, on a clock that stops while the host has it paused."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from games.engine.moves import Kind
from games.models import LoggedMove


class Turn(NamedTuple):
    row: LoggedMove
    seat: int
    asked: datetime
    answered: datetime


class Timeline:
    def __init__(self, rows: Sequence[LoggedMove]) -> None:
        asked = rows[0].at
        #: When each step was taken, by its turn.
        self.at = {rows[0].turn: asked}
        self.turns: list[Turn] = []
        paused, stopped = False, timedelta()
        for before, row in pairwise(rows):
            assert row.move
            if paused:
                stopped += row.at - before.at
            now = self.at[row.turn] = row.at - stopped
            kind = row.move["kind"]
            if kind == Kind.ACT:
                self.turns.append(Turn(row, row.move["seat"], asked, now))
            elif kind == Kind.NOTE and (act := row.move["action"]["kind"]) in ("pause", "resume"):
                paused = act == "pause"
            # Or a host could pass off their own dawdling as a wait for others.
            if kind not in (Kind.NOTE, Kind.FLOOR):
                asked = now
