"""Random hands of hold'em, played by PokerKit alone.

They keep clear of where its rules are not ours. Chips come in sixties, so every pot splits evenly.
Everyone can pay the big blind. No round opens with an all-in for less than a full bet, after which
PokerKit lets those who checked or limped raise.
"""

import json
from itertools import count, islice

from pokerkit import Automation, Deck, NoLimitTexasHoldem

CHIP = 60
BLINDS = (2 * CHIP, 4 * CHIP)
_BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)


class Hand:
    """Its `actions` are in the Poker Hand History notation."""

    def __init__(self, stacks, rng, antes=0, trimmed=True, straddles=()):
        self.stacks, self.rng = stacks, rng
        self.actions, self.decisions, self.opened_short = [], [], False
        self._deck = iter(rng.sample([repr(card) for card in Deck.STANDARD], 52))
        automations = tuple(each for each in Automation if each not in _BY_HAND)
        self.state = state = NoLimitTexasHoldem.create_state(
            automations, trimmed, antes, (*BLINDS, *straddles), BLINDS[1], stacks, len(stacks)
        )
        for seat in state.player_indices:
            state.deal_hole(self._draw(f"dh p{seat + 1}", 2))
        while state.status:
            if state.actor_index is None:
                state.burn_card("??")
                state.deal_board(self._draw("db", state.board_dealing_count))
            else:
                self._act()

    def _draw(self, deed, number):
        cards = "".join(islice(self._deck, number))
        self.actions.append(f"d {deed} {cards}")
        return cards

    def _act(self):
        state, seat = self.state, self.state.actor_index
        call = state.checking_or_calling_amount
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        # PokerKit sometimes asks the only player with chips to check, which is no decision.
        if call or least:
            bounds = {"min_raise_to": least, "max_raise_to": most}
            self.decisions.append(
                {"i": len(self.actions), "actor": seat + 1, "call": call, **bounds}
            )
        roll = self.rng.random()
        if least and roll < 0.25:
            amount = self.rng.choice(
                [least, least, most, self.rng.randrange(least, most + 1, CHIP)]
            )
            opens = not state.completion_betting_or_raising_amount
            self.opened_short |= opens and amount - max(state.bets) < BLINDS[1]
            state.complete_bet_or_raise_to(amount)
            self.actions.append(f"p{seat + 1} cbr {amount}")
        elif call and roll > 0.75:
            state.fold()
            self.actions.append(f"p{seat + 1} f")
        else:
            state.check_or_call()
            self.actions.append(f"p{seat + 1} cc")


def _hands(number, play):
    played = (play() for _ in count())
    return islice((hand for hand in played if not hand.opened_short), number)


def _file(hands):
    return "\n".join(
        f"[{name}]\n"
        "variant = 'NT'\n"
        + ("ante_trimming_status = true\n" if all(hand.state.antes) else "")
        + f"antes = {list(hand.state.antes)}\n"
        f"blinds_or_straddles = {list(hand.state.blinds_or_straddles)}\n"
        f"min_bet = {BLINDS[1]}\n"
        f"starting_stacks = {hand.stacks}\n"
        f"actions = {hand.actions}\n"
        f"finishing_stacks = {hand.state.stacks}\n"
        for name, hand in enumerate(hands, 1)
    )


def histories(number, rng):
    """A .phhs file of hands between six players with a hundred big blinds each."""
    return _file(_hands(number, lambda: Hand([100 * BLINDS[1]] * 6, rng)))


def with_antes(number, rng):
    """A .phhs file of two to ten players, with antes of both kinds, straddles and posted blinds."""

    def play():
        players, each = rng.randint(2, 10), rng.random() < 0.5
        extras = [(), (2 * BLINDS[1],), (2 * BLINDS[1], 4 * BLINDS[1]), (0, -BLINDS[1])]
        straddles = rng.choice(extras) if players > 3 else ()
        # Those with no blind to post may be all in for the ante, or part of it.
        stacks = [
            CHIP * rng.randint(20, 120)
            if seat < 2 + len(straddles) or rng.random() < 0.8
            else CHIP * rng.randint(1, 2)
            for seat in range(players)
        ]
        return Hand(stacks, rng, 2 * CHIP if each else (0, BLINDS[1]), each, straddles)

    return _file(_hands(number, play))


def decisions(number, rng):
    """A hand to a line, with uneven stacks, and what the actor could do at each turn."""

    def stacks():
        return [CHIP * rng.randint(5, rng.choice([25, 250])) for _ in range(rng.randint(2, 6))]

    lines = (
        {
            "stacks": hand.stacks,
            "blinds": BLINDS,
            "actions": hand.actions,
            "decisions": hand.decisions,
            "finishing_stacks": hand.state.stacks,
        }
        for hand in _hands(number, lambda: Hand(stacks(), rng))
    )
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
