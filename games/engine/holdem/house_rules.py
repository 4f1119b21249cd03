"""What a host may change, and the terms that a game is then played on."""

from functools import partial

import msgspec

from games.engine.floor import EMPTY_SEATS
from games.engine.options import Option, Options
from games.engine.refusal import Refusal
from wording import N_, _

STARTING_STACK = 1500
_MOST_CHIPS = 1_000_000
_KNOCKOUT, _RING = {"format": "knockout"}, {"format": "ring"}

_rule = partial(Option, house_rule=True)


def _chips(name: str, label: str, default: int | None, hint: str = "", **needs: str) -> Option:
    return _rule(name, label, {}, default, hint, range(1, _MOST_CHIPS + 1), needs=needs)


BLINDS = Option(
    "blinds",
    N_("Blinds"),
    {
        "slow": N_("Slow"),
        "normal": N_("Normal"),
        "fast": N_("Fast"),
        "timed": N_("Timed"),
        "never": N_("Never"),
    },
    default="normal",
    hint=N_("Rise every 10, 6 or 3 hands"),
    needs=_KNOCKOUT,
)
HOUSE_RULES = (
    _rule(
        "format", N_("Format"), {"knockout": N_("Last one in"), "ring": N_("Ring game")}, "knockout"
    ),
    _rule(
        "level_minutes",
        N_("Minutes a level"),
        {},
        10,
        span=range(1, 61),
        needs={**_KNOCKOUT, "blinds": "timed"},
    ),
    _chips("stack", N_("Starting chips"), STARTING_STACK),
    _chips("small_blind", N_("Small blind"), 10, N_("The big blind is twice that")),
    _rule(
        "ante",
        N_("Ante"),
        {"none": N_("None"), "each": N_("Everyone"), "big_blind": N_("Big blind")},
        "none",
    ),
    _chips(
        "ante_chips",
        N_("Chips in the ante"),
        None,
        N_("Usually a tenth of the big blind"),
        ante="each",
    ),
    _rule(
        "entry_levels",
        N_("Levels of rebuys"),
        {},
        0,
        N_("Late entry too. 0 for none"),
        range(21),
        needs=_KNOCKOUT,
    ),
    _chips("least_buy_in", N_("Least buy-in"), None, N_("Usually 20 big blinds"), **_RING),
    _chips("most_buy_in", N_("Most buy-in"), None, N_("Usually 100 big blinds"), **_RING),
    _rule("straddle", N_("Straddle"), {False: N_("No"), True: N_("Allowed")}, False, needs=_RING),
    EMPTY_SEATS,
)
_DEFAULTS = {rule.name: rule.default for rule in HOUSE_RULES if rule.default is not None}


class Terms(msgspec.Struct, frozen=True, omit_defaults=True):
    """The house rules in force, worked out. States are stored without these defaults."""

    stack: int = 1500
    small_blind: int = 10
    #: 0 unless the blinds rise by the clock.
    level_seconds: int = 0
    ante: str = "none"
    #: From each player, at the first level.
    ante_chips: int = 0
    entry_levels: int = 0
    ring: bool = False
    least_buy_in: int = 0
    most_buy_in: int = 0
    straddle: bool = False
    #: One table of a tournament, whose director seats people, sets the level and gives the places.
    directed: bool = False
    #: If not 0, each hand begins with this many of a player's chips, and the rest in reserve.
    cap: int = 0

    @property
    def open_ended(self) -> bool:
        """People come and go with their chips, and the last one in has not won."""
        return self.ring or self.directed


def terms_for(options: Options) -> Terms:
    given = _DEFAULTS | options
    stack, small_blind = int(given["stack"]), int(given["small_blind"])
    ante_chips = int(given.get("ante_chips", max(1, small_blind // 5)))
    terms = Terms(
        stack=stack,
        small_blind=small_blind,
        ante=str(given["ante"]),
        ante_chips=ante_chips if given["ante"] == "each" else 0,
        cap=int(given.get("cap", 0)),
    )
    if given["format"] == "ring":
        return _as_ring(terms, given)
    seconds = 60 * int(given["level_minutes"]) if given.get("blinds") == "timed" else 0
    return msgspec.structs.replace(
        terms, level_seconds=seconds, entry_levels=int(given["entry_levels"])
    )


def _as_ring(terms: Terms, given: Options) -> Terms:
    big_blind, bounds = 2 * terms.small_blind, ("least_buy_in", "most_buy_in")
    # A bound that was left out gives way to whatever was not.
    fixed = [terms.stack, *(int(given[name]) for name in bounds if name in given)]
    least = int(given.get("least_buy_in", min(20 * big_blind, *fixed)))
    most = int(given.get("most_buy_in", max(100 * big_blind, *fixed)))
    return msgspec.structs.replace(
        terms,
        stack=min(max(terms.stack, least), most),
        ring=True,
        least_buy_in=least,
        most_buy_in=most,
        straddle=bool(given["straddle"]),
    )


def check_terms(terms: Terms) -> None:
    big_blind = 2 * terms.small_blind
    if terms.least_buy_in > terms.most_buy_in:
        fault = _(
            "The least buy-in cannot be more than the most, which is {chips}.",
            chips=terms.most_buy_in,
        )
    elif terms.stack < big_blind:
        fault = _("The starting chips must cover the big blind, which is {chips}.", chips=big_blind)
    elif terms.ring and terms.least_buy_in < big_blind:
        fault = _("The least buy-in must cover the big blind, which is {chips}.", chips=big_blind)
    elif terms.ante_chips >= terms.stack:
        fault = _(
            "The ante must be less than the starting chips, which are {chips}.", chips=terms.stack
        )
    else:
        return
    raise Refusal("bad_options", fault)
