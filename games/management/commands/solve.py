from concurrent.futures import ProcessPoolExecutor
from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm, trange

from games.engine.holdem.bots import charts, solving
from games.engine.holdem.solver import blueprint, training

_DECKS = 50


class Command(BaseCommand):
    help = "Rebuild hold'em's charts of all-in equities and push/fold play, and its blueprint."
    requires_system_checks = ()

    def handle(self, *args: str, **options: Any) -> None:
        solving.write_charts(charts.FILE, trange(1000, disable=None, leave=False))
        jams, (calls,) = solving.push_fold(charts.equities(), depth=10, behind=1)
        self.stdout.write(
            f"Wrote {charts.FILE}. Heads-up at 10 big blinds, {solving.share_of_hands(jams):.1%} "
            f"of hands jam and {solving.share_of_hands(calls):.1%} call."
        )
        flops = training.sample_flops(_DECKS)
        with ProcessPoolExecutor() as pool:
            solved = pool.map(training.solve_flop, flops)
            progress = tqdm(solved, total=len(flops), disable=None, leave=False)
            training.write_blueprint(blueprint.FILE, progress)
        self.stdout.write(f"Wrote {blueprint.FILE}, from {len(flops):,} flops.")
