from games.engine.game import AnyGame
from games.engine.holdem.rules import Holdem
from games.engine.knock.rules import Knock
from games.engine.pishti.rules import Pishti
from games.engine.refusal import Refusal
from wording import _

_ALL: tuple[AnyGame, ...] = (Holdem(), Knock(), Pishti())

GAMES = {game.key: game for game in _ALL}


def find_game(key: str) -> AnyGame:
    if key not in GAMES:
        raise Refusal(
            "unknown_game",
            _("There is no such game. Choose from: {games}.", games=", ".join(GAMES)),
        )
    return GAMES[key]
