"""How often each move is right with a hand, in words."""

from collections.abc import Callable

from games.engine.game import Action
from games.engine.holdem.coach.shares import CRUMB, beyond_crumbs, either
from games.engine.holdem.following import Spot
from wording import N_, Phrase, Wording, _, capital, define, p_, phrase

#: Of a mix. With less than this, the crumbs add up to something.
_ALWAYS = 0.9
#: Shares of a mix this near the largest are as good as equal to it.
_ABOUT_EQUAL = 0.15
#: In pots, where a bet stops being small. Raises before the flop run larger.
_BIG, _BIG_BEFORE_FLOP = 0.6, 1.05

_DEEDS: dict[str, Callable[[], str]] = {
    "fold": lambda: p_("move in a mix", "fold"),
    "check": lambda: p_("move in a mix", "check"),
    "call": lambda: p_("move in a mix", "call"),
    "bet_small": lambda: p_("move in a mix", "bet small"),
    "bet_big": lambda: p_("move in a mix", "bet big"),
    "raise": lambda: p_("move in a mix", "raise"),
    "raise_small": lambda: p_("move in a mix", "raise small"),
    "raise_big": lambda: p_("move in a mix", "raise big"),
    "all_in": lambda: p_("move in a mix", "go all in"),
}


def _mix(alone: str, with_rest: str) -> Wording:
    def wording(main: list[str], rest: list[str]) -> str:
        if rest:
            return capital(_(with_rest, moves=_named(main), others=_named(rest)))
        return capital(_(alone, moves=_named(main)))

    return wording


def _named(deeds: list[str]) -> str:
    return either([_DEEDS[deed]() for deed in deeds])


define(
    "holdem.mix",
    {
        "always": lambda main, rest: _("Always {moves}", moves=_named(main)),
        "mostly": _mix(N_("Mostly {moves}"), N_("Mostly {moves}, sometimes {others}")),
        "often": _mix(N_("Often {moves}"), N_("Often {moves}, sometimes {others}")),
        "equally": _mix(
            N_("{moves}, about equally"), N_("{moves}, about equally, sometimes {others}")
        ),
    },
)


def in_words(mix: list[tuple[Action, float]], spot: Spot) -> Phrase | None:
    if not (total := sum(chance for _action, chance in mix)):
        return None
    chances = dict.fromkeys(_DEEDS, 0.0)
    for action, chance in mix:
        chances[deed_of(action, spot)] += chance / total
    raises = chances["raise_small"], chances["raise_big"]
    if min(raises) < CRUMB:
        # A raise's size is worth naming only to tell two apart.
        chances |= {"raise": sum(raises), "raise_small": 0, "raise_big": 0}
    played = beyond_crumbs(chances)
    most = chances[played[0]]
    main = [deed for deed in played if most - chances[deed] <= _ABOUT_EQUAL]
    rest = played[len(main) :]
    if len(main) > 1:
        name = "equally"
    elif most <= 0.5:
        name = "often"
    else:
        name = "mostly" if rest or most < _ALWAYS else "always"
    return phrase(f"holdem.mix.{name}", main=sorted(main, key=list(_DEEDS).index), rest=rest)


def deed_of(action: Action, spot: Spot) -> str:
    if action["kind"] != "raise":
        return str(action["kind"])
    if is_all_in(action["amount"], spot):
        return "all_in"
    size = (action["amount"] - spot.to_match) / (spot.pot + spot.to_call)
    big = size >= (_BIG if spot.street else _BIG_BEFORE_FLOP)
    return f"{'raise' if spot.to_match else 'bet'}_{'big' if big else 'small'}"


def is_all_in(amount: int, spot: Spot) -> bool:
    return amount >= round(spot.depth * spot.big_blind)
