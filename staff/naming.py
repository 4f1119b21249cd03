"""What the audit log and the admin's titles call the things that staff act on."""

from django.db import models

from accounts.models import Item, RankedGame, Report, Sanction, Slot, User
from clubs.models import Club, Tournament
from games.models import Table
from venue.models import Invitation, Venue
from wording import N_, Phrase, _, define, lower_first, phrase

define(
    "named",
    {
        # staff/rights.py finds the entries about these two by their English.
        "player": "{name} (#{id})",
        "report": N_("report {id} on {name}"),
        "sanction": lambda measure, name: _(
            "{measure} of {name}", measure=lower_first(measure), name=name
        ),
        "club": N_("club {name} ({id})"),
        "tournament": N_("tournament {name} ({id})"),
        "table": N_("{game} table {id}"),
        "ranked_game": N_("ranked {game} at table {id}"),
        "invitation": N_("invitation {id} for {label}"),
        "venue": N_("site settings"),
        f"item.{Slot.BACK}": N_("{item} (card back)"),
        f"item.{Slot.FELT}": N_("{item} (felt)"),
        f"item.{Slot.AVATAR}": N_("{item} (avatar)"),
        f"item.{Slot.FRAME}": N_("{item} (frame)"),
        f"item.{Slot.TITLE}": N_("{item} (title)"),
    },
)


def of(thing: models.Model) -> Phrase:
    """With its id, since names change, and can pass to someone else."""
    kind, parts = _kind_and_parts(thing)
    return phrase(f"named.{kind}", **parts)


def _kind_and_parts(thing: models.Model) -> tuple[str, dict[str, object]]:
    known_by: dict[str, object] = {"id": str(thing.pk)}
    if isinstance(thing, User | Club | Tournament):
        kind = "player" if isinstance(thing, User) else str(thing._meta.model_name)
        return kind, known_by | {"name": str(thing)}
    if isinstance(thing, Table | RankedGame):
        kind = "table" if isinstance(thing, Table) else "ranked_game"
        return kind, known_by | {"game": phrase("staff.game_name", game=thing.game)}
    match thing:
        case Report():
            return "report", known_by | {"name": thing.subject_name}
        case Sanction():
            measure = phrase("audit.measure", measure=thing.measure)
            return "sanction", {"measure": measure, "name": thing.user.username}
        case Invitation():
            return "invitation", known_by | {"label": thing.label}
        case Item():
            return f"item.{thing.slot}", {"item": thing.name}
    assert isinstance(thing, Venue)
    return "venue", {}
