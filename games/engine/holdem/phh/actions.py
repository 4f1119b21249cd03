"""The lines of a hand's `actions`."""

import re
from dataclasses import dataclass

from games.engine.cards import DECK, Card
from games.engine.holdem.phh.amounts import Amount, exact
from games.engine.holdem.phh.reading import HistoryError

UNKNOWN = "??"

_FORMS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"d (?P<verb>dh) p(?P<player>\d{1,2}) (?P<cards>\S{4})",
        r"d (?P<verb>db) (?P<cards>(?:\S\S)+)",
        r"p(?P<player>\d{1,2}) (?P<verb>f|cc)",
        r"p(?P<player>\d{1,2}) (?P<verb>cbr) (?P<amount>\d{1,18}(?:\.\d{0,30})?)",
        r"p(?P<player>\d{1,2}) (?P<verb>sm)(?: (?P<cards>\S{4}|-))?",
    )
]


@dataclass(frozen=True)
class Line:
    #: The line's number and text, for error messages.
    label: str
    verb: str
    #: 0 on a line that deals the board.
    seat: int
    cards: list[Card]
    amount: Amount
    #: "sm ????" or "sm As??": the player neither mucks nor shows both cards.
    withholds: bool = False

    def fault(self, cause: str) -> HistoryError:
        return HistoryError(f"{self.label}: {cause}")


def parse(actions: list[str], players: int) -> list[Line]:
    bare = (" ".join(text.partition("#")[0].split()) for text in actions)
    return [_line(number, text, players) for number, text in enumerate(bare, start=1) if text]


def _line(number: int, text: str, players: int) -> Line:
    label = f"action {number} ({text!r})"
    parts = next((match.groupdict() for form in _FORMS if (match := form.fullmatch(text))), None)
    if parts is None:
        raise HistoryError(f"{label}: not a hold'em action")
    seat = int(parts.get("player", 1)) - 1
    if not 0 <= seat < players:
        raise HistoryError(f"{label}: the hand has {players} players")
    # "sm -" shows the cards as they were dealt.
    written = 2 * UNKNOWN if parts.get("cards") == "-" else parts.get("cards") or ""
    cards = re.findall("..", written)
    for card in cards:
        if card not in DECK and card != UNKNOWN:
            raise HistoryError(f"{label}: {card!r} is not a card")
    amount = exact(parts["amount"]) if "amount" in parts else 0
    withholds = parts["verb"] == "sm" and UNKNOWN in (parts["cards"] or "")
    return Line(label, parts["verb"], seat, cards, amount, withholds)
