"""Daily deals, played or only scored."""

from django.utils import timezone

from games.daily import deals
from games.engine.registry import GAMES
from games.models import Attempt


def meekly(message):
    """Stays in every hand of hold'em, as cheaply as it can."""
    legal = {action["kind"]: action for action in message["legal"]}
    kinds = [kind for kind in ("check", "call", "knock", "stand", "pass") if kind in legal]
    return legal[kinds[0]] if kinds else message["legal"][0]


def play(player, game, choose=meekly):
    player.parlour.finish(player.daily(game).connect(), choose=choose)
    return player


def own(player, game, **query):
    return player.get(f"/api/daily/{game}", **query).json()["you"]


def board(reader, path="/api/daily/pishti", **query):
    rows = reader.get(path, **query).json()["rows"]
    return [(row["rank"], row["name"], row["score"]) for row in rows]


def scored(user, score, game="pishti"):
    """Today's deal, without the time that it takes to play it."""
    table = deals.enter(user, GAMES[game])
    Attempt.objects.filter(table=table).update(score=score, finished_at=timezone.now())
    table.delete()
