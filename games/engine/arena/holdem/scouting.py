"""Before a contest, the note-taker watches its rival play with the cards face up."""

from dataclasses import replace

from games.engine.arena import bouts, contest
from games.engine.arena.bouts import Bout
from games.engine.arena.holdem.note_taker import NoteTaker
from games.engine.arena.holdem.notes import Notes

NAME = "note-taker"
_ROUNDS = 4


def prepared(contested: Bout, hands: int, jobs: int | None) -> Bout:
    """The same bout, with a note-taker that has watched the other bot for so many hands.

    The rival first plays itself. Then it plays the note-taker, whose notes grow round by round, so
    that any line that only looks good for want of sightings is tried before it counts.
    """
    (rival,) = set(contested.bots) - {NAME}
    notes = Notes()
    ready = replace(contested, prepared={NAME: NoteTaker(notes)})
    for number in range(_ROUNDS):
        bots = (rival, NAME if number else rival)
        first = replace(ready, bots=bots, seed=f"{contested.seed} watching {number}")
        plan = contest.sittings(first, len(range(number, hands, _ROUNDS)))
        for more in contest.share_out(_notes_on, plan, jobs):
            notes.add(more)
    return ready


def _notes_on(bout: Bout) -> Notes:
    notes = Notes()
    notes.take(bouts.watch(bout), (seat for seat, bot in enumerate(bout.bots) if bot != NAME))
    return notes
