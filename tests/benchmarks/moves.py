"""How fast moves reach everyone: `make bench`. docs/performance.md gives the method and figures."""

import argparse
import resource
from statistics import median

from tests.benchmarks import crowd, servers
from tests.benchmarks.tournament import tournament
from tests.benchmarks.watchers import watchers
from tests.support.services import Postgres


def embedded(_, count, seats, **options):
    return servers.parlour(None, count, seats, **options)


PARLOURS = {"Parlour, embedded": embedded, "Parlour, PostgreSQL and Redis": servers.parlour}
PEER = "boardgame.io on PostgreSQL"


def flat_out(server):
    return median(each["rate"] for each in server.drive(seconds=4, rounds=3))


def throughput(postgres):
    for count, seats in [(50, 2), (500, 6)]:
        print(f"\n{count} tables of {seats}, moves a second")
        rates = {}
        for name, start in {PEER: servers.peer, **PARLOURS, "Bare Daphne": servers.bare}.items():
            with start(postgres, count, seats) as server:
                rates[name] = flat_out(server)
            print(f"  {name:32}{rates[name]:7.0f}  ×{rates[name] / rates[PEER]:.2f}", flush=True)


def latency(postgres):
    print("\n500 tables of 6, at 100 moves a second in all")
    for name, start in PARLOURS.items():
        with start(postgres, 500, 6) as server:
            (run,) = server.drive(seconds=30, rate=100)
        print(f"  {name:32}{run['rate']:.0f}/s, p50 {run['p50']:.1f} ms, p99 {run['p99']:.1f} ms")


def idle(postgres):
    print("\nMemory for each of 5,004 idle sockets")
    for name, start in PARLOURS.items():
        with start(postgres, 834, 6) as server:
            before = server.memory()
            (run,) = server.drive(seconds=5, rate=0)
        print(f"  {name:32}{(run['memory'] - before) * 1024 / 5004:.0f} KB", flush=True)


def history(postgres):
    print("\n50 tables of 2, moves a second")
    pasts = {
        "fresh": "",
        "after 2,000 moves": "lengthen(2000)",
        "100,000 finished": "pile_up_history(100_000)",
    }
    for name, start in PARLOURS.items():
        rates = []
        for past, prepare in pasts.items():
            with start(postgres, 50, 2, prepare=prepare) as server:
                rates.append(flat_out(server))
            print(f"  {name:32}{past:20}{rates[-1]:7.0f}  ×{rates[-1] / rates[0]:.2f}", flush=True)


def soak(postgres):
    print("\nMemory in MB at each of ten minutes: 500 tables of 6, at 100 moves a second")
    with embedded(postgres, 500, 6) as server:
        minutes = list(server.drive(seconds=60, rounds=10, rate=100))
    print("  " + " ".join(f"{each['memory']:.1f}" for each in minutes))
    print(f"  The slowest minute's p99: {max(each['p99'] for each in minutes):.1f} ms")


def main():
    usual = (throughput, latency, tournament, watchers, *crowd.PARTS)
    parts = {part.__name__: part for part in (*usual, idle, history, soak)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    chosen = parser.parse_args().parts or [part.__name__ for part in usual]
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    with Postgres() as postgres:
        for name in chosen:
            parts[name](postgres)


if __name__ == "__main__":
    main()
