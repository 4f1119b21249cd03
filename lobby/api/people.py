"""Who is about, and joining an open table."""

from django.http import HttpRequest, JsonResponse

from accounts.identity import player_of
from lobby import open_tables, people
from lobby.api.http import api, read_body
from lobby.api.tables import describe
from lobby.asking import Named, named_player


class Join(Named):
    watch: bool = False


@api("GET")
def about(request: HttpRequest) -> JsonResponse:
    seen = people.seen_by(player_of(request))
    tables = [
        {
            "id": each.id,
            "url": each.url,
            "game": each.game,
            "ring": each.ring,
            "started": each.started,
            "players": len(each.avatars),
            "open_seats": each.open_seats,
        }
        for each in seen.tables
    ]
    queuing = {game.key: count for game, count in seen.queues}
    return JsonResponse({"playing": seen.playing, "tables": tables, "queuing": queuing})


@api("POST")
def join(request: HttpRequest, table_id: str) -> JsonResponse:
    body = read_body(request, Join)
    # Checked first, so that a refused request makes no guest.
    open_tables.find(table_id, player_of(request))
    player = named_player(request, body)
    member = open_tables.join(table_id, player, wants_seat=not body.watch)
    return JsonResponse(describe(request, member.table) | {"seat": member.seat})
