import argparse
import tempfile
from pathlib import Path
from statistics import median

from tests.production.faults import harness

parser = argparse.ArgumentParser(
    description="Break a running site, and check that nothing is lost."
)
parser.add_argument("--scaled-out", type=int, default=90, metavar="FAULTS")
parser.add_argument("--embedded", type=int, default=20, metavar="FAULTS")
parser.add_argument("--seed", type=int, default=0)
given = parser.parse_args()

for deployment, faults in [
    (harness.scaled_out, given.scaled_out),
    (harness.embedded, given.embedded),
]:
    if faults:
        with tempfile.TemporaryDirectory() as folder:
            counts, recoveries = harness.run(deployment, Path(folder), faults, given.seed)
        print(f"{deployment.__name__}: nothing lost in {counts}")
        for kind, times in recoveries.items():
            spread = f"median {median(times):.1f} s, worst {max(times):.1f} s"
            print(f"  {kind:18}{len(times):3} faults, {spread}")
