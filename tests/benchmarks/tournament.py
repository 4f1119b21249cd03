"""A tournament of 200, with its lobby read and its tables watched as the pages do."""

import json
import subprocess

from tests.benchmarks import servers

ENTRANTS, SECONDS = 200, 240
TIMED = {
    "move": "A move",
    "deal": "A deal is late by",
    "transfer": "Changing tables",
    "lobby": "Reading the lobby",
    "seated": "From Start to a seat",
}


def tournament(postgres):
    print(f"\nA tournament of {ENTRANTS}, for its first {SECONDS} s, in ms")
    for name, database in (("embedded", None), ("PostgreSQL and Redis", postgres)):
        with servers.stocked(database, f"enter_tournament({ENTRANTS}, path)") as (site, stock):
            report(f"Parlour, {name}", play(site, stock, SECONDS))


def play(site, stock, seconds):
    plan = site.directory / "plan"
    plan.write_text(json.dumps(stock | {"port": site.port, "seconds": seconds}))
    return json.loads(subprocess.check_output(["node", servers.HERE / "tournament.js", plan]))


def report(name, run):
    print(f"  {name:32}{'Times':>7}{'p50':>7}{'p99':>7}{'Worst':>7}")
    for key, label in TIMED.items():
        print(f"    {label:30}" + "".join(f"{each:7.0f}" for each in run[key].values()))
    print(f"    Start took {run['start']:.0f}. {run['left']} were left at {run['tables']} tables.")
    print(f"    The largest message was {run['largest'] / 1000:.1f} KB.", flush=True)
