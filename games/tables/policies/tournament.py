from collections.abc import Mapping
from dataclasses import replace

from accounts.errors import Code
from games.engine.floor import EMPTY_SEATS
from games.engine.game import AnyGame
from games.engine.options import Option, Options, check_options
from games.engine.refusal import Refusal
from games.models import Mode
from games.tables.policies.base import Absence, Policy, Start
from games.tables.policies.options import ABSENT, BOTS, CLOCK, PACE, seats_option
from wording import N_, _

_CLOCK = replace(
    CLOCK,
    choices={seconds: label for seconds, label in CLOCK.choices.items() if seconds},
    default=30,
    hint="",
    span=CLOCK.span[1:],
)
BREAK_LEVELS = Option(
    "break_levels", N_("Levels between breaks"), {}, 0, N_("0 for none"), range(21), house_rule=True
)
BREAK_MINUTES = Option(
    "break_minutes", N_("Minutes a break"), {}, 5, span=range(1, 31), house_rule=True
)
_USUAL_SEATS = 9


class Directed(Policy):
    """One table of a tournament. It is forgotten with the tournament."""

    key = "tournament"
    mode = Mode.TOURNAMENT
    label = N_("Tournament")
    start = Start.BY_DIRECTOR
    directed = True
    informal = True
    phrases = True
    chat = True

    @classmethod
    def offered_options(cls, game: AnyGame) -> list[Option]:
        """Without those that make a ring game, or apply only to one."""
        ring = {
            option.name: value
            for option in game.house_rules
            for value in option.choices
            if game.floor.is_ring({option.name: value})
        }
        own = [
            replace(option, needs={k: v for k, v in option.needs.items() if k not in ring})
            for option in (*game.options, *game.house_rules)
            if option.name not in (*ring, EMPTY_SEATS.name)
            and ring.items().isdisjoint(option.needs.items())
        ]
        seats = replace(seats_option(game), label=N_("Seats a table"), default=_USUAL_SEATS)
        return [seats, *own, BOTS, PACE, _CLOCK, BREAK_LEVELS, BREAK_MINUTES]

    @classmethod
    def checked_options(cls, game: AnyGame, given: Mapping[str, object]) -> Options:
        """It takes any options that a knockout table does, so that a group can reuse its own."""
        declared = {each.name: each for each in (*game.house_rules, *cls.offered_options(game))}
        # There is always a clock, and nobody is waited for.
        if given.get(CLOCK.name) == 0:
            given = {**given, CLOCK.name: _CLOCK.default}
        options = check_options([*declared.values(), ABSENT], given)
        del options[ABSENT.name]
        if game.floor.is_ring(options):
            raise Refusal(
                Code.BAD_OPTIONS, _("A tournament is played to one winner, not as a ring.")
            )
        game.check(options)
        return options

    @property
    def absence(self) -> Absence:
        return Absence.STAND_IN
