import json
from typing import Any

from django.core.management.base import CommandParser

from games.engine.arena import hard_figures
from games.engine.figures import comparing, tally
from games.engine.registry import GAMES
from games.management.measuring import MeasuringCommand, at_least_one


class Command(MeasuringCommand):
    help = "Measure the figures of Hard's play, which players' own are set beside."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", choices=[key for key, game in GAMES.items() if game.scorebook])
        add("--hands", type=at_least_one, default=1000, metavar="N", help="at each size of table")
        add("--write", action="store_true", help="replace the figures that the site shows")
        super().add_arguments(parser)

    def handle(self, *args: str, game: str, hands: int, seed: int, **given: Any) -> None:
        book = GAMES[game].scorebook
        assert book
        found = tally.added(
            hard_figures.measure(game, seats, hands, seed, given["jobs"]) for seats in book.sizes
        )
        text = json.dumps({"hands": hands, "seed": seed, "tally": found}, sort_keys=True)
        if given["write"]:
            book.hards_file.write_text(f"{text}\n", "utf-8", newline="\n")
        if given["json"]:
            self.stdout.write(text)
            return
        for figure in book.figures:
            self.stdout.write(figure.name)
            for seats, marked in tally.by_size(found, figure.key).items():
                rate, low, high = comparing.Rate.of(marked)
                self.stdout.write(
                    f"{seats:4} players {rate:5.0%}  ({low:.0%} to {high:.0%}) "
                    f"of {marked.marks:,.0f} {figure.chances}"
                )
