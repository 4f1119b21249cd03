"""What the admin calls the models, their fields and their choices.

Django reads every heading, column and filter from the models. Set here, the words stay out of the
other apps and of their migrations.
"""

from django.apps import apps
from django.utils.translation import gettext_lazy, pgettext_lazy

_APPS = {
    "accounts": gettext_lazy("Accounts"),
    "clubs": gettext_lazy("Clubs"),
    "games": gettext_lazy("Games"),
    "staff": gettext_lazy("Staff"),
    "venue": gettext_lazy("This site"),
}
#: One, and several.
_MODELS = {
    "accounts.Entry": (pgettext_lazy("admin", "entry"), pgettext_lazy("admin", "ledger")),
    "accounts.Item": (pgettext_lazy("admin", "item"), pgettext_lazy("admin", "shop")),
    "accounts.RankedGame": (
        pgettext_lazy("admin", "ranked game"),
        pgettext_lazy("admin", "ranked games"),
    ),
    "accounts.Report": (pgettext_lazy("admin", "report"), pgettext_lazy("admin", "reports")),
    "accounts.Sanction": (pgettext_lazy("admin", "sanction"), pgettext_lazy("admin", "sanctions")),
    "accounts.User": (pgettext_lazy("admin", "player"), pgettext_lazy("admin", "players")),
    "clubs.Club": (pgettext_lazy("admin", "club"), pgettext_lazy("admin", "clubs")),
    "clubs.Tournament": (
        pgettext_lazy("admin", "tournament"),
        pgettext_lazy("admin", "tournaments"),
    ),
    "games.Table": (pgettext_lazy("admin", "table"), pgettext_lazy("admin", "tables")),
    "staff.AuditEntry": (
        pgettext_lazy("admin", "audit entry"),
        pgettext_lazy("admin", "audit log"),
    ),
    "venue.Invitation": (
        pgettext_lazy("admin", "invitation"),
        pgettext_lazy("admin", "invitations"),
    ),
    "venue.Noticeboard": (
        pgettext_lazy("admin", "announcements and restarts"),
        pgettext_lazy("admin", "announcements and restarts"),
    ),
    "venue.Venue": (
        pgettext_lazy("admin", "site settings"),
        pgettext_lazy("admin", "site settings"),
    ),
}
_FIELDS = {
    "accounts.Entry": {
        "at": pgettext_lazy("admin", "when"),
        "user": pgettext_lazy("admin", "user"),
        "reason": pgettext_lazy("admin", "reason"),
        "coins": pgettext_lazy("admin", "coins"),
        "gems": pgettext_lazy("admin", "gems"),
    },
    "accounts.Item": {
        "slot": pgettext_lazy("admin", "slot"),
        "look": pgettext_lazy("admin", "look"),
        "name": pgettext_lazy("admin", "name"),
        "coins": pgettext_lazy("admin", "coins"),
        "gems": pgettext_lazy("admin", "gems"),
        "tier": pgettext_lazy("admin", "tier"),
        "on_sale": pgettext_lazy("admin", "on sale"),
    },
    "accounts.RankedGame": {
        "table_id": pgettext_lazy("admin", "table id"),
        "against_house": pgettext_lazy("admin", "against house"),
        "voided": pgettext_lazy("admin", "voided"),
        "at": pgettext_lazy("admin", "when"),
    },
    "accounts.Report": {
        "complaint": pgettext_lazy("admin", "complaint"),
        "reporter": pgettext_lazy("admin", "reporter"),
    },
    "accounts.Sanction": {
        "measure": pgettext_lazy("admin", "measure"),
    },
    "accounts.User": {
        "date_joined": pgettext_lazy("admin", "date joined"),
        "last_seen": pgettext_lazy("admin", "last seen"),
    },
    "clubs.Club": {
        "name": pgettext_lazy("admin", "name"),
    },
    "clubs.Tournament": {
        "maker": pgettext_lazy("admin", "maker"),
        "club": pgettext_lazy("admin", "club"),
        "status": pgettext_lazy("admin", "status"),
    },
    "games.Table": {
        "id": pgettext_lazy("admin", "id"),
        "mode": pgettext_lazy("admin", "mode"),
        "status": pgettext_lazy("admin", "status"),
        "played_at": pgettext_lazy("admin", "played at"),
    },
    "staff.AuditEntry": {"at": pgettext_lazy("admin", "when")},
    "venue.Venue": {
        "name": pgettext_lazy("admin", "name"),
        "accent": pgettext_lazy("admin", "accent"),
        "logo": pgettext_lazy("admin", "logo"),
        "contact": pgettext_lazy("admin", "contact"),
        "house_rules": pgettext_lazy("admin", "house rules"),
        "privacy_note": pgettext_lazy("admin", "privacy note"),
        "withdrawn_games": pgettext_lazy("admin", "withdrawn games"),
        "door": pgettext_lazy("admin", "door"),
        "table_links": pgettext_lazy("admin", "table links"),
        "announcement": pgettext_lazy("admin", "announcement"),
        "restarting": pgettext_lazy("admin", "restarting"),
    },
}
MODES = {
    "practice": pgettext_lazy("a table’s mode", "Practice"),
    "friends": pgettext_lazy("a table’s mode", "Friends"),
    "ranked": pgettext_lazy("a table’s mode", "Ranked"),
    "tournament": pgettext_lazy("a table’s mode", "Tournament"),
    "daily": pgettext_lazy("a table’s mode", "Daily"),
}
_STATUSES = {
    "waiting": pgettext_lazy("a game’s status", "Waiting"),
    "playing": pgettext_lazy("a game’s status", "Playing"),
    "paused": pgettext_lazy("a game’s status", "Paused"),
    "finished": pgettext_lazy("a game’s status", "Finished"),
    "closed": pgettext_lazy("a game’s status", "Closed"),
}
_STATES = {
    "expected": pgettext_lazy("a member of a table", "Expected"),
    "active": pgettext_lazy("a member of a table", "Active"),
    "missing": pgettext_lazy("a member of a table", "Missing"),
    "stood_in": pgettext_lazy("a member of a table", "Stood In"),
    "sitting_out": pgettext_lazy("a member of a table", "Sitting Out"),
    "left": pgettext_lazy("a member of a table", "Left"),
    "removed": pgettext_lazy("a member of a table", "Removed"),
}
_REASONS = {
    "game": pgettext_lazy("a ledger entry", "Game"),
    "ranked_game": pgettext_lazy("a ledger entry", "Ranked Game"),
    "daily_bonus": pgettext_lazy("a ledger entry", "Daily Bonus"),
    "achievement": pgettext_lazy("a ledger entry", "Achievement"),
    "tier": pgettext_lazy("a ledger entry", "Tier"),
    "purchase": pgettext_lazy("a ledger entry", "Purchase"),
    "adjustment": pgettext_lazy("a ledger entry", "Adjustment"),
}
#: The English must be what the model has, or a migration would follow.
_CHOICES = {
    ("accounts.Entry", "reason"): _REASONS,
    ("clubs.Tournament", "status"): _STATUSES,
    ("games.Member", "state"): _STATES,
    ("games.Table", "mode"): MODES,
    ("games.Table", "status"): _STATUSES,
}


def apply() -> None:
    for app, name in _APPS.items():
        apps.get_app_config(app).verbose_name = name
    for model, names in _MODELS.items():
        options = apps.get_model(model)._meta
        options.verbose_name, options.verbose_name_plural = names
    for model, labels in _FIELDS.items():
        for field in apps.get_model(model)._meta.fields:
            field.verbose_name = labels.get(field.name, field.verbose_name)
    for (model, field_name), labels in _CHOICES.items():
        field = apps.get_model(model)._meta.get_field(field_name)
        field.choices = [(value, labels.get(value, label)) for value, label in field.flatchoices]
