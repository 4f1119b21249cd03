"""What the audit log says that staff did."""

from collections.abc import Mapping

from django.apps import apps
from django.db import models

from accounts.models import Measure
from wording import N_, Phrase, _, define, figure, p_, phrase, worded

define(
    "audit",
    {
        "adjusted": N_("Adjusted by {amounts}"),
        "adjustment_undone": N_("Undid an adjustment: {amounts}"),
        "table_closed": N_("Closed a table"),
        "voided": N_("Voided a result"),
        "reinstated": N_("Reinstated a result"),
        "club_renamed": N_("Renamed a club to {name}"),
        "club_closed": N_("Closed a club"),
        "club_reopened": N_("Reopened a club"),
        "club_cleared": N_("Cleared text in a club"),
        "cleared": N_("{reason} (Cleared: {texts})"),
        "tournament_renamed": N_("Renamed a tournament to {name}"),
        "tournament_closed": N_("Closed a tournament"),
        "measure": lambda measure: str(Measure(measure).label),
        "lasting": lambda measure, term: p_(
            "a sanction", "{measure} {term}", measure=measure, term=term
        ),
        "lifted": N_("{measure} lifted"),
        "appeal_refused": N_("Appeal turned down"),
        "report_decided": N_("Report decided: {outcome}"),
        "dismissed": N_("Dismissed"),
        "put_right": N_("Put right"),
        "report_reopened": N_("Report reopened"),
        "made_moderator": N_("Made a moderator"),
        "made_player": N_("Made a player"),
        "first_superuser": N_("Became the first superuser"),
        "by_first_link": N_("By the link that the site printed"),
        "invited": N_("Made an invitation"),
        "invitation_terms": N_("places: {places}; days: {days}"),
        "revoked": N_("Revoked an invitation"),
        "invitation_used": N_("used: {used}"),
        "item_added": N_("Added an item"),
        "item_edited": N_("Edited an item"),
        "looks": N_("Changed: name and looks"),
        "writings": N_("Changed: contact, rules and privacy"),
        "offer": N_("Changed: games offered"),
        "door": N_("Changed: who may come in"),
        "announcement": N_("Changed: announcement"),
        "games_stopped": N_("Changed: stop new games"),
        "games_allowed": N_("Changed: allow new games"),
        "restarted": N_("The site was restarted."),
        "changes": lambda model, fields: "; ".join(_change(model, *each) for each in fields),
    },
)


def changes(model: type[models.Model], fields: Mapping[str, tuple[object, object]]) -> Phrase:
    """`fields` has the old and the new value of each."""
    listed = [[name, old, new] for name, (old, new) in fields.items()]
    return phrase("audit.changes", model=model._meta.label, fields=listed)


def _change(model: str, name: str, old: object, new: object) -> str:
    # An entry may outlive its field.
    field = next((each for each in apps.get_model(model)._meta.fields if each.name == name), None)
    label, choices = (field.verbose_name, dict(field.flatchoices)) if field else (name, {})
    return f"{label}: {_shown(old, choices)} → {_shown(new, choices)}"


def _shown(value: object, choices: Mapping[object, object]) -> str:
    if value in (None, "", []):
        return p_("a setting", "none")
    if isinstance(value, list):
        # The only list is of games.
        return ", ".join(worded(phrase("staff.game_name", game=key)) for key in value)
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if value in choices:
        return _(str(choices[value]))
    return figure(value) if isinstance(value, int) else f"“{value}”"
