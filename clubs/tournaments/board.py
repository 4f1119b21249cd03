"""A tournament as its lobby shows it. docs/tournaments.md describes each field."""

from datetime import datetime
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.identity import player_of
from accounts.models import User
from clubs.models import Club, Tournament
from clubs.tournaments import access, levels, lines, standings
from clubs.tournaments.lines import Line
from games.models import OPEN, Status, Table
from lobby import invites, looking


def of_player(user: User) -> QuerySet[Tournament]:
    entered = user.tournament_entries.filter(removed=False, forfeited=False).values("tournament")
    return _open().filter(Q(pk__in=entered) | Q(maker=user))


def of_club(club: Club) -> QuerySet[Tournament]:
    return _open().filter(club=club)


def _open() -> QuerySet[Tournament]:
    return Tournament.objects.filter(status__in=OPEN).order_by("played_at")


def describe(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    user = player_of(request)
    club = access.club_shown(tournament, user)
    if user:
        looking.note(request, user, tournament.get_absolute_url())
    own, entries = access.entry_of(tournament, user), lines.of(tournament)
    still_in = [each for each in entries if not each.out]
    own_line = next((each for each in entries if own and each.id == own.id), None)
    own_table = own_line and _table_id(tournament, own_line)
    return {
        "id": tournament.id,
        "url": tournament.get_absolute_url(),
        "code": tournament.invite.code,
        "invite_url": invites.link(request, tournament.invite),
        "title": tournament.title,
        "game": tournament.game,
        "club": club and {"id": club.id, "name": club.name, "url": club.get_absolute_url()},
        "maker": tournament.maker and tournament.maker.username,
        "status": tournament.status,
        "end_reason": tournament.end_reason or None,
        "notice": tournament.notice,
        "options": tournament.options,
        "bots": tournament.bots,
        "starts_at": tournament.starts_at,
        "starts_in": _seconds_to(
            tournament.starts_at if tournament.status == Status.WAITING else None
        ),
        "you": own_line and own_line.id,
        "can": access.allowed(tournament, user, own),
        "table": _way_to(Table(id=own_table)) if own_table else None,
        "level": _level(tournament),
        "break_ends_in": _seconds_to(tournament.break_ends),
        "break_after": levels.break_after(tournament),
        "entry_open": tournament.entry_open,
        "entered": len(entries),
        "left": len(still_in),
        "average": sum(each.chips for each in still_in) // max(1, len(still_in)),
        "tables": _tables(tournament, still_in),
        "players": _players(tournament, entries),
    }


def _way_to(table: Table) -> dict[str, Any]:
    return {"id": table.id, "url": table.get_absolute_url(), "socket": table.socket_path}


def _seconds_to(moment: datetime | None) -> float | None:
    return max(0.0, round((moment - timezone.now()).total_seconds(), 1)) if moment else None


def _level(tournament: Tournament) -> dict[str, Any]:
    structure, floor = tournament.structure, tournament.floor
    coming = floor.stakes(tournament.rules, tournament.level + 1)
    rises = structure.level_seconds or structure.level_hands
    return {
        "number": tournament.level,
        **floor.stakes(tournament.rules, tournament.level),
        **{f"next_{name}": value if rises else None for name, value in coming.items()},
        "ends_in": levels.seconds_left(tournament),
        "hands_left": levels.hands_left(tournament),
        "running": tournament.playing_since is not None,
    }


def _table_id(tournament: Tournament, entry: Line) -> str | None:
    return entry.table_id if tournament.in_progress and not entry.out else None


def _tables(tournament: Tournament, still_in: list[Line]) -> list[dict[str, Any]]:
    at = [entry.table_id for entry in still_in]
    bulletins = tournament.tables.filter(status__in=OPEN).values_list("id", "bulletin")
    rows = [
        {"id": table_id, "number": (bulletin or {})["table"], "players": at.count(table_id)}
        for table_id, bulletin in bulletins
    ]
    return sorted(rows, key=lambda row: row["number"])


def _players(tournament: Tournament, entries: list[Line]) -> list[dict[str, Any]]:
    places, stack = standings.places(entries), tournament.structure.stack
    placed = tournament.status == Status.FINISHED
    return [
        {
            "id": entry.id,
            "name": entry.name,
            "avatar": entry.avatar,
            "bot": bool(entry.bot_name),
            "chips": entry.chips if entry.bought else stack,
            "rebuys": max(0, entry.bought // stack - 1),
            "place": places[entry] if placed or entry.out else None,
            "table": (table_id := _table_id(tournament, entry)),
            "seat": entry.seat if table_id else None,
        }
        for entry in sorted(entries, key=places.__getitem__)
    ]
