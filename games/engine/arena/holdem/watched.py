"""A finished hand, as someone who saw the cards would tell it."""

from typing import Any

from games.engine.holdem.bots import boards, holdings
from games.engine.holdem.following import Deed, board_of, follow


class Watched:
    def __init__(self, events: list[dict[str, Any]]) -> None:
        ((betting, self.deeds),) = follow(events)
        self.showdown = betting.live if len(betting.live) > 1 else []
        self.holes = {each["seat"]: each["cards"] for each in events if each["kind"] == "hole"}
        self.board = board_of(events)
        self.big_blind_seat: int = next(
            each["seat"] for each in events if each.get("deed") == "big_blind"
        )

    def standing(self, deed: Deed) -> float:
        """Where the doer's hand then stood among all holdings, from 0 to 1, draws counted."""
        places = boards.outright(tuple(self.board[: deed.spot.street]))
        return float(places[holdings.holding(self.holes[deed.seat])])
