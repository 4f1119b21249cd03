"""Plays a long ring game, and times looking back on it. `make bench-evening` runs it."""

import gzip
import os
import random
import time
from functools import partial

import django
import time_machine

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.test import utils  # noqa: E402
from django.utils import timezone  # noqa: E402

from games import nudges  # noqa: E402
from games.engine import cards  # noqa: E402
from games.models import Review  # noqa: E402
from games.study import reviews  # noqa: E402
from games.tables.telling import broadcast  # noqa: E402
from games.tables.timing import advancing  # noqa: E402
from tests.support.players import Parlour  # noqa: E402

HANDS, SEATS, PEOPLE = 300, 10, 7


def without_sockets_or_worker(clock, rng):
    parlour = Parlour(clock)
    broadcast.to_table = parlour.deliver
    nudges.table = nudges.review = lambda *args, **kwargs: None
    cards.secure_shuffle, advancing.new_rng = lambda: cards.shuffled(rng), lambda: rng
    return parlour


def play(parlour, rng):
    """People check when they can and call one time in three. They buy in again when broke."""

    def choose(message):
        kinds = {action["kind"] for action in message["legal"]}
        paying = "call" if rng.random() < 1 / 3 else "fold"
        return {"kind": "check" if "check" in kinds else paying}

    group = parlour.friends(PEOPLE, seats=SEATS, format="ring", empty_seats="computer")
    for hand in range(1, HANDS + 1):
        parlour.play_until(lambda message: message["between_hands"], *group, choose=choose)
        for player in group:
            del player.texts[:-1]
            if not player.last["view"]["stacks"][player.last["seat"]]:
                player.send("buy")
        if hand < HANDS:
            parlour.advance(group[0])
    return group[0]


def timed(name, work, describe=str):
    start = time.process_time()
    outcome = work()
    print(f"  {name:20}{time.process_time() - start:6.2f} s  {describe(outcome)}")


def size(response):
    assert response.status_code == 200
    whole, zipped = len(response.content), len(gzip.compress(response.content))
    return f"{zipped / 1000:,.0f} KB zipped, of {whole / 1000:,.0f}"


def end(host):
    host.send("end")
    host.parlour.finish(host)
    return f"{PEOPLE} people"


def coach(player, path):
    while (asked := player.post(path).json())["findings"] is None:
        reviews.carry_on(Review.objects.get().pk)
    return f"{asked['total']} decisions"


def main():
    utils.setup_test_environment()
    databases = utils.setup_databases(verbosity=0, interactive=False)
    rng = random.Random(0)
    with time_machine.travel(timezone.now(), tick=False) as clock:
        host = play(without_sockets_or_worker(clock, rng), rng)
        print(f"{HANDS} hands at {SEATS} seats, {host.last['turn']:,} steps, in CPU seconds")
        timed("Paying everyone", partial(end, host))
        api = f"/api/tables/{host.table['id']}"
        readings = {
            "The replay": f"{api}/replay",
            "The review's page": f"/t/{host.table['id']}/review/",
            "Hand histories": f"{api}/hands.phhs",
            "A proof": f"{api}/hands/{HANDS}/proof",
        }
        for name, path in readings.items():
            timed(name, partial(host.get, path), size)
        timed("The coach", partial(coach, host, f"{api}/review"))
    utils.teardown_databases(databases, verbosity=0)


if __name__ == "__main__":
    main()
