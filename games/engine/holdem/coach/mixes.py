"""How often each move is right with a hand, in words."""

from games.engine.game import Action
from games.engine.holdem.coach.shares import CRUMB, beyond_crumbs, listed
from games.engine.holdem.following import Spot
from wording import Phrase, define, phrase

#: Of a mix. With less than this, the crumbs add up to something.
_ALWAYS = 0.9
#: Shares of a mix this near the largest are as good as equal to it.
_ABOUT_EQUAL = 0.15
#: In pots, where a bet stops being small. Raises before the flop run larger.
_BIG, _BIG_BEFORE_FLOP = 0.6, 1.05

_DEEDS = {
    "fold": "fold",
    "check": "check",
    "call": "call",
    "bet_small": "bet small",
    "bet_big": "bet big",
    "raise": "raise",
    "raise_small": "raise small",
    "raise_big": "raise big",
    "all_in": "go all in",
}


def _either(deeds: list[str]) -> str:
    return listed([_DEEDS[deed] for deed in deeds], "or")


def _sometimes(deeds: list[str]) -> str:
    return f", sometimes {_either(deeds)}" if deeds else ""


define(
    "holdem.mix",
    {
        "always": lambda main, rest: f"Always {_either(main)}",
        "mostly": lambda main, rest: f"Mostly {_either(main)}{_sometimes(rest)}",
        "often": lambda main, rest: f"Often {_either(main)}{_sometimes(rest)}",
        "equally": lambda main, rest: (
            f"{_either(main).capitalize()}, about equally{_sometimes(rest)}"
        ),
    },
)


def in_words(mix: list[tuple[Action, float]], spot: Spot) -> Phrase | None:
    if not (total := sum(chance for _, chance in mix)):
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
