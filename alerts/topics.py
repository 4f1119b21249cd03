"""What there are alerts about, and the one way to raise one."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, ClassVar

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from alerts.models import Alert, Kind, Subscription
from lobby import looking

TOPICS: dict[str, type["Topic"]] = {}


@dataclass(frozen=True)
class Word:
    """What an alert says. It never names a card."""

    title: str
    body: str
    #: The page that it leads to.
    path: str
    #: How long a push service may hold it for a device that is off.
    good_for: timedelta


class TooSoon(Exception):  # noqa: N818 - not an error
    """A topic cannot tell yet whether its alert is needed, and is asked again shortly."""


class Topic:
    key: ClassVar[str]
    kind: ClassVar[Kind]
    #: How long an alert is tried for, and keeps another for the same occasion from being raised.
    lasts: ClassVar[timedelta]
    #: How long email waits, in case the player sees for themselves.
    mail_after: ClassVar[timedelta] = timedelta()

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        TOPICS[cls.key] = cls

    @classmethod
    def word(cls, alert: Alert, user: User) -> Word | None:
        """Asked just before each try, with the player's language active.

        None if it is no longer true, or the player is looking.
        """
        raise NotImplementedError

    @classmethod
    def watch(cls) -> None:
        """Run every two seconds, to raise the alerts that no one event sets off."""

    @classmethod
    def seen_on(cls, path: str, alert: Alert, user: User) -> bool:
        """Whether a visible page has fetched the news. One that is between polls is waited for."""
        polled = looking.last_poll(user, path)
        if polled and polled < alert.lapses_at - cls.lasts:
            raise TooSoon
        return polled is not None

    @classmethod
    def tell(cls, user_ids: Iterable[int], subject: str, occasion: str = "") -> None:
        """Raise an alert for those of these players who want one. A queryset of ids stays lazy."""

        def store() -> None:
            now = timezone.now()
            theirs = Subscription.objects.filter(user__in=user_ids)
            wanted = theirs.exclude(user__unwanted_alerts__kind=cls.kind)
            alerts = [
                Alert(
                    subscription=subscription,
                    topic=cls.key,
                    subject=subject,
                    occasion=occasion or subject,
                    due_at=now if subscription.endpoint else now + cls.mail_after,
                    lapses_at=now + cls.lasts,
                )
                for subscription in wanted
            ]
            Alert.objects.bulk_create(alerts, ignore_conflicts=True)

        # Afterwards, so that no trouble with an alert can undo what it tells of.
        transaction.on_commit(store, robust=True)
