"""What every kind of report has in common."""

from datetime import timedelta

from django.utils import timezone

from accounts import limits
from accounts.errors import Code
from accounts.models import User
from games.engine.refusal import Refusal
from wording import _


def check_allowance(reporter: User) -> None:
    today = reporter.reports.filter(at__gt=timezone.now() - timedelta(days=1))
    if limits.reached(today.count(), limits.REPORTS_A_DAY):
        raise Refusal(
            Code.THROTTLED, _("You have sent many reports today. Staff will get to them.")
        )
