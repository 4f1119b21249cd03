"""Runs the engine for a locked table, and logs each step."""

from typing import Any

import msgspec
from django.utils import timezone

from games.engine import moves, seals, storage
from games.engine.game import Stage
from games.engine.moves import Kind, Move
from games.engine.step import Event, Step
from games.models import LoggedMove, Mover, Status, Table
from games.rewards import settlement
from games.tables import clock, rows, teaching
from games.tables.live import LiveTable


def begin(live: LiveTable) -> Step:
    table = live.table
    state, step = moves.begin(
        live.game, table.options["seats"], table.options, teaching.shuffle(live)
    )
    table.status = Status.PLAYING
    _record(live, state, step, None, Mover.PERSON)
    return step


def take(live: LiveTable, move: Move, by: Mover) -> None:
    actor, clock_from = live.actor, live.table.clock_from
    state, step = moves.apply(live.game, live.state, move, teaching.shuffle(live))
    if by == Mover.CLOCK:
        step.events.insert(0, Event({"kind": "timeout", "seat": move.seat}, None))
    _record(live, state, step, move, by)
    if move.kind is Kind.FORFEIT and actor and live.actor is actor:
        live.table.clock_from = clock_from
    if live.game.stage(state) is Stage.OVER:
        live.table.status = Status.FINISHED
        # A stacked deck earns nothing.
        if live.lesson is None:
            settlement.settle(live)
    elif not live.people_still_in() or teaching.script_is_over(live):
        take(live, Move(Kind.CALL_OFF), Mover.DEALER)


def _record(live: LiveTable, state: Any, step: Step, move: Move | None, by: Mover) -> None:
    table, now = live.table, timezone.now()
    live.state = state
    live.events += step.events
    table.state, table.state_format = storage.dump(state), live.game.state_format
    table.turn += 1
    table.ready, table.failures = [], 0
    table.clock_from = now + clock.paced(table, step.linger)
    if by == Mover.PERSON:
        table.played_at = now
    secrets = _seal_decks(table, step)
    logged = LoggedMove(
        table_id=table.id,
        turn=table.turn,
        by=by,
        move=msgspec.to_builtins(move),
        decks=step.decks,
        secrets=secrets,
        events=storage.dump_events(step.events),
        at=now,
    )
    rows.insert(logged)


def _seal_decks(table: Table, step: Step) -> list[str]:
    secrets = [seals.new_secret() for _ in step.decks]
    if secrets:
        commitments = list(map(seals.commitment, step.decks, secrets))
        table.deal = {"turn": table.turn, "commitments": commitments}
    return secrets
