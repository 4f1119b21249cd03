"""A position as its solver is sent it, and what they are told once they have answered."""

from dataclasses import dataclass
from typing import Any

import msgspec

from accounts import avatars
from games.engine import moves, storage
from games.engine.game import Action, AnyGame
from games.engine.options import Options
from games.engine.puzzles.puzzle import Solution
from games.models import Member
from games.puzzles.choosing import terms_of
from games.study import insights
from games.tables.moving.history import Events
from games.tables.telling import wire
from wording import _, p_, worded


@dataclass(frozen=True)
class Question:
    """`state` has hidden cards: give out only the `table`."""

    game: AnyGame
    options: Options
    state: Any
    seated: insights.Seated
    legal: list[Action]
    #: The hand so far, as the seat to act was told it.
    steps: list[Events]

    def table(self) -> dict[str, Any]:
        """As much of a `table` message as it takes to draw one."""
        game, seat = self.game, self.game.actor(self.state)
        assert seat is not None
        places = wire.places(game, self.state)
        return {
            "game": game.key,
            "options": self.options,
            "members": [
                _drawn(member, at, own=at == seat) | {"place": places[at]}
                for at, member in sorted(self.seated.items())
            ],
            "sides": game.sides_at(len(places), self.options),
            "you": self.seated[seat].id,
            "seat": seat,
            "view": storage.for_reader(game.view(self.state, seat)),
            "legal": self.legal,
            "steps": storage.for_reader(self.steps),
        }

    def permitted(self, asked: dict[str, Any]) -> Action:
        return moves.permitted(self.legal, asked)

    def verdict(self, solution: Solution, action: Action) -> dict[str, Any]:
        made = solution.choice_for(action)
        advised, *rest = solution.choices
        options = [advised, *sorted(rest, key=lambda each: (not each.right, -each.value))]
        return {
            "solved": made.right,
            "made": options.index(made),
            "options": [
                msgspec.structs.asdict(each)
                | {"label": worded(each.label), "reason": worded(each.reason)}
                for each in options
            ],
            "values": _(terms_of(self.game).values),
            "insight": insights.in_words(insights.stored(solution.insight), self.seated),
        }


def _drawn(member: Member, seat: int, *, own: bool) -> dict[str, Any]:
    return {
        "id": member.id,
        "seat": seat,
        # Translators: The log tells of the solver by this name, in the third person.
        "name": p_("a puzzle’s solver", "You") if own else member.name,
        "avatar": member.user.avatar_url if member.user else avatars.of_bot(member.bot_name),
        "bot": member.is_bot and not own,
    }
