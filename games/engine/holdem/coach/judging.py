"""The coach's ranking of the options: by the solver where it applies, and else by the valuer."""

from typing import NamedTuple

from games.engine.game import Action, Sight
from games.engine.holdem.bots import duel, hard, norms, opening
from games.engine.holdem.bots.valuing import Prospect, Valuer
from games.engine.holdem.following import Spot
from games.engine.holdem.view import View

#: Times the iterations that Hard has for a round.
_EFFORT = 3
#: Values within this share of the chips in question cannot be told apart. Charts count as solved.
_SOLVED, _GUESSED = 0.06, 0.11
#: In big blinds, the least margin. In pots, the most of a bet that counts as in question.
_LEAST, _MOST_AT_STAKE = 0.3, 3
#: Their places among the solver's moves, when there is a bet to call.
_FOLD, _CALL = 0, 1


class Judgement(NamedTuple):
    #: The advised one first.
    ranked: list[Prospect]
    margin: float
    #: The solver's chance of each move that it plays. They are all as good as the first.
    mix: list[tuple[Action, float]]


def judge(sight: Sight[View], valuer: Valuer, also: Action | None) -> Judgement:
    if duel.is_on(valuer.reading, valuer.seat):
        return _by_solver(valuer, also, _EFFORT * sight.effort)
    return _by_valuer(sight, valuer, also)


def _by_solver(valuer: Valuer, also: Action | None, effort: int) -> Judgement:
    solved, spot = duel.Duel(valuer.reading, valuer.seat, also, effort), valuer.spot
    # So that the odds that are quoted, and the range that is shown, are the solver's.
    valuer.reading.ranges[valuer.rivals[0]] = solved.rivals_range
    every = [_prospect(solved, at, valuer) for at in range(len(solved.actions))]
    chances = solved.chances()[:, valuer.own]
    played = [at for at in (-chances).argsort(kind="stable") if chances[at]]
    # Hands are solved in groups. Where a call ends the betting, this one's own odds have the say.
    weighed = [*played, _FOLD, _CALL] if _call_is_final(spot) else played
    top = max(weighed, key=lambda at: every[at].value)
    near = every[top].value - _SOLVED * (spot.pot + spot.to_call) / 2
    sound = [at for at in played if every[at].value >= near]
    if top not in sound:
        sound.insert(0, top)
    best = 0.0 if spot.to_call and _FOLD in sound else every[top].value
    ranked = [every[at]._replace(value=best) for at in sound]
    others = [each for at, each in enumerate(every) if at not in sound]
    others = [each._replace(value=min(each.value, best - 0.01)) for each in others]
    ranked += sorted(others, key=lambda each: each.value, reverse=True)
    mix = [(every[at].action, float(chances[at]) or 1.0) for at in sound]
    return Judgement(ranked, _margin(_SOLVED, spot, ranked[0].action, also), mix)


def _prospect(solved: duel.Duel, at: int, valuer: Valuer) -> Prospect:
    action, spot = solved.actions[at], valuer.spot
    weights = solved.rivals_range * valuer.odds.possible
    stays = weights * (1 - solved.folds(at)) if "amount" in action else weights
    equity, value = valuer.odds.against(stays).equity, float(solved.values()[at, valuer.own])
    if action["kind"] == "fold":
        value = 0.0
    elif action["kind"] == "call" and _call_is_final(spot):
        value = equity * (spot.pot + spot.to_call) - spot.to_call
    return Prospect(action, value, equity, float(1 - stays.sum() / weights.sum()))


def _call_is_final(spot: Spot) -> bool:
    return spot.to_call > 0 and (spot.street == 5 or not spot.may_raise)


def _by_valuer(sight: Sight[View], valuer: Valuer, also: Action | None) -> Judgement:
    spot, every = valuer.spot, valuer.prospects(also)
    if opening.applies(spot):
        opened = opening.choose(sight, valuer.reading, valuer.seat)
        every += [each for each in valuer.raises(opened) if each not in every]
        ranked = [each for each in every if each.action == opened]
    else:
        playable = hard.playable(valuer, every)
        playable = [each for each in playable if spot.to_call or each.action["kind"] != "fold"]
        quiet = max(each.value for each in playable if each.action["kind"] != "raise")
        ranked = [_doubted(each, quiet, spot) for each in playable]
    best, advisable = max(ranked, key=lambda each: each.value), [each.action for each in ranked]
    # What Hard would never play is not recommended, whatever it seems to be worth.
    ranked += [
        each._replace(value=min(each.value, best.value))
        for each in every
        if each.action not in advisable
    ]
    charted = norms.is_short_open(spot) or norms.faces_short_jam(spot)
    margin = _margin(_SOLVED if charted else _GUESSED, spot, best.action, also)
    if hard.may_trap(spot):
        # Hard checks any hand here now and then, and the valuer cannot see what that gains.
        ranked = [
            each._replace(value=max(each.value, best.value - 0.9 * margin))
            if each.action["kind"] == "check"
            else each
            for each in ranked
        ]
    return Judgement(sorted(ranked, key=lambda each: each.value, reverse=True), margin, [])


def _doubted(prospect: Prospect, quiet: float, spot: Spot) -> Prospect:
    """A bluff's worth rests on a guess at the folds, so it must be clearly best to be advised."""
    if not hard.is_bluff(prospect, spot) or prospect.value <= quiet:
        return prospect
    doubt = 0.15 * max(spot.pot, prospect.action["amount"])
    return prospect._replace(value=max(quiet - 0.01, prospect.value - doubt))


def _margin(share: float, spot: Spot, advised: Action, also: Action | None) -> float:
    pot = spot.pot + spot.to_call
    bet = max(each.get("amount", 0) for each in (advised, also or {}))
    at_stake = min(bet, spot.depth * spot.big_blind, _MOST_AT_STAKE * pot)
    return max(share * (pot + at_stake), _LEAST * spot.big_blind)
