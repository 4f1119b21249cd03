"""The routes that look back at a game, and the hint."""

from django.http import HttpRequest, HttpResponse

from accounts.errors import Code
from accounts.identity import player_of
from games.engine.refusal import Refusal
from games.study import hints, proofs, replay, reviews
from games.study.reading import Reader
from games.tables.live import gone
from games.tables.telling import ledger
from lobby import spreadsheets
from lobby.api.http import api, json_answer
from wording import _


@api("GET")
def whole_replay(request: HttpRequest, table_id: str) -> HttpResponse:
    return json_answer(replay.whole(Reader.after_game(table_id, player_of(request))))


@api("POST")
def review(request: HttpRequest, table_id: str) -> HttpResponse:
    return json_answer(reviews.ask(Reader.after_game(table_id, player_of(request))))


@api("POST")
def hint(request: HttpRequest, table_id: str) -> HttpResponse:
    if (player := player_of(request)) is None:
        raise gone()
    return json_answer(hints.hint(table_id, player))


@api("GET")
def recent_hands(request: HttpRequest, table_id: str) -> HttpResponse:
    return json_answer(replay.recent_hands(Reader.at(table_id, player_of(request))))


@api("GET")
def proof(request: HttpRequest, table_id: str, hand_no: int) -> HttpResponse:
    return json_answer(proofs.for_deal(Reader.at(table_id, player_of(request)), hand_no))


@api("GET")
def hand_histories(request: HttpRequest, table_id: str) -> HttpResponse:
    text = replay.hand_histories(Reader.at(table_id, player_of(request)))
    if text is None:
        raise Refusal(Code.NOT_FOUND, _("This game has no hand histories."))
    save_as = {"Content-Disposition": f'attachment; filename="parlour-{table_id}.phhs"'}
    return HttpResponse(text, content_type="application/toml; charset=utf-8", headers=save_as)


@api("GET")
def ledger_csv(request: HttpRequest, table_id: str) -> HttpResponse:
    rows = ledger.rows(Reader.at(table_id, player_of(request)).live)
    if rows is None:
        raise Refusal(Code.NOT_FOUND, _("Only a ring game has a ledger."))
    headings = ["name", "bought", "chips", "net"]
    return spreadsheets.download(request, f"parlour-{table_id}-ledger", headings, rows)
