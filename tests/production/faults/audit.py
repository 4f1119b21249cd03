"""What must hold of games that are over. Run inside the site, through `parlour shell`."""

import json
import traceback
from collections import Counter
from pathlib import Path

import msgspec
from django.db.models import Q, Sum

from accounts import ledger
from accounts.models import Lapse, Letter, RankedGame, User
from clubs.models import Club, Tournament
from games.engine import storage
from games.engine.moves import Kind
from games.engine.registry import GAMES
from games.models import Attempt, LoggedMove, Member, Table
from games.tables.policies import policy_of
from tests.production.faults.traps import Moment
from tests.support import replaying, tournament_audit
from tests.support.site import wait_for


def audit(path):
    """The file has the steps that faults `caught` being committed, and what was `shown`.

    That is, by table and for each player there, their `messages` and the chips `asked`.
    """
    witnessed = json.loads(Path(path).read_text())
    shown, caught = witnessed["shown"], witnessed["caught"]
    counts, findings = Counter(group_commits_hit=sum(map(len, caught.values()))), []

    def check(audit_one, *arguments):
        """A finding does not end the run, which may have more to find."""
        try:
            return audit_one(*arguments) or 0
        except AssertionError as error:
            findings.append(str(error) or traceback.format_exc(-1))
            return 0

    check(_audit_group_commits, caught)
    tables = Table.objects.filter(pk__in=shown)
    findings += [f"{each} is gone" for each in set(shown) - {table.id for table in tables}]
    tournaments = Tournament.objects.filter(pk__in=tables.values("group"))
    # Its people's last table may have ended first, and they are paid afterwards.
    check(wait_for, lambda: not tournaments.exclude(status="finished", due_at=None).exists())
    # A tournament may draw a table with only bots at it, which nobody is shown.
    for table in Table.objects.filter(Q(pk__in=shown) | Q(group__in=tournaments.values("pk"))):
        counts["buy_ins"] += check(_audit_table, table, shown.get(table.id, []))
        counts["steps"] += table.turn
        if table.mode != "tournament":
            counts.update(["games", _kind(table)])
    for tournament in tournaments:
        counts["changes_of_table"] += check(_audit_tournament, tournament)
        counts.update(["games", "tournament"])
    counts["views"] = sum(len(each["messages"]) for players in shown.values() for each in players)
    if witnessed["last"]:
        check(_audit_site, witnessed["audited"] + counts["games"])
    outbox = list(Letter.objects.values_list("to", flat=True))
    print(json.dumps({"counts": counts, "findings": findings, "outbox": outbox}))


def _kind(table):
    if Club.objects.filter(groups__group=table.group).exists():
        return "club"
    return "ring" if _is_ring(table) else "open" if table.listed else policy_of(table).key


def _audit_site(games):
    """Once every game is over."""
    # A request that was cut off and sent again may have made one that nobody came to.
    tables = Table.objects.filter(turn__gt=0).exclude(mode="tournament")
    tournaments = Tournament.objects.exclude(status="waiting")
    assert tables.count() + tournaments.count() == games, "a game was played unseen"
    assert not Lapse.objects.exists(), "somebody was blamed for a ranked game"
    assert RankedGame.objects.count() == tables.filter(mode="ranked").count()
    assert Attempt.objects.exclude(score=None).count() == tables.filter(mode="daily").count()
    club = Club.objects.get()
    at_club = tables.filter(group__in=club.groups.values("group"))
    assert club.seasons.get().results.count() == at_club.count(), "the club lost a result"
    for user in User.objects.all():
        _audit_player(user)


def _audit_group_commits(caught):
    for moment, groups in caught.items():
        for steps in groups:
            assert len({step["table_id"] for step in steps}) > 1
            kept = {LoggedMove.objects.filter(**step).exists() for step in steps}
            assert kept == {moment == Moment.AFTER_COMMIT}, f"{moment}, {steps} were kept: {kept}"


def _audit_tournament(tournament):
    """Return how many times a player changed tables."""
    assert tournament.tables.count() == 3
    tournament_audit.audit_payout(tournament)
    return tournament_audit.audit(tournament)


def _audit_table(table, players):
    """Return how many buy-ins people made."""
    assert table.status == "finished", f"{table} is {table.status}"
    lost = table.moves.filter(by="clock").first()
    assert not lost, f"somebody lost a turn on time at {table}, at {lost.at:%X}"
    turns = list(table.moves.order_by("turn").values_list("turn", flat=True))
    assert turns == list(range(1, table.turn + 1)), f"{table} has a gap or a repeat in its log"
    states = replaying.states(table)
    assert storage.dump(states[-1]) == table.state, f"{table} does not replay to its stored state"
    messages = [message for player in players for message in player["messages"]]
    for message in messages:
        turn = message["turn"]
        logged = msgspec.json.encode(GAMES[table.game].view(states[turn - 1], message["seat"]))
        assert json.loads(logged) == message["view"], (
            f"{table} showed a turn {turn} that is not the logged one"
        )
    if not _is_ring(table):
        return 0
    _audit_ledgers(table, states, messages)
    return sum(_audit_buy_ins(table, states, **player) for player in players)


def _is_ring(table):
    return table.options.get("format") == "ring"


def _audit_ledgers(table, states, messages):
    members = dict(table.members.values_list("entrant", "id"))
    for message in messages:
        turn, rows = message["turn"], message["ledger"]
        assert sum(row["net"] for row in rows) == 0, f"{table}’s ledger is out at turn {turn}"
        logged = [
            (members[entrant], each.bought, each.score, each.score - each.bought)
            for entrant, each in enumerate(GAMES[table.game].standings(states[turn - 1]))
            if entrant in members
        ]
        shown = [(row["member"], row["bought"], row["chips"], row["net"]) for row in rows]
        assert shown == logged, f"{table} showed a ledger at turn {turn} that is not the logged one"


def _audit_buy_ins(table, states, messages, asked):
    """One person's. Return how many the log has."""
    member, log = table.members.get(pk=messages[0]["you"]), table.moves.order_by("turn")[1:]
    own = [
        (row.turn, row.move)
        for row in log
        if (seat := row.move["seat"]) is not None
        and states[row.turn - 1].holders[seat] == member.entrant
    ]
    bought = {turn: chips for turn, move in own if (chips := (move["action"] or {}).get("chips"))}
    assert Counter(bought.values()) <= Counter(asked), f"{table} doubled a buy-in, or made one up"

    deals = [row.turn for row in log if row.decks]
    stood_up = [turn for turn, move in own if move["kind"] == Kind.FORFEIT]
    for turn, promised in {(each["turn"], each["buying"]) for each in messages if each["buying"]}:
        until_deal = range(turn + 1, next((deal for deal in deals if deal > turn), 0))
        if until_deal.stop and not any(at in until_deal for at in stood_up):
            # A request that was already on its way takes this one's place.
            kept = asked[asked.index(promised) :]
            assert any(bought.get(at) in kept for at in until_deal), (
                f"{table} lost the {promised} chips that it promised at turn {turn}"
            )
    return len(bought)


def _audit_player(user):
    seats = Member.objects.filter(user=user, table__status="finished", entrant__isnull=False)
    seats = seats.exclude(table__mode="tournament")
    entries = user.tournament_entries.filter(tournament__status="finished")
    # A lesson pays nothing.
    seats = [seat for seat in seats if _kind(seat.table) != "lesson"]
    earned = {seat.table_id: seat.reward["coins"] for seat in seats}
    earned |= {entry.tournament_id: entry.coins for entry in entries}
    paid = user.entries.filter(reason__in=["game", "ranked_game"])
    assert {entry.key: entry.coins for entry in paid} == {
        key: coins for key, coins in earned.items() if coins
    }
    # These are neither won nor lost, so a record leaves them out.
    counted = sum(_kind(seat.table) not in ("ring", "daily") for seat in seats)
    counted += len(entries)
    assert user.records.aggregate(n=Sum("played", default=0))["n"] == counted
    wallet = ledger.wallet_of(user)
    sums = user.entries.aggregate(coins=Sum("coins", default=0), gems=Sum("gems", default=0))
    assert sums == {"coins": wallet.coins, "gems": wallet.gems}
