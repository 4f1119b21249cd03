"""A player's Figures: the sum of their counted lines, at a size that more games do not change."""

from collections.abc import Collection
from typing import Any

from django.db import transaction

from accounts import ledger
from accounts.models import User
from games.engine.figures import tally
from games.engine.figures.tally import Tally
from games.engine.registry import GAMES
from games.models import Figures, ResultLine

#: In every game's tally: games won, and how far that is above an even share of the wins.
WINS, OVER_PAR = "wins", "wins_over_par"

_BLOCK = 25
_MOST_POINTS = 60


def add(line: ResultLine) -> None:
    """Under its owner's wallet's lock."""
    assert line.user_id
    if ResultLine.objects.not_void().filter(pk=line.pk).exists():
        figures, _ = Figures.objects.get_or_create(user_id=line.user_id, game=line.game)
        _extend(figures, line)
        figures.save(update_fields=["games", "tally", "blocks", "course"])


@transaction.atomic
def add_up_again(user_ids: Collection[int], game: str) -> None:
    """For when counted lines have changed hands, or become void or ceased to be."""
    ledger.lock(user_ids)
    counted = ResultLine.objects.not_void().filter(game=game, tally__isnull=False)
    for user_id in user_ids:
        figures, _ = Figures.objects.get_or_create(user_id=user_id, game=game)
        figures.games, figures.tally, figures.blocks, figures.course = 0, {}, [], []
        for line in counted.filter(user=user_id).order_by("at", "id").iterator():
            _extend(figures, line)
        figures.save(update_fields=["games", "tally", "blocks", "course"])


def hand_over(guest: User, account: User) -> None:
    """Once the guest's lines have moved."""
    for game in guest.figures.values_list("game", flat=True):
        add_up_again([guest.pk, account.pk], game)


def lately(figures: Figures) -> tuple[int, Tally] | None:
    """How many games the latest blocks hold, and their tally. None while that is all of them."""
    if figures.games <= 2 * _BLOCK:
        return None
    return _BLOCK + 1 + (figures.games - 1) % _BLOCK, tally.added(figures.blocks)


def export(user: User) -> dict[str, Any]:
    kept = user.figures.order_by("game").values("game", "shown", "games", "tally", "course")
    return {"figures": list(kept)}


def _extend(figures: Figures, line: ResultLine) -> None:
    if not line.tally:
        return
    if figures.games % _BLOCK == 0:
        figures.blocks = [*figures.blocks[-1:], {}]
    tally.add(figures.blocks[-1], line.tally)
    tally.add(figures.tally, line.tally)
    figures.games += 1

    book = GAMES[figures.game].scorebook
    drawn = [OVER_PAR, *([book.gain.key, book.gain.adjusted] if book else [])]
    point = {key: round(tally.overall(figures.tally, key).total, 2) for key in drawn if key}
    # It doubles as the games do, so the points that it wants were all kept.
    stride = 1 << (figures.games // _MOST_POINTS).bit_length()
    kept = (each for each in figures.course if (each["games"] - 1) % stride == 0)
    figures.course = [*kept, point | {"games": figures.games, "day": line.at.date().isoformat()}]
