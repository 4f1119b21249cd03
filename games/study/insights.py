"""The coach's insight as it is stored, and as a page is sent it."""

from typing import TYPE_CHECKING, Any

import msgspec

from games.engine.game import Insight
from wording import worded

# Thinkers store insights, and load no Django.
if TYPE_CHECKING:
    from games.models import Member

Stored = dict[str, Any]
#: Who had each seat at the turn in question.
Seated = dict[int, "Member"]


def stored(insight: Insight | None) -> Stored | None:
    """It has the rival's seat and no name, since a name may change or be erased."""
    return msgspec.to_builtins(insight) if insight else None


def in_words(insight: Stored | None, seated: Seated) -> dict[str, Any] | None:
    if not insight:
        return None
    said = {name: insight[name] for name in ("tip", "mix", "reading", "caveat")}
    rival = seated.get(insight["rival"])
    return {name: each and worded(each) for name, each in said.items()} | {
        "range": insight["range"],
        "board": insight["board"],
        "rival": rival and {"seat": insight["rival"], "name": rival.name, "bot": rival.is_bot},
    }
