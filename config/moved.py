"""Where the modules of earlier releases have gone, so that a program can still import them."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

#: The modules that now hold what each one did.
MOVED = {
    "accounts.adapter": ["accounts.login.adapter"],
    "accounts.allauth_forms": ["accounts.login.forms"],
    "config.backups": ["config.sqlite.backups"],
    "config.moving": ["config.sqlite.moving"],
    "games.errands": ["games.background"],
    "games.study.course": ["games.study.scores"],
    "games.tables.advancing": ["games.tables.timing.advancing", "games.tables.timing.backlog"],
    "games.tables.broadcast": ["games.tables.telling.broadcast"],
    "games.tables.chat": ["games.tables.telling.chat"],
    "games.tables.clock": ["games.tables.timing.clock"],
    "games.tables.commit": ["games.tables.moving.commit"],
    "games.tables.evidence": ["games.tables.telling.evidence"],
    "games.tables.expiry": ["games.tables.timing.expiry"],
    "games.tables.history": ["games.tables.moving.history"],
    "games.tables.hosting": ["games.tables.seats.hosting"],
    "games.tables.outages": ["games.tables.timing.outages"],
    "games.tables.playing": ["games.tables.moving.playing", "games.tables.seats.running"],
    "games.tables.presence": ["games.tables.seats.presence"],
    "games.tables.rows": ["games.tables.moving.rows"],
    "games.tables.seating": [
        "games.tables.seats.seating",
        "games.tables.seats.opening",
        "games.tables.seats.door",
        "games.tables.seats.claims",
    ],
    "games.tables.steps": ["games.tables.moving.steps"],
    "games.tables.thinking": ["games.tables.timing.thinking"],
    "games.tables.wire": ["games.tables.telling.wire", "games.tables.telling.roster"],
    "lobby.chart": ["lobby.charts.ratings"],
    "lobby.course_chart": ["lobby.charts.scores"],
    "lobby.ladder": ["lobby.leaderboards"],
    "staff.deeds": ["staff.forms.conduct", "staff.forms.players", "staff.forms.games"],
    "staff.desks": ["staff.pages"],
    "staff.desks.base": ["staff.pages.base"],
    "staff.desks.conduct": ["staff.pages.conduct"],
    "staff.desks.games": ["staff.pages.games"],
    "staff.desks.players": ["staff.pages.players"],
    "staff.desks.shop": ["staff.pages.shop"],
    "staff.templatetags.games": ["staff.templatetags.staff_tags"],
}


def _look_up(old: str, name: str) -> object:
    for home in map(import_module, MOVED[old]):
        if name in vars(home):
            return vars(home)[name]
    raise AttributeError(f"{old} is now {', '.join(MOVED[old])}, and has no {name}")


class _Signpost(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)


def put_up_signpost() -> None:
    sys.meta_path.append(_Signpost())
