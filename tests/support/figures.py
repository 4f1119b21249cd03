"""A player's figures as a test reads them, and long careers for them to be of."""

import random
from datetime import timedelta

from django.utils import timezone

from games import tasks
from games.engine.arena import bouts
from games.engine.figures import tally
from games.engine.registry import GAMES
from games.engine.step import split_at
from games.figures import counting, totals
from games.models import ResultLine


def counted(player, game):
    """Once the worker has caught up: by key, the total and how many marks made it."""
    tasks.catch_up()
    figures = player.user.figures.filter(game=game).first()
    sums = {key: tally.overall(figures.tally, key) for key in figures.tally} if figures else {}
    return {key: (each.total, each.marks) for key, each in sums.items()}


def career(user, game, games, bot="random", seats=2):
    """So many counted games, each with four of twenty hands that this bot played against Easy."""
    book, rng = GAMES[game].scorebook, random.Random(0)
    bout = bouts.Bout(game, (bot, *["easy"] * (seats - 1)), {}, "0", 1, hands=20, stack=50)
    hands = [tally.of_hands(book, split_at(book.opener, each), 0) for each in bouts.watch(bout)]
    lines = [
        ResultLine(
            user=user,
            game=game,
            mode="practice",
            bots="easy",
            seats=seats,
            place=rng.randint(1, seats),
            at=timezone.now() - timedelta(hours=5 * ago),
        )
        for ago in range(games)
    ]
    for line in lines:
        line.tally = tally.added([counting.result_of(line), *rng.sample(hands, 4)])
    ResultLine.objects.bulk_create(lines)
    totals.add_up_again([user.pk], game)
