"""Whatever a club's admins have written for its members, apart from its name."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts import conduct
from accounts.errors import Code
from accounts.models import Measure, User
from clubs.models import Club, ClubResult, Night
from games.engine.refusal import Refusal
from wording import N_, _

#: By the key that a report stores. Whoever shows one translates it.
LABELS = {
    "note": N_("The next night’s note"),
    "season": N_("A season’s name"),
    "ruling": N_("A ruling on a game"),
    "title": N_("A tournament in the results"),
}


class Writing(NamedTuple):
    kind: str
    row_id: int | str
    text: str

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.row_id}"


def of(club: Club, most: int | None = None) -> Iterator[Writing]:
    """The newest first, and up to `most` of each kind."""
    for kind, (rows, column) in _columns(club).items():
        for row_id, text in rows.exclude(**{column: ""}).values_list("pk", column)[:most]:
            yield Writing(kind, row_id, text)


def clear(club: Club, writings: Iterable[Writing]) -> None:
    """A season then goes by its number, a tournament by its game, and a ruling still stands."""
    columns = _columns(club)
    for kind, row_id, _text in writings:
        rows, column = columns[kind]
        # So that a calendar takes the new file for a change.
        stamp = {"changed_at": timezone.now()} if kind == "note" else {}
        rows.filter(pk=row_id).update(**{column: ""}, **stamp)


def check_unmuted(writer: User | None, new: str, old: str = "") -> None:
    """Someone who is muted may keep a text or drop it, but not write another."""
    if writer and new not in ("", old) and (mute := conduct.in_force(writer, Measure.MUTE)):
        why = _("You cannot write that while you are muted.")
        raise Refusal(Code.MUTED, f"{why} {mute.notice}")


def _columns(club: Club) -> dict[str, tuple[QuerySet[Any], str]]:
    results = ClubResult.objects.filter(season__club=club)
    return {
        "note": (Night.objects.filter(club=club), "note"),
        "season": (club.seasons.order_by("-number"), "name"),
        "ruling": (results.order_by("-ruled_at"), "reason"),
        "title": (results.order_by("-id"), "title"),
    }
