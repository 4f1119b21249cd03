"""After a tournament: each person's line of the result, and their coins."""

from accounts import notices
from clubs import names
from clubs.models import Entry, Tournament
from clubs.tournaments import locks
from games.models import ResultLine
from games.rewards import tournaments as rewards
from games.tables.policies.tournament import Directed
from wording import _, define, n_, ordinal, phrase


def _placed(title: str, place: int, entered: int, coins: int) -> str:
    over = _("{title} is over.", title=title)
    finished = _("You finished {place} of {entered}.", place=ordinal(place), entered=entered)
    earned = n_("You earned {count} coin.", "You earned {count} coins.", coins)
    return " ".join([over, finished, earned] if coins else [over, finished])


define("placed", {"tournament": _placed})


def settle(tournament: Tournament) -> None:
    """One person a transaction, so that no move waits for two hundred. It can be run again."""
    seconds = rewards.seconds_played(tournament.tables)
    entries = list(tournament.entries.filter(removed=False))
    for unpaid in (each for each in entries if each.user_id and each.coins is None):
        with locks.locked(tournament.id):
            entry = Entry.objects.select_related("user").get(pk=unpaid.pk)
            if entry.coins is None and entry.user_id:
                _pay(tournament, entry, entries, seconds[entry.user_id])
    with locks.locked(tournament.id) as paid:
        paid.due_at = None


def _pay(tournament: Tournament, entry: Entry, entries: list[Entry], seconds: int) -> None:
    assert entry.user
    level = tournament.options["bots"]
    line = ResultLine(
        member_id=entry.member_id,
        user=entry.user,
        game=tournament.game,
        mode=Directed.mode,
        bots=level,
        seats=len(entries),
        place=entry.place,
        score=entry.chips,
        forfeited=entry.forfeited,
        at=tournament.played_at,
    )
    others = (each for each in entries if each != entry)
    rivals = [(each.place or 0, level if each.bot_name else "friend") for each in others]
    bought = tournament.structure.entry_levels > 0
    entry.coins = rewards.pay(line, tournament.id, seconds, rivals, bought=bought)
    entry.save(update_fields=["coins"])
    title = names.of_tournament(tournament.name)
    parts = {"title": title, "place": entry.place, "entered": len(entries)}
    said = phrase("placed.tournament", **parts, coins=entry.coins)
    notices.tell(entry.user, said, at_once=False)
