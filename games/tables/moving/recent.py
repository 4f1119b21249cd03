"""Tables as this process last had them. One counts only while its row has the same stamp."""

import threading

from cachetools import TTLCache

from games.tables.live import LiveTable

_tables: TTLCache[str, LiveTable] = TTLCache(maxsize=2000, ttl=60)
_lock = threading.Lock()


def take(table_id: str) -> LiveTable | None:
    """It is taken out, so that a change that is rolled back is never put back."""
    with _lock:
        live = _tables.pop(table_id, None)
    if live:
        live.news = {}
    return live


def keep(live: LiveTable) -> None:
    with _lock:
        kept = _tables.get(live.table.id)
        if live.in_progress and not (kept and kept.table.version > live.table.version):
            _tables[live.table.id] = live
