from typing import Any

from django.core.management.base import BaseCommand
from tqdm import trange

from games.engine.holdem.bots import charts, solving


class Command(BaseCommand):
    help = "Rebuild the hold'em bots' charts of all-in equities and push/fold play."
    requires_system_checks = ()

    def handle(self, *args: str, **options: Any) -> None:
        solving.write_charts(charts.FILE, trange(1000, disable=None, leave=False))
        jams, (calls,) = solving.push_fold(charts.equities(), depth=10, behind=1)
        self.stdout.write(
            f"Wrote {charts.FILE}. Heads-up at 10 big blinds, {solving.share_of_hands(jams):.1%} "
            f"of hands jam and {solving.share_of_hands(calls):.1%} call."
        )
