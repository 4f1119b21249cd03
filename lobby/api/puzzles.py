"""The puzzles' routes."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts import limits
from accounts.identity import player_of
from accounts.models import User
from games.engine.game import AnyGame
from games.engine.puzzles.puzzle import Puzzle
from games.engine.registry import find_game
from games.puzzles import choosing, mistakes, shipped, tries
from games.study.reading import Reader
from lobby.api.http import api, json_answer, read_body
from lobby.asking import named_player, spend
from wording import _


class Answer(msgspec.Struct):
    action: dict[str, Any]


@api("GET")
def next_puzzle(request: HttpRequest, key: str) -> HttpResponse:
    game, player = find_game(key), player_of(request)
    record = tries.record_of(player, key)
    asked = (request.GET.get(name, "") for name in ("theme", "difficulty", "after"))
    return _posed(game, choosing.next_for(game, record, *asked), player, record)


@api("GET", "POST")
def puzzle(request: HttpRequest, key: str, puzzle_id: str) -> HttpResponse:
    game, player = find_game(key), player_of(request)
    found = choosing.find(game, puzzle_id)
    if request.method == "GET":
        return _posed(game, found, player, tries.record_of(player, key))
    question = shipped.question(game, found, player)
    # Checked first, so that a refused request makes no guest.
    action = question.permitted(read_body(request, Answer).action)
    verdict = question.verdict(found.solution, action)
    player = named_player(request)
    change = tries.note(player, key, found, solved=verdict["solved"])
    return json_answer(verdict | {"change": change, "you": _own(tries.record_of(player, key))})


@api("GET", "POST")
def mistake(request: HttpRequest, table_id: str, turn: int) -> HttpResponse:
    reader = Reader.after_game(table_id, player_of(request))
    turns = mistakes.turns_of(reader, turn)
    spend(limits.RETRIES, request)
    question = mistakes.question(reader, turn)
    if request.method == "POST":
        action = question.permitted(read_body(request, Answer).action)
        return json_answer(mistakes.verdict(reader, turn, question, action))
    later = turns[turns.index(turn) + 1 :]
    return json_answer(
        {
            "url": reverse("mistake", args=[table_id, turn]),
            "next_turn": later[0] if later else None,
            "table": question.table(),
        }
    )


def _posed(game: AnyGame, found: Puzzle, player: User | None, record: tries.Record) -> HttpResponse:
    return json_answer(
        {
            "id": found.id,
            "url": reverse("puzzle", args=[game.key, found.id]),
            "theme": found.theme,
            "theme_name": _(choosing.terms_of(game).themes[found.theme]),
            "difficulty": found.difficulty,
            "rating": found.rating,
            "tried": found.id in record.solved,
            "you": _own(record),
            "table": shipped.question(game, found, player).table(),
        }
    )


def _own(record: tries.Record) -> dict[str, int]:
    solved = record.solved.values()
    return {"rating": record.skill.rating, "tried": len(solved), "solved": sum(solved)}
