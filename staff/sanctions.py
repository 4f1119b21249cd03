"""Imposing and lifting sanctions."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts import names, notices
from accounts.guests import christen
from accounts.models import LASTING, Measure, Sanction, User
from games.tables import ownership
from games.tables.telling import broadcast
from lobby.models import Ticket
from staff import audit


@transaction.atomic
def impose(
    staff: User | None, player: User, measure: Measure, reason: str, term: timedelta | None = None
) -> Sanction:
    sanction = Sanction.objects.create(
        user=player,
        measure=measure,
        reason=reason,
        barred_name=player.name_key if measure == Measure.NAME_RESET else "",
        issued_by=staff.username if staff else audit.COMMAND_LINE,
        ends_at=timezone.now() + term if term and measure in LASTING else None,
    )
    action = f"{measure.label} {sanction.term}" if measure in LASTING else measure.label
    audit.record(staff, action, player, reason)
    if measure == Measure.NAME_RESET:
        christen(player, names.anonymous("Player"))
    if measure == Measure.SUSPENSION:
        # After the commit, since tables are locked before anything else.
        transaction.on_commit(lambda: _shut_out(player))
    else:
        notices.tell(player, sanction.said)
    if measure == Measure.NAME_RESET:
        notices.tell(player, names.said_after_reset(player.username, guest=player.is_guest))
    return sanction


def _shut_out(player: User) -> None:
    """They need no notice, as every page and socket now answers with the suspension."""
    broadcast.to_player(player.pk)
    Ticket.objects.filter(user=player).delete()
    ownership.play_on_without(player)


@transaction.atomic
def lift(staff: User, sanction: Sanction, reason: str) -> None:
    if not Sanction.objects.filter(pk=sanction.pk).in_force().update(lifted_at=timezone.now()):
        raise ValidationError("It has already ended.")
    audit.record(staff, f"{sanction.get_measure_display()} lifted", sanction.user, reason)


@transaction.atomic
def uphold(staff: User, sanction: Sanction, answer: str) -> None:
    Sanction.objects.filter(pk=sanction.pk).update(answer=answer)
    audit.record(staff, "Appeal turned down", sanction.user, answer)
