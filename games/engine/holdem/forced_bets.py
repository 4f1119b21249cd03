"""What the house rules have players put in before the cards, beyond the blinds."""

from games.engine.holdem.dealing import Forced
from games.engine.holdem.house_rules import Terms
from games.engine.holdem.positions import LineUp
from games.engine.holdem.state import State
from games.engine.turn_order import clockwise

_FEWEST_TO_STRADDLE = 4


def ante_at(terms: Terms, small_blind: int, players: int) -> int:
    if terms.ante == "big_blind":
        return 2 * small_blind if players > 2 else 0
    return terms.ante_chips * small_blind // terms.small_blind


def forced_bets(state: State, line_up: LineUp, stacks: list[int], small_blind: int) -> Forced:
    """It takes the big blinds that were owed as paid."""
    terms, big_blind = state.terms, 2 * small_blind
    ante, for_table = ante_at(terms, small_blind, len(line_up.dealt_in)), terms.ante == "big_blind"
    payers = [line_up.big_blind] if for_table else line_up.dealt_in
    antes = [ante * (seat in payers) for seat in range(len(stacks))]

    owing = [seat for seat in line_up.dealt_in if state.holder(seat).owes_blind]
    for seat in owing:
        state.holder(seat).owes_blind = False

    first = next(seat for seat in clockwise(line_up.big_blind, len(stacks)) if stacks[seat])
    straddles = (
        terms.straddle
        and len(line_up.dealt_in) >= _FEWEST_TO_STRADDLE
        and state.holder(first).stance.straddle
        and stacks[first] - antes[first] >= 2 * big_blind
    )
    return Forced(
        antes=antes,
        for_table=for_table,
        straddles=[2 * big_blind] if straddles else [],
        posts=dict.fromkeys(owing, big_blind),
    )
