"""One policy for each kind of table. Nothing else asks what kind a table is."""

from games.models import Table
from games.tables.policies.base import Policy
from games.tables.policies.daily import Daily
from games.tables.policies.friends import Friends
from games.tables.policies.lesson import LESSON_OPTION, Lesson
from games.tables.policies.practice import Practice
from games.tables.policies.ranked import Ranked
from games.tables.policies.tournament import Directed

POLICIES: dict[str, type[Policy]] = {
    each.key: each for each in (Practice, Lesson, Friends, Ranked, Directed, Daily)
}


def policy_of(table: Table) -> Policy:
    return POLICIES[Lesson.key if LESSON_OPTION in table.options else table.mode](table)
