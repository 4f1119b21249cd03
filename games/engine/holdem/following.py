"""The betting of a hand as anyone at the table can follow it, from its events."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from games.engine.cards import Card
from games.engine.step import split_at
from games.engine.turn_order import clockwise

_FOLLOWED = {"hand", "antes", "act", "board", "uncalled", "leave", "stand_up", "show"}


def sweetening(antes: int, big_blind: int) -> float:
    """How many times the blinds alone there is to win before anyone bets."""
    return 1 + antes / (1.5 * big_blind)


class Spot(NamedTuple):
    """What a player faces, whatever their cards."""

    #: Board cards so far.
    street: int
    pot: int
    #: Before the flop a straddle takes its place.
    big_blind: int
    to_match: int
    to_call: int
    #: The most that they can win or lose in this round, in big blinds.
    depth: float
    #: Raises in this round, the first bet included, and players who have paid to stay in it.
    raises: int
    callers: int
    #: Players who will act after them in this round, and all others in the hand.
    behind: int
    rivals: int
    #: The chips that the last raise risked against them, and the pot that it went for.
    risked: int
    aimed_at: int
    #: Their part, among those who face that raise, in seeing that bluffs do not pay.
    duty: float
    #: How many the last raise had to get past, if it opened the pot all in.
    jammed_into: int
    #: 1 if they made the hand's last raise, and -1 if whoever did has yet to act.
    initiative: int
    may_raise: bool
    sweetening: float = 1.0
    #: Nobody has bet, and whoever raised last in the round before has yet to act.
    before_raiser: bool = False
    #: Whether anyone else has still to match the bet.
    others_owe: bool = False

    @property
    def price(self) -> float:
        """The share of the pot that a call must win to break even."""
        return self.to_call / (self.pot + self.to_call)

    @property
    def unopened(self) -> bool:
        """Before the flop, with nothing in the pot but the blinds."""
        return (self.street, self.raises, self.callers) == (0, 0, 0)


class Deed(NamedTuple):
    seat: int
    spot: Spot
    #: "fold", "call" (or check) or "raise" (or bet).
    kind: str
    #: What a raise added, as a share of the pot once called.
    size: float = 0.0


@dataclass
class Betting:
    big_blind: int
    #: Those still in, from the button's left.
    live: list[int]
    stacks: list[int]
    #: Chips put in, in this round and in the whole hand.
    bets: list[int]
    staked: list[int]
    street: int = 0
    to_match: int = 0
    raises: int = 0
    callers: int = 0
    #: Who must still act in this round.
    waiting: list[int] = field(default_factory=list)
    big_blind_seat: int | None = None
    raiser: int | None = None
    #: The last raise: what the raiser had out before it, the pot then, and who had to answer.
    raised_from: int = 0
    aimed_at: int = 0
    defenders: tuple[int, ...] = ()
    #: All the antes, and of those the big blind's, which is in the main pot and in nobody's stake.
    antes: int = 0
    dead: int = 0
    straddle: int = 0
    raised_last_round: bool = False

    def reach(self, seat: int) -> int:
        """The largest bet of theirs that anyone could match."""
        others = [self.bets[other] + self.stacks[other] for other in self.live if other != seat]
        return min(self.bets[seat] + self.stacks[seat], max(others, default=0))

    def spot(self, seat: int) -> Spot:
        reach, bet = self.reach(seat), self.bets[seat]
        big_blind = max(self.big_blind, self.straddle)
        to_match = min(self.to_match, bet + self.stacks[seat])
        cap = self.staked[seat] - bet + reach
        # The big blind has the best price, so most of the defence falls to it.
        duties = {
            each: 3 if each == self.big_blind_seat and self.raises == 1 else 1
            for each in self.defenders
        }
        jammed = (self.street, self.raises, self.callers) == (0, 1, 0) and (
            self.raiser is not None and (to_match >= reach or not self.stacks[self.raiser])
        )
        return Spot(
            street=self.street,
            pot=self.dead + sum(min(chips, cap) for chips in self.staked),
            big_blind=big_blind,
            to_match=to_match,
            to_call=to_match - bet,
            depth=reach / big_blind,
            raises=self.raises,
            callers=self.callers,
            behind=len(self.waiting) - 1 - self.waiting.index(seat),
            rivals=len(self.live) - 1,
            risked=max(1, to_match - self.raised_from),
            aimed_at=self.aimed_at,
            duty=duties[seat] / sum(duties.values()) if seat in duties else 1.0,
            jammed_into=len(self.defenders) if jammed else 0,
            initiative=1 if seat == self.raiser else -(self.raiser in self.waiting),
            may_raise=reach > self.to_match,
            sweetening=sweetening(self.antes, big_blind),
            before_raiser=self.raised_last_round
            and not self.raises
            and self.raiser in self.waiting[self.waiting.index(seat) + 1 :],
            others_owe=any(
                self.bets[each] < self.to_match for each in self.waiting if each != seat
            ),
        )

    def after(self, seat: int, total: int) -> "Betting":
        """As it would be once this seat had brought its bet to `total`."""
        lists = ("live", "stacks", "bets", "staked", "waiting")
        copy = replace(self, **{name: list(getattr(self, name)) for name in lists})  # type: ignore[arg-type]
        copy.act(seat, total)
        return copy

    def act(self, seat: int, total: int | None) -> None:
        """Bring the seat's bet to `total`, or fold for None."""
        if seat in self.waiting:
            self.waiting.remove(seat)
        if total is None:
            self.live.remove(seat)
            return
        if total > self.to_match:
            self.raiser, self.raised_from = seat, self.bets[seat]
            self.aimed_at = self.dead + sum(self.staked)
            self.to_match, self.raises = total, self.raises + 1
            if self.raises > 1:
                self.callers = 0
            self.ask_all_after(seat)
            self.waiting = [other for other in self.waiting if other != seat]
            self.defenders = tuple(self.waiting)
        elif total > self.bets[seat]:
            self.callers += 1
        self.pay(seat, total - self.bets[seat])

    def pay(self, seat: int, chips: int) -> None:
        chips = min(chips, self.stacks[seat])
        self.stacks[seat] -= chips
        self.bets[seat] += chips
        self.staked[seat] += chips

    def take_antes(self, amounts: list[int], *, for_table: bool) -> None:
        self.antes = sum(amounts)
        for seat, chips in enumerate(amounts):
            self.stacks[seat] -= chips
            if for_table:
                self.dead += chips
            else:
                self.staked[seat] += chips

    def post(self, seat: int, deed: str, total: int) -> None:
        """A forced bet. One that was owed leaves the order of play as it is."""
        self.pay(seat, total - self.bets[seat])
        self.to_match = max(self.to_match, self.big_blind, total)
        if deed == "straddle":
            self.straddle = total
        if deed != "post":
            self.big_blind_seat = seat
        assert self.big_blind_seat is not None
        self.ask_all_after(self.big_blind_seat)

    def ask_all_after(self, seat: int) -> None:
        order = clockwise(seat, len(self.stacks))
        self.waiting = [other for other in order if other in self.live and self.stacks[other]]

    def deal(self, cards: int) -> None:
        self.street += cards
        self.raised_last_round = self.raises > 0
        self.bets = [0] * len(self.bets)
        self.to_match = self.raises = self.callers = self.straddle = 0
        self.waiting = [seat for seat in self.live if self.stacks[seat]]
        self.big_blind_seat, self.defenders = None, ()


def follow(seen: list[dict[str, Any]]) -> Iterator[tuple[Betting, list[Deed]]]:
    """Each hand whose start is among these events: how it ended or now stands, and its deeds."""
    for first, *events in split_at("hand", seen):
        stacks = first["stacks"]
        live = [seat for seat in clockwise(first["button"], len(stacks)) if stacks[seat]]
        none = [0] * len(stacks)
        betting = Betting(first["blinds"][1], live, list(stacks), none, list(none))
        yield betting, [deed for event in events if (deed := _note(betting, event))]


def as_followed(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Only the events that tell how a hand was played, which are the same from every seat."""
    return [event for event in events if event["kind"] in _FOLLOWED]


def board_of(events: list[dict[str, Any]]) -> list[Card]:
    """As far as these events of one hand have dealt it."""
    return [card for event in events if event["kind"] == "board" for card in event["cards"]]


def _note(betting: Betting, event: dict[str, Any]) -> Deed | None:
    match event:
        case {"kind": "antes"}:
            betting.take_antes(event["amounts"], for_table=event["for_table"])
        case {"kind": "act", "deed": "small_blind" | "big_blind" | "straddle" | "post"}:
            betting.post(event["seat"], event["deed"], event["amount"])
        case {"kind": "act"}:
            return _act(betting, event["seat"], event["deed"], event["amount"])
        case {"kind": "board"}:
            betting.deal(len(event["cards"]))
        case {"kind": "uncalled", "seat": seat}:
            betting.pay(seat, -event["amount"])
        case {"kind": "leave" | "stand_up", "seat": seat}:
            if seat in betting.live and betting.stacks[seat]:
                betting.act(seat, None)
    return None


def _act(betting: Betting, seat: int, deed: str, amount: int) -> Deed:
    spot = betting.spot(seat)
    if deed in ("bet", "raise"):
        reach = betting.reach(seat)
        size = max(1, min(amount, reach) - betting.to_match) / (spot.pot + spot.to_call)
        betting.act(seat, amount)
        return Deed(seat, spot, "raise", size)
    betting.act(seat, None if deed == "fold" else betting.bets[seat] + amount)
    return Deed(seat, spot, "fold" if deed == "fold" else "call")
