"""Who is behind a socket, and whether the site still lets them in."""

from django.db import connection

from accounts.errors import Code
from accounts.models import User
from accounts.passes import Pass
from games import admission
from games.engine.refusal import Refusal
from games.sockets import database
from venue import current
from venue.models import Venue


class Doorkeeper:
    def __init__(self, pass_: Pass, table_id: str, *, as_screen: bool) -> None:
        self._pass, self._table_id, self._as_screen = pass_, table_id, as_screen
        #: The site's door as it was when the socket was last let in.
        self._door: tuple[str, bool] | None = None

    def must_ask_again(self, venue: Venue) -> bool:
        return self._door != (venue.door, venue.table_links)

    def user(self) -> User | None:
        """In a database thread. Refuses someone who is suspended or shut out."""
        try:
            self._pass.check()
        except database.UNREACHABLE:
            # This thread's connection may date from before a restart.
            connection.close()
            self._pass.check()
        if self._pass.user and self._pass.suspension:
            raise Refusal(Code.SUSPENDED, self._pass.suspension.notice)
        # Only an arrival reads the settings, and only a change in them is worth another query.
        venue = current.last_known() if self._door else current.get()
        if self.must_ask_again(venue):
            admission.check(venue, self._pass.user, self._table_id, as_screen=self._as_screen)
            self._door = venue.door, venue.table_links
        return self._pass.user
