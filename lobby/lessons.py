"""Opening a table for a game's lesson."""

from django.db import transaction

from accounts.models import User
from games.engine.game import AnyGame
from games.lessons.registry import LESSONS
from games.models import OPEN, Member, Mode, Standing, Table
from games.tables import seating
from games.tables.live import LESSON_OPTION


def open_lesson(learner: User, game: AnyGame) -> Table:
    _give_up_earlier(learner, game)
    lesson = LESSONS[game.key]
    options = {"seats": 1 + len(lesson.opponents), **lesson.options}
    with transaction.atomic():
        table = seating.open_table(learner, game, Mode.PRACTICE, options)
        table.options[LESSON_OPTION] = 1
        table.save(update_fields=["options"])
        for seat, name in enumerate(lesson.opponents, start=1):
            Member.objects.create(table=table, seat=seat, bot_name=name)
    return table


def _give_up_earlier(learner: User, game: AnyGame) -> None:
    """Or each fresh start would leave one more game to go back to."""
    unfinished = learner.memberships.filter(
        standing=Standing.HERE,
        table__game=game.key,
        table__status__in=OPEN,
        table__options__has_key=LESSON_OPTION,
    )
    for table_id in unfinished.values_list("table_id", flat=True):
        seating.leave(table_id, learner)
