"""Who is behind a socket, checked again for every command since a socket outlives its request."""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.utils import timezone

from accounts import conduct
from accounts.identity import player_of_session
from accounts.models import Measure, Sanction, User

#: Everything that the full check depends on, in one statement.
_FACTS = """
    SELECT s.session_data, u.password, u.is_active, u.is_guest, (
        SELECT COUNT(*) FROM accounts_sanction
        WHERE user_id = u.id AND measure = 'suspension' AND lifted_at IS NULL
            AND (ends_at IS NULL OR ends_at > %s)
    )
    FROM django_session s, accounts_user u
    WHERE s.session_key = %s AND s.expire_date > %s AND u.id = %s
"""


class Pass:
    def __init__(self, session_key: str) -> None:
        self.session_key = session_key
        #: None for a visitor, or once logged out.
        self.user: User | None = None
        self.suspension: Sanction | None = None
        self._facts: tuple[Any, ...] | None = None

    def check(self) -> None:
        if self.user and self._facts and self._facts == self._read_facts(self.user):
            return
        self.user = player_of_session(self.session_key)
        if self.user:
            facts = self._read_facts(self.user)
            # If the password has changed between the two readings, the next check must be whole.
            self._facts = facts if facts and self.user.password in facts else None
            self.suspension = conduct.in_force(self.user, Measure.SUSPENSION)

    @property
    def vouched_for(self) -> User | None:
        """The player whom the last check let in, if `still_good` can stand in for the next."""
        return self.user if self._facts and not self.suspension else None

    def still_good(self) -> tuple[str, list[Any]]:
        """An SQL condition that holds while `check` would find the same."""
        if not (self.user and self._facts) or self.suspension:
            return "FALSE", []
        return f"(%s, %s, %s, %s, %s) = ({_FACTS})", [*self._facts, *self._parameters(self.user)]

    def _read_facts(self, user: User) -> Any:
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(_FACTS, self._parameters(user))
            return cursor.fetchone()

    def _parameters(self, user: User) -> list[Any]:
        now = connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(timezone.now())
        return [now, self.session_key, now, user.pk]
