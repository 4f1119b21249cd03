"""What the audit log and the admin's titles call the things that staff act on."""

from functools import partial

from django.db import models

from accounts.models import Item, RankedGame, Report, Sanction, Slot, User
from clubs import names
from clubs.models import Club, Tournament
from games.models import Table
from venue.models import Invitation, Venue
from wording import N_, Phrase, _, define, lower_first, phrase


def _item(slot: Slot, item: str) -> str:
    return Item(slot=slot, name=item).described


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
        **{f"item.{slot}": partial(_item, slot) for slot in Slot},
    },
)


def of(thing: models.Model) -> Phrase:
    """With its id, since names change, and can pass to someone else."""
    kind, parts = _kind_and_parts(thing)
    return phrase(f"named.{kind}", **parts)


def reported_name(report: Report) -> Phrase | str:
    """As it was when the report was sent."""
    of_a_tournament = report.about and report.about["kind"] == "tournament"
    return names.of_tournament(report.subject_name) if of_a_tournament else report.subject_name


def _kind_and_parts(thing: models.Model) -> tuple[str, dict[str, object]]:
    known_by: dict[str, object] = {"id": str(thing.pk)}
    if isinstance(thing, User | Club):
        return "player" if isinstance(thing, User) else "club", known_by | {"name": str(thing)}
    if isinstance(thing, Table | RankedGame):
        kind = "table" if isinstance(thing, Table) else "ranked_game"
        return kind, known_by | {"game": phrase("staff.game_name", game=thing.game)}
    match thing:
        case Tournament():
            return "tournament", known_by | {"name": names.of_tournament(thing.name)}
        case Report():
            return "report", known_by | {"name": reported_name(thing)}
        case Sanction():
            measure = phrase("audit.measure", measure=thing.measure)
            return "sanction", {"measure": measure, "name": thing.user.username}
        case Invitation():
            return "invitation", known_by | {"label": thing.label}
        case Item():
            return f"item.{thing.slot}", {"item": thing.name}
    assert isinstance(thing, Venue)
    return "venue", {}
