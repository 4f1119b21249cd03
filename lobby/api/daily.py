"""The daily deal's route."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, JsonResponse

from accounts import limits
from accounts.identity import player_of
from games import offering
from games.daily import boards, deals
from games.engine.registry import find_game
from games.models import Attempt
from games.tables.timing import backlog
from lobby.api.http import api, page_number, read_body
from lobby.api.tables import describe
from lobby.asking import Named, named_player, spend
from lobby.daily import Outing, in_words


@api("GET", "POST")
def daily(request: HttpRequest, key: str) -> JsonResponse:
    if request.method == "POST":
        return _enter(request, key)
    outing = Outing.asked(request, find_game(key))
    return board_answer(request, outing, boards.of_accounts(key, outing.day))


def _enter(request: HttpRequest, key: str) -> JsonResponse:
    game, body = find_game(key), read_body(request, Named)
    # Checked first, so that a refused request makes no guest.
    deals.terms_of(game)
    attempt = deals.attempt_of(player_of(request), game, deals.today())
    if attempt and attempt.table:
        return JsonResponse(describe(request, attempt.table))
    offering.check_start(game)
    backlog.check_room()
    spend(limits.NEW_TABLES, request)
    player = named_player(request, body)
    return JsonResponse(describe(request, deals.enter(player, game)), status=201)


def board_answer(request: HttpRequest, outing: Outing, board: QuerySet[Attempt]) -> JsonResponse:
    attempts, more = boards.page(board, page_number(request))
    rows = [
        {"rank": each.rank, "name": each.user.username, "score": each.score} for each in attempts
    ]
    you = _own(request, outing, board)
    return JsonResponse({"day": outing.day, "rows": rows, "more": more, "you": you})


def _own(request: HttpRequest, outing: Outing, board: QuerySet[Attempt]) -> dict[str, Any]:
    score, par, attempt = outing.score, outing.par, outing.attempt
    return {
        "status": outing.status,
        "table": attempt and attempt.table_id,
        "score": score,
        "score_text": None if score is None else in_words(score, outing.terms),
        "par": par,
        "par_text": None if par is None else in_words(par, outing.terms),
        "rank": attempt and boards.rank_of(board, attempt),
        "streak": outing.streak,
        "share": outing.line_to_share(request),
    }
