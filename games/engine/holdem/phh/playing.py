"""Plays a recorded hand with the same dealing, betting and pots as a live table."""

from collections import Counter

from games.engine.cards import DECK, Card
from games.engine.game import Action
from games.engine.holdem import betting, dealing, pots
from games.engine.holdem.phh.actions import UNKNOWN, Line, parse
from games.engine.holdem.phh.amounts import Scale
from games.engine.holdem.phh.opening import named_amounts, open_hand
from games.engine.holdem.phh.reading import HistoryError, Record
from games.engine.moves import permitted
from games.engine.refusal import Refusal
from games.engine.step import Step


def finishing_stacks(record: Record) -> list[float | None]:
    return outcome(record)["finishing_stacks"]


def outcome(record: Record) -> dict[str, list[float | None]]:
    """Where a stack is unknown, `net` still says what everyone won or lost."""
    replay = Replay(record)
    for line in replay.lines:
        replay.play(line)
    stacks = replay.finish()
    return {"finishing_stacks": stacks} | ({"net": replay.net()} if None in stacks else {})


class Replay:
    def __init__(self, record: Record) -> None:
        players = len(record.stacks)
        self.lines = parse(record.actions, players)
        self._unknown_stacks = {seat for seat in range(players) if record.stacks[seat] is None}
        self._holes = _hole_cards(self.lines, players)
        self._board = [card for line in self.lines if line.verb == "db" for card in line.cards]
        self._mucked: list[int] = []
        self.step = Step(lambda: _stacked_deck(self._holes, self._board))
        amounts = named_amounts(record) + [line.amount for line in self.lines]
        self._scale = Scale(amounts)
        # An unknown stack is played as one that nothing in the hand could exhaust.
        plenty = 2 * sum(abs(self._scale.chips(amount)) for amount in amounts)
        stacks = [self._scale.chips(stack) if stack else plenty for stack in record.stacks]
        self.hand = open_hand(record, stacks, self._scale, self.step)

    def play(self, line: Line) -> None:
        if line.verb == "db":
            self._deal_board(line)
        elif line.verb == "sm":
            self._show_or_muck(line)
        elif line.verb != "dh":
            self._bet(line)

    def finish(self) -> list[float | None]:
        hand = self.hand
        if hand.actor is not None:
            raise HistoryError(f"the hand is unfinished: {self._awaited(hand.actor)}")
        showing = [seat for seat in hand.live_seats() if seat not in self._mucked]
        if len(showing) > 1:
            if hand.undealt or UNKNOWN in self._board:
                raise HistoryError("the hand is unfinished: a showdown needs all five board cards")
            for seat in showing:
                if UNKNOWN in self._holes[seat]:
                    raise HistoryError(f"p{seat + 1} reaches the showdown with unknown cards")
        rivals = [set(pot.claimants) & set(showing) for pot in pots.pots(hand)]
        pots.award(hand, self.step, self._mucked)
        for award, seats in zip(hand.awards or (), rivals, strict=True):
            if len(seats) > 1:
                self._require_shown(award.winners)
        return [
            None if seat in self._unknown_stacks else self._scale.figure(player.stack)
            for seat, player in enumerate(hand.players)
        ]

    def net(self) -> list[float | None]:
        return [self._scale.figure(each.stack - each.starting_stack) for each in self.hand.players]

    def _require_shown(self, winners: list[int]) -> None:
        """Some files mean by "sm ????" that a hand gave up, and others that it won unrecorded."""
        for seat in winners:
            shows = [line for line in self.lines if line.verb == "sm" and line.seat == seat]
            if shows and all(line.withholds for line in shows):
                raise shows[-1].fault(
                    f"p{seat + 1} was dealt a winning hand but shows unknown cards, "
                    "so the file does not say who won"
                )

    def _awaited(self, seat: int) -> str:
        doubt = ", unless an unknown stack was all in" if self._unknown_stacks else ""
        return f"p{seat + 1} has yet to act{doubt}"

    def _deal_board(self, line: Line) -> None:
        if self.hand.actor is not None:
            raise line.fault(self._awaited(self.hand.actor))
        if len(self.hand.live_seats()) == 1 or not self.hand.undealt:
            raise line.fault("the hand is over")
        if len(line.cards) != (due := len(dealing.next_street(self.hand))):
            raise line.fault(f"this street has {due} card{'s' * (due > 1)}")
        dealing.deal_street(self.hand, self.step)

    def _show_or_muck(self, line: Line) -> None:
        if not line.cards and self.hand.players[line.seat].live:
            if not self.hand.betting_over:
                raise line.fault("the betting is not over")
            self._mucked.append(line.seat)

    def _bet(self, line: Line) -> None:
        hand = self.hand
        if hand.actor is None:
            # Some recorders have the only player with chips check, which changes nothing.
            with_chips = [seat for seat, player in enumerate(hand.players) if player.can_bet]
            if line.verb == "cc" and with_chips == [line.seat] and len(hand.live_seats()) > 1:
                return
            raise line.fault("the betting round is over")
        if line.seat != hand.actor:
            raise line.fault(f"it is p{hand.actor + 1}'s turn")
        betting.act(hand, line.seat, self.action(line), self.step)

    def action(self, line: Line) -> Action:
        """What a line of the actor's comes to at a live table."""
        asked: dict[str, Action] = {
            "f": {"kind": "fold"},
            "cc": {"kind": "call" if betting.to_call(self.hand, line.seat) else "check"},
            "cbr": {"kind": "raise", "amount": self._scale.chips(line.amount)},
        }
        legal = betting.legal(self.hand, line.seat)
        try:
            return permitted(legal, asked[line.verb])
        except Refusal:
            raise line.fault(f"illegal raise: {self._raise_rule(line.seat, legal[-1])}") from None

    def knows_cards(self, seat: int) -> bool:
        """Whether the file has this seat's cards and the board, so that no spare stands in."""
        return UNKNOWN not in self._holes[seat] + self._board

    def _raise_rule(self, seat: int, bounds: Action) -> str:
        if "min" not in bounds:
            return f"p{seat + 1} may not raise here"
        least, most = (self._scale.figure(bounds[end]) for end in ("min", "max"))
        if seat in self._unknown_stacks:
            return f"it must be to at least {least}"
        return f"it must be to between {least} and {most}"


def _hole_cards(lines: list[Line], players: int) -> list[list[Card]]:
    """What each player held, from the deal and from what they showed later."""
    dealt = {line.seat: line.cards for line in lines[:players] if line.verb == "dh"}
    if len(dealt) < players:
        raise HistoryError(f"the actions must begin by dealing to each of the {players} players")
    for line in lines[players:]:
        if line.verb == "dh":
            raise line.fault("the hole cards are already dealt")
        if line.verb == "sm":
            held = [card for card in dealt[line.seat] if card != UNKNOWN]
            held += [card for card in line.cards if card not in (*held, UNKNOWN)]
            if len(held) > 2:
                raise line.fault("these are not the cards that were dealt")
            dealt[line.seat] = held + [UNKNOWN] * (2 - len(held))
    return [dealt[seat] for seat in range(players)]


def _stacked_deck(holes: list[list[Card]], board: list[Card]) -> list[Card]:
    top = [hole[round_] for round_ in (0, 1) for hole in holes] + board[:5]
    for card, count in Counter(top).items():
        if count > 1 and card != UNKNOWN:
            raise HistoryError(f"the card {card} is dealt twice")
    # Spare cards stand in for unknown ones; `finish` makes sure that they decide nothing.
    spare = iter([card for card in DECK if card not in top])
    return [next(spare) if card == UNKNOWN else card for card in top] + list(spare)
