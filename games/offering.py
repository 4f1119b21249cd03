"""Whether a new game may start: the site must offer it, and not be about to restart."""

from accounts.errors import Code
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from venue import current
from venue.models import RESTARTING
from wording import _


def offered() -> list[AnyGame]:
    venue = current.get()
    return [game for game in GAMES.values() if venue.offers(game.key)]


def may_start(game: str) -> bool:
    venue = current.get()
    return venue.offers(game) and not venue.restarting


def check_offered(game: AnyGame) -> None:
    if not current.get().offers(game.key):
        message = _("{game} is not offered here. Choose another game.", game=_(game.name))
        raise Refusal(Code.NOT_OFFERED, message)


def check_start(game: AnyGame) -> None:
    check_offered(game)
    if current.get().restarting:
        advice = _("Try again in a few minutes.")
        raise Refusal(Code.RESTARTING, f"{_(RESTARTING)} {advice}")
