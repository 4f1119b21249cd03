"""The `table` message: all that one member may know. docs/protocol.md describes it."""

from typing import Any

import msgspec

from games.engine import moves
from games.engine.game import Action, AnyGame, Stage
from games.engine.places import EMPTY, Places
from games.engine.storage import paired
from games.models import EndReason, Member, Status
from games.tables.live import LiveTable
from games.tables.moving import history
from games.tables.permissions import Permissions
from games.tables.seats import claims, next_deal
from games.tables.telling import chat, ledger, roster
from games.tables.telling.texts import Texts
from games.tables.timing import clock, levels
from wording import N_, define, in_english, phrase

define(
    "table",
    # Tables closed by an earlier release must go on saying exactly this.
    {"closed": N_("An administrator closed this table. It does not count. Reason: {reason}")},
)


def encode(message: dict[str, Any]) -> str:
    return msgspec.json.encode(message).decode()


@in_english()
def messages(live: LiveTable) -> Texts:
    """The text for each connected member, by their user's `stamp`. Their socket translates it."""
    permissions, audience = Permissions(live), live.audience
    listing = roster.listing(live, permissions.host)
    views, bystanders = _views(live, audience), _bystanders(live, audience, permissions.host)
    texts = Texts(encode(_shared(live, permissions.host, listing)).removesuffix("]}"))
    for member in audience:
        if user := member.user:
            ending = "bystander" if member.id in bystanders else str(member.id)
            if ending not in texts.endings:
                texts.endings[ending] = encode(_own(live, member, permissions, views))[1:]
            entry = (
                f",{encode(roster.entry(live, member))}" if member.id in listing.left_out else ""
            )
            texts.readers[user.stamp] = entry, member.id, ending, member.watches
    return texts


def message(live: LiveTable, member: Member) -> dict[str, Any]:
    """For someone who has just connected or fallen behind, so it has the chat they missed."""
    permissions = Permissions(live)
    listing = roster.listing(live, permissions.host)
    shared = _shared(live, permissions.host, listing)
    # An outage can have a watcher taken for gone while their socket is still open.
    if member.id in listing.left_out or (live.policy.directed and member not in listing.shown):
        shared["members"].append(roster.entry(live, member))
    own = _own(live, member, permissions, _views(live, [member]))
    return {**shared, "you": member.id, **own, "chat": chat.recent(live, member)}


def public(live: LiveTable, steps: int) -> dict[str, Any]:
    """For a shared screen: what a watcher sees, with the events of the last so many steps."""
    logged, host = history.log(live, None, steps) if steps > 0 else [], live.host
    return _shared(live, host, roster.listing(live, host)) | {
        "you": None,
        "seat": None,
        "legal": [],
        "can": [],
        "buy": None,
        "view": live.game.view(live.state, None) if live.state else None,
        "events": [event for step in logged for event in step["events"]],
        "reward": None,
        "moved_to": None,
        "next_table": live.table.successor_id,
    }


def legal(live: LiveTable, member: Member) -> list[Action]:
    if live.table.status != Status.PLAYING:
        return []
    if live.stage is Stage.BREAK and not live.policy.directed:
        asked = live.still_in(member) and member.seat not in live.table.ready
        return [{"kind": "next"}] if asked and not next_deal.short_handed(live) else []
    return live.policy.narrowed(moves.legal_for(live.game, live.state, live.seat_held(member)))


def places(game: AnyGame, state: Any) -> Places:
    """By seat, with None for an empty one too."""
    return [None if place == EMPTY else place for place in game.places(state)]


def reward(live: LiveTable, member: Member) -> dict[str, Any] | None:
    """What is stored as phrases, in words."""
    if not (stored := member.reward):
        return None
    honours = [
        each | paired("name", each["name"]) | paired("goal", each["goal"])
        for each in stored["honours"]
    ]
    rating = stored["rating"] and stored["rating"] | paired("tier", stored["rating"]["tier"])
    return {**stored, "honours": honours, "rating": None if live.void else rating}


def short_handed(live: LiveTable) -> bool:
    """At a tournament's table it matters only for a rebuy. Otherwise the director sees to it."""
    return clock.waits_for_rebuy(live) if live.policy.directed else next_deal.short_handed(live)


def _shared(live: LiveTable, host: Member | None, listing: roster.Listing) -> dict[str, Any]:
    table, game, actor, awaited = live.table, live.game, live.actor, clock.awaited(live)
    result = None
    if table.status == Status.FINISHED:
        result = {"places": places(game, live.state), "scores": game.scores(live.state)}
    closed = table.end_reason == EndReason.STAFF
    shared = {
        "type": "table",
        "version": table.version,
        "turn": table.turn,
        "asides": table.asides,
        "status": table.status,
        "end_reason": table.end_reason or None,
        **paired("notice", phrase("table.closed", reason=table.notice) if closed else ""),
        "game": table.game,
        "mode": table.mode,
        "options": table.options,
        "former": roster.former(live, lately=live.policy.directed),
        "sides": live.sides,
        "host": host and host.id,
        "owner": owner.id if host and (owner := live.owner) else None,
        "locked": table.locked,
        "listed": table.listed,
        "open_seats": claims.open_seats(live) if live.policy.invites else [],
        "fills_seats": live.fills_seats,
        "actor": actor and actor.seat,
        "waiting_for": awaited and awaited.id,
        "between_hands": live.stage is Stage.BREAK,
        "short_handed": short_handed(live),
        "last_hand": live.in_progress and live.floor.is_last_hand(live.state),
        "level_clock": levels.shown(live),
        "ledger": ledger.rows(live),
        "tournament": table.bulletin,
        "ready": table.ready,
        "deal": table.deal,
        "ends_in": clock.ends_in(live),
        "bank": actor.bank if actor else 0,
        "result": result,
        "void": live.void,
        "lesson": live.policy.lesson(),
        "next_game": table.successor.game if table.successor else None,
        "next_started": bool(table.successor and table.successor.turn),
    }
    if listing.left_out:
        shared["headcount"] = len(listing.shown) + len(listing.left_out)
    # Last, so that `Texts` can add a reader who is left out.
    shared["members"] = [roster.entry(live, each) for each in listing.shown]
    return shared


def _views(live: LiveTable, readers: list[Member]) -> dict[int | None, Any]:
    return live.game.views(live.state, set(map(live.seat_held, readers))) if live.state else {}


def _bystanders(live: LiveTable, readers: list[Member], host: Member | None) -> set[int]:
    """The ids of watchers who have never had a part here, so that `_own` is the same for all."""
    watchers = {
        each.id
        for each in readers
        if each.watches and each.belongs and each is not host
        if each.entrant is None and not (each.reward or each.moved_to)
    }
    return watchers and watchers - {each.member_id for each in live.occupancies.all}


def _own(
    live: LiveTable, member: Member, permissions: Permissions, views: dict[int | None, Any]
) -> dict[str, Any]:
    return {
        "seat": member.seat,
        "legal": legal(live, member),
        "can": permissions.of(member),
        "buy": claims.for_sale(live, member),
        "view": views.get(live.seat_held(member)),
        "events": history.news(live, member),
        "reward": reward(live, member),
        "moved_to": member.moved_to or None,
    }
