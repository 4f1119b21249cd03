"""What a run has done, written a line at a time, so that one that is cut short still tells."""

import json
from collections import Counter, defaultdict
from datetime import UTC, datetime
from statistics import median

#: Seconds from a service's return within which every table should move.
TARGET = 10


class Record:
    def __init__(self, file):
        self.file, self.entries = file, []
        self._unaudited = 0

    def recovered(self, fault, seconds, last):
        self._unaudited += 1
        self._add(fault=str(fault), down=fault.seconds, seconds=round(seconds, 2), last=last)

    def audited(self, counts, findings):
        self._add(counts=counts | {"faults": self._unaudited}, findings=findings)
        self._unaudited = 0

    def stopped(self, why):
        self._add(counts={}, findings=[f"the run stopped: {why}"])

    def _add(self, **entry):
        self.entries.append({"at": f"{datetime.now(UTC):%X}", **entry})
        print(json.dumps(self.entries[-1]), file=self.file, flush=True)


class Summary:
    """Of one run's entries, or of several's."""

    def __init__(self, entries):
        self.counts, self.findings, self.recoveries = Counter(), [], defaultdict(list)
        for entry in entries:
            if "fault" in entry:
                self.recoveries[entry["fault"]].append(entry["seconds"])
            else:
                self.counts.update(entry["counts"])
                self.findings += entry["findings"]

    @property
    def sound(self):
        return not self.findings and all(max(each) <= TARGET for each in self.recoveries.values())

    def __str__(self):
        rows = [f"| Fault | Times | Median | Worst | Over {TARGET} s |", "|---|---|---|---|---|"]
        every = [seconds for times in self.recoveries.values() for seconds in times]
        for fault, times in [*sorted(self.recoveries.items()), ("all", every)]:
            if times:
                late = sum(seconds > TARGET for seconds in times)
                figures = f"{len(times)} | {median(times):.1f} | {max(times):.1f} | {late}"
                rows.append(f"| {fault[0].upper()}{fault[1:]} | {figures} |")
        counts = ", ".join(f"{name} {count:,}" for name, count in sorted(self.counts.items()))
        findings = [f"Found: {each}" for each in self.findings]
        return "\n".join([*rows, "", f"Audited: {counts or 'nothing'}.", *findings])
