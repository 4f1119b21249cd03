"""Runs the engine for a locked table, and logs each step."""

from typing import Any

import msgspec
from django.utils import timezone

from games.engine import moves, seals, storage
from games.engine.game import Stage
from games.engine.moves import Kind, Move
from games.engine.step import Event, Step
from games.models import EndReason, LoggedMove, Member, Mover, Status, Table
from games.tables.live import LiveTable
from games.tables.moving import finishing
from games.tables.seats import claims, next_deal
from games.tables.signals import chips_settled
from games.tables.timing import clock, levels


def begin(live: LiveTable) -> Step:
    table, game = live.table, live.game
    table.status, table.rules = Status.PLAYING, table.rules or game.rules(table.options)
    if empty := live.free_seats():
        table.rules["empty"] = empty
    seats, shuffle = table.options["seats"], live.policy.shuffle()
    state, step = moves.begin(game, seats, table.options, shuffle, table.rules)
    _record(live, state, step, None, Mover.PERSON)
    return step


def take(live: LiveTable, move: Move, by: Mover) -> None:
    """One step, with whatever must come before it or follows from it."""
    if move.kind is Kind.PROCEED and live.stage is Stage.BREAK:
        _prepare_deal(live)
    _apply(live, move, by)
    while not live.ring and (bot := _broke_bot(live)):
        _apply(live, next_deal.decline(live, bot), Mover.BOT)
    wind_up(live, None if move.kind is Kind.FORFEIT else live.policy.stops_early())


def wind_up(live: LiveTable, reason: EndReason | None = None) -> None:
    """Finish the game if it is over, has a reason to stop, or has nobody left to play it."""
    if live.policy.directed:
        if not live.mid_hand:
            chips_settled.send(sender=Table, live=live)
        return
    if live.stage is not Stage.OVER:
        claims.drop_lapsed(live)
        wanted = any(live.still_in(each) or each.claim is not None for each in live.people)
        if wanted and not reason:
            return
        reason = reason or EndReason.ONLY_BOTS
        _apply(live, Move(Kind.CALL_OFF), Mover.DEALER)
    ended = live.floor.is_last_hand(live.state)
    finishing.finish(live, EndReason.ENDED if ended else reason or EndReason.PLAYED_OUT)


def _prepare_deal(live: LiveTable) -> None:
    plan = next_deal.plan(live)
    if not live.floor.can_deal(plan.state):
        return
    for move in [*plan.moves, *levels.rise(live)]:
        _apply(live, move, Mover.DEALER)
    # From the deal itself, since until then the last hand's cards lie in the seat.
    for member, entrant in plan.arrivals.items():
        claims.pass_seat(live, member, entrant, live.table.turn + 1)
    for member in live.members:
        if member.buying:
            claims.record(member, None)


def _broke_bot(live: LiveTable) -> Member | None:
    return next((each for each in live.members if each.is_bot and live.broke(each)), None)


def _apply(live: LiveTable, move: Move, by: Mover) -> None:
    actor, clock_from = live.actor, live.table.clock_from
    state, step = moves.apply(live.game, live.state, move, live.policy.shuffle())
    if by == Mover.CLOCK:
        step.events.insert(0, Event({"kind": "timeout", "seat": move.seat}, None))
    _record(live, state, step, move, by, aside=_is_aside(live, move, state))
    if move.kind is Kind.FORFEIT and actor and live.actor is actor:
        live.table.clock_from = clock_from


def _is_aside(live: LiveTable, move: Move, after: Any) -> bool:
    """Whether a move that was chosen before this step is as good after it."""
    if move.kind not in (Kind.NOTE, Kind.FLOOR) and not (move.kind is Kind.FORFEIT and live.ring):
        return False
    game = live.game
    was, now = [
        (game.stage(state), (seat := game.actor(state)), moves.legal_for(game, state, seat))
        for state in (live.state, after)
    ]
    return was == now


def _record(
    live: LiveTable, state: Any, step: Step, move: Move | None, by: Mover, *, aside: bool = False
) -> None:
    table, now = live.table, timezone.now()
    live.state = state
    table.state, table.state_format = storage.dump(state), live.game.state_format
    table.turn += 1
    live.news[table.turn] = step.events
    table.failures, table.asides = 0, table.asides + 1 if aside else 0
    table.skipping = table.skipping and live.mid_hand
    seen_by = now + clock.paced(table, step.linger)
    if not aside:
        table.ready, table.clock_from = [], seen_by
    elif step.linger:
        table.clock_from = max(table.clock_from, seen_by)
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
    live.unlogged.append(logged)


def _seal_decks(table: Table, step: Step) -> list[str]:
    secrets = [seals.new_secret() for _ in step.decks]
    if secrets:
        commitments = list(map(seals.commitment, step.decks, secrets))
        table.deal = {"turn": table.turn, "commitments": commitments}
    return secrets
