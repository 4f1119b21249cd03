"""Players with no account."""

from accounts.guests.handing_over import guest_logged_in
from accounts.guests.making import NameTakenError, christen, ensure_player, free_name

__all__ = ["NameTakenError", "christen", "ensure_player", "free_name", "guest_logged_in"]
