"""What a web process sees to as it opens."""

from django.db import connections, transaction

from staff import audit, first_run
from venue import current
from wording import phrase


def open_up(address: str) -> list[str]:
    """Allows new games again, and returns what to tell whoever runs the site."""
    said = []
    with transaction.atomic():
        if (venue := current.stored()).restarting:
            current.change(restarting=False)
            audit.record(None, phrase("audit.games_allowed"), venue, phrase("audit.restarted"))
            said.append("New games were stopped for this restart, and can start again.")
        if path := first_run.new_path():
            said.append("This site has no owner yet. To name it or close it, open this link:")
            said.append(f"  {address}{path}")
    # This thread makes no more queries.
    connections.close_all()
    return said
