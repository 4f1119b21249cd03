import argparse
import json
import math
import random
import shutil
import signal
import sys
import tempfile
import time
import traceback
from contextlib import nullcontext
from itertools import takewhile
from pathlib import Path

from tests.production.faults import deployments, harness, plans
from tests.production.faults.record import Record, Summary


def main():
    parser = argparse.ArgumentParser(
        description="Break a running site, and check that nothing is lost."
    )
    parser.add_argument("--scaled-out", type=int, default=88, metavar="FAULTS")
    parser.add_argument("--embedded", type=int, default=25, metavar="FAULTS")
    parser.add_argument(
        "--long", type=int, default=3, help=f"how many of each last {plans.LONG} s (default: 3)"
    )
    parser.add_argument(
        "--minutes", type=float, default=math.inf, help="then begin no more faults, and audit"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--record", type=Path, help="write progress to this file, and the site's log beside it"
    )
    parser.add_argument(
        "--sum", type=Path, nargs="+", metavar="RECORD", help="only add up these runs' records"
    )
    given = parser.parse_args()
    if given.sum:
        entries = [json.loads(line) for path in given.sum for line in path.read_text().splitlines()]
    else:
        with given.record.open("w") if given.record else nullcontext(sys.stdout) as file:
            entries = run(given, Record(file))
    summary = Summary(entries)
    print(summary)
    return 0 if summary.sound else 1


def run(given, record):
    # So that the site's processes are ended and its disk unmounted, even in the background.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    until = time.monotonic() + 60 * given.minutes
    try:
        for deploy, kinds, count in [
            (deployments.scaled_out, plans.SCALED_OUT, given.scaled_out),
            (deployments.embedded, plans.EMBEDDED, given.embedded),
        ]:
            if count > 0:
                faults = plans.plan(kinds, count, given.long, random.Random(given.seed))
                faults = takewhile(lambda _: time.monotonic() < until, faults)
                run_one(deploy, faults, given, record)
    except (Exception, KeyboardInterrupt) as error:
        traceback.print_exc()
        record.stopped(repr(error))
    return record.entries


def run_one(deploy, faults, given, record):
    with tempfile.TemporaryDirectory() as folder, deploy(Path(folder), thinkers=1) as deployment:
        try:
            harness.run(deployment, faults, record, given.seed)
        finally:
            if given.record:
                shutil.copy(Path(folder, "log"), f"{given.record}.{deploy.__name__}.log")


if __name__ == "__main__":
    sys.exit(main())
