"""Imposing and lifting sanctions."""

from contextlib import suppress
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone

from accounts import conduct, names, notices
from accounts.guests import NameTakenError, christen
from accounts.models import LASTING, Measure, Sanction, User
from games.tables import ownership
from lobby.models import Ticket
from staff import audit
from staff.words import naming
from wording import N_, Phrase, _, phrase, worded


def measure_named(measure: str) -> Phrase:
    return phrase("audit.measure", measure=str(measure))


@transaction.atomic
def impose(
    staff: User | None, player: User, measure: Measure, reason: str, term: timedelta | None = None
) -> Sanction:
    if measure == Measure.SUSPENSION and player == staff:
        raise ValidationError(
            _("You cannot suspend yourself, as you could not come back to lift it.")
        )
    resets_name = measure == Measure.NAME_RESET
    sanction = Sanction.objects.create(
        user=player,
        measure=measure,
        reason=reason,
        barred_name=player.name_key if resets_name else "",
        former_name=player.username if resets_name else "",
        issued_by=staff.username if staff else audit.COMMAND_LINE,
        ends_at=timezone.now() + term if term and measure in LASTING else None,
    )
    action = measure_named(measure)
    if measure in LASTING:
        action = phrase("audit.lasting", measure=action, term=sanction.said["term"])
    audit.record(staff, action, player, reason)
    notices.tell(player, sanction.said | {"term": _longest(sanction).said["term"]})
    if resets_name:
        christen(player, names.anonymous(names.PLAYER, player.language))
        notices.tell(player, names.said_after_reset(player.username, guest=player.is_guest))
    if measure == Measure.SUSPENSION:
        # After the commit, since tables are locked before anything else.
        transaction.on_commit(lambda: _shut_out(player))
    return sanction


def effect(sanction: Sanction) -> str:
    """What a new sanction has done, for whoever imposed it."""
    player, longest = sanction.user, _longest(sanction)
    if sanction.measure == Measure.WARNING:
        return _("{name} is warned.", name=player)
    if sanction.measure == Measure.NAME_RESET:
        return _("{former} is now called {name}.", former=sanction.former_name, name=player)
    if sanction.measure == Measure.MUTE:
        by_this = N_("{name} is muted {term}.")
        by_earlier = N_("{name} is muted {term}, by an earlier and longer sanction.")
    else:
        by_this = N_("{name} is suspended {term}.")
        by_earlier = N_("{name} is suspended {term}, by an earlier and longer sanction.")
    said = by_this if longest.ends_at == sanction.ends_at else by_earlier
    return _(said, name=player, term=longest.term)


def _longest(sanction: Sanction) -> Sanction:
    lasting = sanction.measure in LASTING
    return (lasting and conduct.in_force(sanction.user, Measure(sanction.measure))) or sanction


def _shut_out(player: User) -> None:
    Ticket.objects.filter(user=player).delete()
    ownership.play_on_without(player)


@transaction.atomic
def lift(staff: User | None, sanction: Sanction, reason: Phrase | str) -> str:
    """With a mute or suspension go all others of its kind, so that the player is free."""
    if sanction.active:
        others = Sanction.objects.filter(user=sanction.user).exclude(pk=sanction.pk)
        others.in_force(Measure(sanction.measure)).update(lifted_at=timezone.now())
    return withdraw(staff, sanction, reason)


@transaction.atomic
def withdraw(staff: User | None, sanction: Sanction, reason: Phrase | str) -> str:
    """Take back this one alone. Returns what that did."""
    if not Sanction.objects.filter(pk=sanction.pk, lifted_at=None).update(lifted_at=timezone.now()):
        raise ValidationError(_("It has already been lifted."))
    player, measure = sanction.user, measure_named(sanction.measure)
    audit.record(staff, phrase("audit.lifted", measure=measure), player, reason)
    told = f"{sanction.measure}_lifted"
    done = [_("The {sanction} is lifted.", sanction=worded(naming.of(sanction)))]
    if sanction.measure in LASTING and conduct.in_force(player, Measure(sanction.measure)):
        told = "sanction_withdrawn"
        done.append(_("Another is still in force."))
    elif sanction.measure == Measure.NAME_RESET and _give_name_back(sanction):
        told = "name_given_back"
        done.append(_("They are {name} again.", name=player))
    elif sanction.measure == Measure.NAME_RESET:
        done.append(_("They keep their present name, and the old one is no longer barred."))
    notices.tell(player, phrase(f"staff.{told}", reason=reason, name=player.username))
    return " ".join(done)


def _give_name_back(sanction: Sanction) -> bool:
    """Unless they have chosen another, or it is no longer to be had."""
    player = sanction.user
    if sanction.former_name and names.is_anonymous(player.username, names.PLAYER):
        with suppress(NameTakenError, ValidationError):
            conduct.check_name(player, sanction.former_name)
            christen(player, sanction.former_name, exact=True)
            return True
    player.refresh_from_db()
    return False


@transaction.atomic
def uphold(staff: User, sanction: Sanction, answer: str) -> None:
    if not Sanction.objects.filter(pk=sanction.pk, answer="").update(answer=answer):
        raise ValidationError(_("Someone else has just answered this appeal."))
    audit.record(staff, phrase("audit.appeal_refused"), sanction.user, answer)
