import argparse
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from tests.production.faults import deployments, harness

parser = argparse.ArgumentParser(
    description="Break a running site, and check that nothing is lost."
)
parser.add_argument("--scaled-out", type=int, default=88, metavar="FAULTS")
parser.add_argument("--embedded", type=int, default=25, metavar="FAULTS")
parser.add_argument("--seed", type=int, default=0)
given = parser.parse_args()

for deploy, kinds, count in [
    (deployments.scaled_out, deployments.SCALED_OUT_FAULTS, given.scaled_out),
    (deployments.embedded, deployments.EMBEDDED_FAULTS, given.embedded),
]:
    if count > 0:
        with tempfile.TemporaryDirectory() as folder, deploy(Path(folder), thinkers=2) as site:
            counts, recoveries = harness.run(site, islice(cycle(kinds), count), given.seed)
        print(f"{deploy.__name__}: nothing lost in {counts}")
        for fault, times in recoveries.items():
            spread = f"median {median(times):.1f} s, worst {max(times):.1f} s"
            print(f"  {fault!s:42}{len(times):3} faults, {spread}", flush=True)
