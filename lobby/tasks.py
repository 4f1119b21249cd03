from celery import shared_task

from games.engine.registry import GAMES
from lobby import pairing
from lobby.models import Ticket


@shared_task
def pair() -> None:
    for game in GAMES.values():
        # Looked at first without a lock, which on SQLite would hold up every move.
        if Ticket.objects.waiting(game.key).count() > 1:
            pairing.pair(game)
