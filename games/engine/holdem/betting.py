"""One betting round: who acts, what they may do, and when it closes."""

from games.engine.game import Action
from games.engine.holdem.hand import Hand, Player
from games.engine.step import Step
from games.engine.turn_order import clockwise


def to_call(hand: Hand, seat: int) -> int:
    player = hand.players[seat]
    return min(hand.to_match - player.bet, player.stack)


def legal(hand: Hand, seat: int) -> list[Action]:
    actions: list[Action] = [{"kind": "fold"}, {"kind": "call" if to_call(hand, seat) else "check"}]
    player = hand.players[seat]
    all_in = player.bet + player.stack
    reopened = player.acted_at is None or hand.to_match - player.acted_at >= hand.full_raise
    answerable = any(rival.bet + rival.stack > hand.to_match for rival in _rivals(hand, player))
    if all_in > hand.to_match and reopened and answerable:
        least = min(hand.to_match + hand.full_raise, all_in)
        actions.append({"kind": "raise", "min": least, "max": all_in})
    return actions


def post(hand: Hand, seat: int, blind: str, amount: int, step: Step) -> None:
    """Bring the seat's bet up to a forced `amount`, or as near as its chips go."""
    player = hand.players[seat]
    _stake(player, min(amount - player.bet, player.stack))
    hand.to_match = max(hand.to_match, player.bet)
    _report(hand, seat, blind, player.bet, step)


def act(hand: Hand, seat: int, action: Action, step: Step) -> None:
    player = hand.players[seat]
    deed, amount = action["kind"], 0
    if deed == "fold":
        player.folded = True
    elif deed == "call":
        amount = to_call(hand, seat)
        _stake(player, amount)
    elif deed == "raise":
        deed, amount = "raise" if hand.to_match else "bet", action["amount"]
        hand.full_raise = max(hand.full_raise, amount - hand.to_match)
        hand.to_match = amount
        _stake(player, amount - player.bet)
    player.acted_at = hand.to_match
    _report(hand, seat, deed, amount, step)
    pass_turn(hand, seat, step)


def pass_turn(hand: Hand, after: int, step: Step) -> None:
    """Give the turn to the next seat that must act, or close the round if there is none."""
    order = clockwise(after, len(hand.players))
    hand.actor = next((seat for seat in order if _must_act(hand, hand.players[seat])), None)
    if hand.actor is None:
        _close_round(hand, step)


def _must_act(hand: Hand, player: Player) -> bool:
    if not player.can_bet:
        return False
    rivals = _rivals(hand, player)
    if not any(rival.can_bet for rival in rivals):
        return any(rival.bet > player.bet for rival in rivals)
    return player.acted_at is None or player.bet < hand.to_match


def _close_round(hand: Hand, step: Step) -> None:
    """Hand back what nobody can win, and gather the rest."""
    staked = [player.in_pot + player.bet for player in hand.players]
    matched = min(sorted(staked)[-2], max(staked[seat] for seat in hand.live_seats()))
    for seat, player in enumerate(hand.players):
        player.in_pot = min(staked[seat], matched)
        if uncalled := staked[seat] - player.in_pot:
            player.stack += uncalled
            step.announce("uncalled", seat=seat, amount=uncalled)
        player.bet, player.acted_at = 0, None
    hand.to_match, hand.full_raise = 0, hand.big_blind


def _rivals(hand: Hand, player: Player) -> list[Player]:
    return [other for other in hand.players if other.live and other is not player]


def _stake(player: Player, chips: int) -> None:
    player.stack -= chips
    player.bet += chips


def _report(hand: Hand, seat: int, deed: str, amount: int, step: Step) -> None:
    player = hand.players[seat]
    player.last = deed
    step.announce("act", seat=seat, deed=deed, amount=amount, all_in=player.stack == 0)
