"""Gives stored tables their members' states, occupancies, results, groups, rules and endings.

Apart from the migrations on either side, since PostgreSQL cannot change rows and columns together.
"""

import json

from django.db import migrations
from django.db.models import F

STAFF_NOTICE = "An administrator closed this table. It does not count. Reason: "
HOLDEM_RULES = {
    "starting_stack": 1500,
    "small_blinds": [10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 1000],
}
HANDS_PER_LEVEL = {"slow": 10, "normal": 6, "fast": 3}


def fill(apps, schema_editor):
    def rows(model):
        return apps.get_model("games", model).objects.using(schema_editor.connection.alias)

    tables, members = rows("Table"), rows("Member")
    Occupancy, ResultLine = rows("Occupancy").model, rows("ResultLine").model

    members.filter(idle=True).update(state="stood_in")
    waiting = members.filter(idle=True, table__status="waiting")
    waiting.update(state="expected")
    waiting.filter(table__mode="friends", table__predecessor=None).update(state="missing")
    members.exclude(standing="here").update(state=F("standing"))

    successors = dict(tables.exclude(successor=None).values_list("id", "successor"))
    groups = {}
    for first in successors.keys() - successors.values():
        table_id = first
        while table_id := successors.get(table_id):
            groups[table_id] = first

    table_ids = list(tables.values_list("id", flat=True))
    for at in range(0, len(table_ids), 500):
        occupancies, lines = [], []
        for table in tables.filter(pk__in=table_ids[at : at + 500]).prefetch_related("members"):
            seated = [each for each in table.members.all() if each.seat is not None and table.turn]
            occupancies += [
                Occupancy(table=table, member=each, seat=each.seat, since=1, until=until(table, each))
                for each in seated
            ]
            if table.status == "finished" and "lesson" not in table.options:
                lines += [ResultLine(**line(table, each)) for each in seated]
            tables.filter(pk=table.pk).update(
                group=groups.get(table.id, table.id),
                rules=rules(table),
                end_reason=end_reason(table, seated),
                notice=table.notice.removeprefix(STAFF_NOTICE),
                options=table.options | ({"absent": "stand_in"} if table.mode == "friends" else {}),
            )
        rows("Occupancy").bulk_create(occupancies)
        rows("ResultLine").bulk_create(lines)


def until(table, member):
    if not member.forfeited:
        return None
    return table.moves.get(move__kind="forfeit", move__seat=member.seat).turn


def line(table, member):
    state, seat = json.loads(table.state), member.seat
    if table.game == "holdem":
        score = state["hand"]["players"][seat]["stack"]
    elif table.game == "knock":
        score = state["lives"][seat]
    elif table.game == "pishti":
        score = state["totals"][seat % 2]
    else:
        score = None
    return {
        "member": member,
        "user_id": member.user_id,
        "game": table.game,
        "mode": table.mode,
        "bots": table.options["bots"],
        "seats": table.options["seats"],
        "place": state["places"][seat] if "places" in state else None,
        "score": score,
        "forfeited": member.forfeited,
        "at": table.played_at,
    }


def rules(table):
    if table.game != "holdem" or not table.turn:
        return {}
    return HOLDEM_RULES | {"hands_per_level": HANDS_PER_LEVEL[table.options["blinds"]]}


def end_reason(table, seated):
    if table.status == "closed":
        return "staff" if table.notice else "no_show" if table.mode == "ranked" else "abandoned"
    if table.status != "finished":
        return ""
    if "lesson" in table.options and not any(each.forfeited for each in seated):
        return "lesson_over"
    called_off = table.moves.filter(turn=table.turn, move__kind="call_off").exists()
    return "only_bots" if called_off else "played_out"


class Migration(migrations.Migration):
    dependencies = [("games", "0005_occupancies")]

    operations = [migrations.RunPython(fill)]
