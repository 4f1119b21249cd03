"""Each game's best hand is kept on the player's result line, and so goes wherever that does."""

from dataclasses import asdict
from itertools import groupby

from django.db.models import IntegerField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from accounts.models import User
from games.engine.feats import Story
from games.engine.registry import GAMES
from games.models import ResultLine
from games.tables.moving.history import Seen
from games.tables.policies import POLICIES


def keep(line: ResultLine, steps: list[Seen]) -> None:
    stories = (
        Story(seat, line.seats, line.place == 1, [event for seen in held for event in seen.events])
        for seat, held in groupby(steps, lambda seen: seen.seat)
        if seat is not None
    )
    hands = [hand for story in stories for hand in GAMES[line.game].showpieces(story)]
    if hands:
        line.best_hand = asdict(max(hands, key=lambda hand: hand.merit))
        line.save(update_fields=["best_hand"])


def best_line(owner: User, game: str, reader: User | None) -> ResultLine | None:
    """Anyone but the owner is shown only a game that they could replay."""
    lines = ResultLine.objects.not_void().filter(user=owner, game=game, best_hand__isnull=False)
    if reader != owner:
        lines = lines.filter(mode__in=[each.mode for each in POLICIES.values() if each.public])
    return lines.order_by(Cast(KT("best_hand__merit"), IntegerField()).desc(), "at").first()
