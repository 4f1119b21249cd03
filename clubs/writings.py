"""Whatever a club's admins have written for its members, apart from its name."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from clubs.models import Club, ClubResult, Night

#: By the key that a report stores.
LABELS = {
    "note": gettext_lazy("The next night’s note"),
    "season": gettext_lazy("A season’s name"),
    "ruling": gettext_lazy("A ruling on a game"),
    "title": gettext_lazy("A tournament in the results"),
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


def _columns(club: Club) -> dict[str, tuple[QuerySet[Any], str]]:
    results = ClubResult.objects.filter(season__club=club)
    return {
        "note": (Night.objects.filter(club=club), "note"),
        "season": (club.seasons.order_by("-number"), "name"),
        "ruling": (results.order_by("-ruled_at"), "reason"),
        "title": (results.order_by("-id"), "title"),
    }
